//! Reading a path from a search's marks.

use core::fmt::{self, Write};
use core::iter::{self, FusedIterator};

use super::flood::nearer;
use crate::grid::{Capacity, Cell, Direction, Full, Sides, Spot, Step};
use crate::storage::{Border, Marks, Maze, NoTunnels};

/// The steps of a shortest path. Displayed as letters, such as `EES`.
///
/// It stores no steps: each is read from the scratch, so it is cheap to clone and read again.
#[derive(Clone)]
pub struct Path<'a, C: Capacity = Full, B: Border = NoTunnels> {
    maze: &'a Maze<C, B>,
    marks: Marks<'a, C>,
    at: Spot<C>,
    mark: u32,
    behind: Sides,
    steps_left: u16,
}

impl<'a, C: Capacity, B: Border> Path<'a, C, B> {
    pub(super) fn new(maze: &'a Maze<C, B>, marks: Marks<'a, C>, from: Cell, steps: u16) -> Self {
        let at = Spot::of(from);
        Self { maze, marks, at, mark: marks.get(at).max(1), behind: Sides::NONE, steps_left: steps }
    }

    /// The cell that the next step leaves.
    fn start(&self) -> Cell {
        self.at.cell()
    }

    /// Copies the rest of the steps to the start of `buffer`, so that the path outlives the next use
    /// of the scratch. Returns that part, or `None` if the buffer is too short.
    ///
    /// ```
    /// use mazegen::{Cell, Direction, Maze, Scratch};
    ///
    /// let mut maze = Maze::new();
    /// let mut scratch = Scratch::new();
    /// maze.reset_open(3, 1)?;
    /// let path = maze.solve(Cell::new(0, 0), Cell::new(2, 0), &mut scratch)?;
    /// let mut buffer = [Direction::North; 8];
    /// assert_eq!(path.copy_to(&mut buffer), Some(&[Direction::East; 2][..]));
    /// assert_eq!(path.copy_to(&mut buffer[..1]), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn copy_to<'b>(&self, buffer: &'b mut [Direction]) -> Option<&'b [Direction]> {
        copy_steps(self.clone(), buffer)
    }

    /// The cells on the rest of the path, both ends included.
    pub fn cells(mut self) -> impl Iterator<Item = Cell> + Clone {
        iter::successors(Some(self.start()), move |&cell| {
            Some(self.maze.beyond(cell, self.next()?))
        })
    }
}

pub(super) fn copy_steps(
    mut steps: impl Iterator<Item = Direction>,
    buffer: &mut [Direction],
) -> Option<&[Direction]> {
    let len = steps.try_fold(0, |len, step| {
        *buffer.get_mut(len)? = step;
        Some(len + 1)
    })?;
    buffer.get(..len)
}

impl<C: Capacity, B: Border> Iterator for Path<'_, C, B> {
    type Item = Direction;

    #[inline(always)]
    fn next(&mut self) -> Option<Direction> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        self.mark = nearer(self.mark);
        // Along a corridor only one side is left to try, so the loop's branch is predictable.
        let mut untried = self.maze.ways_at(self.at).without(self.behind);
        while let Some(step) = Step::take_first(&mut untried) {
            let next = self.maze.spot_beyond(self.at, step);
            if self.marks.get(next) == self.mark {
                self.at = next;
                self.behind = Sides::behind(step.side as u32);
                return Some(step.side);
            }
        }
        self.steps_left = 0;
        None
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.steps_left.into(), Some(self.steps_left.into()))
    }
}

impl<C: Capacity, B: Border> ExactSizeIterator for Path<'_, C, B> {}
impl<C: Capacity, B: Border> FusedIterator for Path<'_, C, B> {}

impl<C: Capacity, B: Border> fmt::Display for Path<'_, C, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.clone().try_for_each(|step| f.write_char(step.letter()))
    }
}

impl<C: Capacity, B: Border> fmt::Debug for Path<'_, C, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Path from {}: {self}", self.start())
    }
}

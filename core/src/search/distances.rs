//! The result of a search.

use core::fmt;

use super::Path;
use super::flood::{farther, nearer};
use crate::grid::{Capacity, Cell, Direction, Full, Sides, Spot};
use crate::storage::{Border, Marks, Maze, NoTunnels};

/// The way to the target, or to the nearest one, from every cell that is joined to it.
/// See [`Maze::distances_to`].
#[derive(Clone, Copy)]
pub struct Distances<'a, C: Capacity = Full, B: Border = NoTunnels> {
    maze: &'a Maze<C, B>,
    marks: Marks<'a, C>,
    farthest: Cell,
    /// `None` if another job has overwritten the marks.
    max_distance: Option<u16>,
}

impl<'a, C: Capacity, B: Border> Distances<'a, C, B> {
    pub(super) fn new(
        maze: &'a Maze<C, B>,
        marks: Marks<'a, C>,
        farthest: Cell,
        max_distance: Option<u16>,
    ) -> Self {
        Self { maze, marks, farthest, max_distance }
    }

    /// Whether there is a way from this cell to the target.
    pub fn reaches(&self, cell: Cell) -> bool {
        self.max_distance.is_some()
            && self.maze.contains(cell)
            && self.marks.get(Spot::of(cell)) != 0
    }

    /// The next cell of a shortest way, in constant time. `None` on the target, or if there is no
    /// way to it.
    pub fn next_cell(&self, from: Cell) -> Option<Cell> {
        Some(self.maze.beyond(from, self.descent(from)?.next()?))
    }

    /// The best step toward the target for a ghost that turns back only in a dead end. `heading` is
    /// the direction of its last step. A tie goes to the first in N, E, S, W order. `None` if there
    /// is no way to the target. Take the step with [`Maze::step`].
    pub fn chase(&self, from: Cell, heading: Option<Direction>) -> Option<Direction> {
        self.steer(from, heading, nearer)
    }

    /// Like [`chase`](Self::chase), but the step that ends farthest from the target.
    ///
    /// It always takes a step, so in a dead end, or when only turning back would lead away, it
    /// steps toward the target and even onto it. To stand still instead, skip a step that leads to
    /// a cell at a smaller [`distance`](Self::distance).
    pub fn flee(&self, from: Cell, heading: Option<Direction>) -> Option<Direction> {
        self.steer(from, heading, farther)
    }

    /// The number of steps in a shortest way. It walks that way to count them.
    pub fn distance(&self, from: Cell) -> Option<u16> {
        Some(self.descent(from)?.count() as u16)
    }

    /// A shortest way: the one that [`Maze::solve`] gives.
    pub fn path_from(&self, from: Cell) -> Option<Path<'a, C, B>> {
        Some(Path::new(self.maze, self.marks, from, self.distance(from)?))
    }

    /// One of the cells that are farthest from the target: a good place for an exit.
    ///
    /// Of several that are equally far, [`Maze::distances_to`] and [`Maze::distances_to_nearest`]
    /// may give different ones, even for the same target. So may two capacities. If a
    /// [`Search`](crate::Search) was disturbed, it is a cell outside every maze.
    pub fn farthest(&self) -> Cell {
        self.max_distance.map_or(Cell::new(u8::MAX, u8::MAX), |_| self.farthest)
    }

    fn steer(
        &self,
        from: Cell,
        heading: Option<Direction>,
        best: fn(u32) -> u32,
    ) -> Option<Direction> {
        let own = self.reaches(from).then(|| self.marks.get(Spot::of(from)))?;
        let rank = |side: Direction| {
            // A cell that a stepped search has not reached yet is farther away.
            let mark = self.marks.get(Spot::of(self.maze.step(from, side)?));
            let mark = if mark == 0 { farther(own) } else { mark };
            Some((heading == Some(side.opposite()), mark != best(own), mark != own, side))
        };
        Sides::ALL.filter_map(rank).min().map(|(.., side)| side)
    }

    /// The steps to the target. To save counting them, the path's `len` is only an upper bound.
    fn descent(&self, from: Cell) -> Option<Path<'a, C, B>> {
        let steps = self.max_distance.filter(|_| self.reaches(from))?;
        Some(Path::new(self.maze, self.marks, from, steps))
    }
}

impl<C: Capacity> Distances<'_, C> {
    /// The direction of [`next_cell`](Self::next_cell). A maze with tunnels lacks this call,
    /// because [`Cell::neighbor`] would take the step off the grid.
    pub fn next_step(&self, from: Cell) -> Option<Direction> {
        self.descent(from)?.next()
    }
}

impl<C: Capacity, B: Border> fmt::Debug for Distances<'_, C, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances").field("farthest", &self.farthest).finish_non_exhaustive()
    }
}

//! Searching a step at a time.

use super::flood::{Expansion, Flood};
use super::{Distances, SolveError, require_corridor};
use crate::grid::{Capacity, Cell, Full, Sides, Spot, Step};
use crate::storage::{Border, Maze, Scratch};

/// A breadth-first search that runs a step at a time, or whose result is kept from frame to frame.
///
/// Like a [`Generator`](crate::Generator), it borrows nothing. Pass the same maze and scratch to
/// every call. If another job uses that scratch in between, the search is over: it gives no more
/// cells, and its distances reach none. After a wall changes, start a new one.
///
/// ```
/// use mazegen::{Cell, Maze, Scratch, Search, Settings};
///
/// let mut maze = Maze::new();
/// let mut scratch = Scratch::new();
/// maze.generate(Settings::new(8, 8), 1, &mut scratch)?;
/// let (entry, exit) = (Cell::new(0, 0), Cell::new(7, 7));
///
/// let mut search = Search::new(&maze, exit, &mut scratch)?;
/// while let Some(cell) = search.step(&maze, &mut scratch) {
///     if cell == entry {
///         break;
///     }
/// }
/// let path = search.distances(&maze, &scratch).path_from(entry).ok_or("no way")?;
/// assert_eq!(path.cells().last(), Some(exit));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search<C: Capacity = Full> {
    flood: Flood,
    /// The cells that the flood has reached, but `step` has not returned yet.
    pending: Expansion<C>,
    last_reached: Spot<C>,
    depth: u16,
    job: u32,
}

impl<C: Capacity> Search<C> {
    /// Starts at `target`.
    ///
    /// # Errors
    /// If `target` is not a corridor.
    pub fn new(
        maze: &Maze<C, impl Border>,
        target: Cell,
        scratch: &mut Scratch<C>,
    ) -> Result<Self, SolveError> {
        require_corridor(maze, target)?;
        let mut flood = Flood::new(maze.height(), scratch);
        let start = Spot::of(target);
        flood.start_at(start, scratch);
        let pending = Expansion { from: start, reached: Sides::NONE };
        Ok(Self { flood, pending, last_reached: start, depth: 0, job: scratch.job() })
    }

    /// Reaches one more cell, nearest first. `None` when there is none left. It never gives the
    /// target itself.
    ///
    /// A step is usually quick. If the cells at one distance do not all fit in the queue, it scans
    /// the maze for them. The queue holds about 250 at the default capacity.
    #[inline]
    pub fn step(&mut self, maze: &Maze<C, impl Border>, scratch: &mut Scratch<C>) -> Option<Cell> {
        if self.job != scratch.job() {
            return None;
        }
        loop {
            if let Some(step) = Step::take_first(&mut self.pending.reached) {
                self.last_reached = maze.spot_beyond(self.pending.from, step);
                self.depth = self.flood.distance();
                return Some(self.last_reached.cell());
            }
            self.pending = self.flood.step::<true, C, _>(maze, scratch)?;
        }
    }

    /// The distance of the cell that the last step gave, or 0 before the first. To search only near
    /// the target, stop when it passes your limit.
    pub fn depth(&self) -> u16 {
        self.depth
    }

    /// Runs all the remaining steps.
    pub fn finish(&mut self, maze: &Maze<C, impl Border>, scratch: &mut Scratch<C>) {
        while self.step(maze, scratch).is_some() {}
    }

    /// What is known so far: exact for every cell reached, and `None` for those farther away.
    pub fn distances<'a, B: Border>(
        &self,
        maze: &'a Maze<C, B>,
        scratch: &'a Scratch<C>,
    ) -> Distances<'a, C, B> {
        let max_distance = (self.job == scratch.job()).then_some(self.flood.distance());
        Distances::new(maze, scratch.marks(), self.last_reached.cell(), max_distance)
    }
}

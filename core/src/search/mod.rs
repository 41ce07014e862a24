//! Finding the way.
//!
//! [`Maze::solve`] gives one shortest [`Path`]. [`Maze::distances_to`] gives the way to a target
//! from every cell, so one search steers any number of ghosts. A [`Search`] does the same a step at
//! a time. Each leaves its result in the [`Scratch`], and borrows that until you are done with it.
//!
//! When steps differ in cost, a [`CostMap`] gives the way from every cell, and
//! [`Maze::cheapest_route`] gives one route, which it finds in a [`Router`].
//! [`Maze::chokepoints`] tells which passages no route can avoid.
//!
//! ```
//! use mazegen::{Cell, Direction, Maze, Scratch};
//!
//! let mut maze = Maze::new();
//! let mut scratch = Scratch::new();
//! maze.reset_open(4, 3)?;
//! let to_player = maze.distances_to(Cell::new(3, 2), &mut scratch)?;
//! assert_eq!(to_player.distance(Cell::new(0, 0)), Some(5));
//! assert_eq!(to_player.next_step(Cell::new(3, 0)), Some(Direction::South));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chokepoints;
mod cost_map;
mod distances;
mod error;
mod flood;
mod frontier;
mod path;
mod player;
mod route;
mod route_queue;
mod router;
mod stepped;

pub use cost_map::CostMap;
pub use distances::Distances;
pub use error::SolveError;
pub use path::Path;
pub use player::Player;
pub use route::Route;
pub use router::Router;
pub use stepped::Search;

use self::flood::{Expansion, Flood};
use crate::grid::{Capacity, Cell, Spot};
use crate::storage::{Border, Maze, Scratch};

impl<C: Capacity, B: Border> Maze<C, B> {
    /// A shortest path. Of several, it is the first in N, E, S, W order.
    ///
    /// # Errors
    /// If either cell is not a corridor, or no corridors join them.
    #[inline]
    pub fn solve<'a>(
        &'a self,
        entry: Cell,
        exit: Cell,
        scratch: &'a mut Scratch<C>,
    ) -> Result<Path<'a, C, B>, SolveError> {
        require_corridor(self, entry)?;
        require_corridor(self, exit)?;
        // The search starts at the exit, so that the path can be read forward without being stored.
        let mut flood = Flood::new(self.height(), scratch);
        flood.start_at(Spot::of(exit), scratch);
        while flood.step::<false, C, B>(self, scratch).ok_or(SolveError::Unreachable)?.from
            != Spot::of(entry)
        {}
        Ok(Path::new(self, scratch.marks(), entry, flood.distance() - 1))
    }

    /// Searches the whole maze once, to give the way to `target` from every cell.
    ///
    /// # Errors
    /// If `target` is not a corridor.
    pub fn distances_to<'a>(
        &'a self,
        target: Cell,
        scratch: &'a mut Scratch<C>,
    ) -> Result<Distances<'a, C, B>, SolveError> {
        let mut search = Search::new(self, target, scratch)?;
        search.finish(self, scratch);
        Ok(search.distances(self, scratch))
    }

    /// Searches once, to give the way from every cell to the nearest of several targets.
    ///
    /// One target that is not a corridor fails the whole search. To skip such targets, filter them
    /// with [`is_corridor`](Self::is_corridor).
    ///
    /// # Errors
    /// If there is no target, or one is not a corridor.
    pub fn distances_to_nearest<'a>(
        &'a self,
        targets: impl IntoIterator<Item = Cell>,
        scratch: &'a mut Scratch<C>,
    ) -> Result<Distances<'a, C, B>, SolveError> {
        self.search(targets, scratch, |_, _| {})
    }

    /// Writes each cell's distance from the nearest target to `table`, at its [`Cell::index`]. A
    /// cell with no way there gets `u16::MAX`. It takes one search, where asking
    /// [`Distances::distance`] for each cell would walk a path each time.
    ///
    /// ```
    /// use mazegen::{Cell, Maze, Scratch};
    ///
    /// let mut maze = Maze::new();
    /// let mut table = [0; 3 * 2];
    /// maze.reset_open(3, 2)?;
    /// maze.write_distances([Cell::new(0, 0)], &mut table, &mut Scratch::new())?;
    /// assert_eq!(table, [0, 1, 2, 1, 2, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// For costs, a limit or the next step, use a [`CostMap`].
    ///
    /// # Errors
    /// If the table is too short, there is no target, or one is not a corridor. The table may have
    /// been overwritten then.
    pub fn write_distances(
        &self,
        targets: impl IntoIterator<Item = Cell>,
        table: &mut [u16],
        scratch: &mut Scratch<C>,
    ) -> Result<(), SolveError> {
        let needed = self.cell_count();
        let table = table.get_mut(..needed.into()).ok_or(SolveError::BufferTooSmall { needed })?;
        table.fill(u16::MAX);
        let write = |cell: Cell, distance| {
            if let Some(entry) = table.get_mut(cell.index(self.width())) {
                *entry = distance;
            }
        };
        self.search(targets, scratch, write).map(drop)
    }

    /// Searches the whole maze, and gives `visit` each cell that it reaches with its distance.
    #[inline(always)]
    pub(crate) fn search<'a>(
        &'a self,
        targets: impl IntoIterator<Item = Cell>,
        scratch: &'a mut Scratch<C>,
        mut visit: impl FnMut(Cell, u16),
    ) -> Result<Distances<'a, C, B>, SolveError> {
        let mut flood = Flood::new(self.height(), scratch);
        let mut last = None;
        for target in targets {
            require_corridor(self, target)?;
            flood.start_at(Spot::of(target), scratch);
            visit(target, 0);
            last = Some(target);
        }
        let mut farthest = last.ok_or(SolveError::NoTarget)?;
        while let Some(Expansion { from, reached }) = flood.step::<false, C, B>(self, scratch) {
            let from = from.cell();
            if let Some(side) = { reached }.next() {
                farthest = self.beyond(from, side);
            }
            reached.for_each(|side| visit(self.beyond(from, side), flood.distance()));
        }
        Ok(Distances::new(self, scratch.marks(), farthest, Some(flood.distance())))
    }
}

fn require_corridor(maze: &Maze<impl Capacity, impl Border>, cell: Cell) -> Result<(), SolveError> {
    match (maze.contains(cell), maze.is_corridor(cell)) {
        (false, _) if maze.width() == 0 => Err(SolveError::EmptyMaze),
        (false, _) => Err(SolveError::Outside(cell)),
        (true, false) => Err(SolveError::Closed(cell)),
        (true, true) => Ok(()),
    }
}

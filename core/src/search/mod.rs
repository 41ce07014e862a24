//! Finding the way.
//!
//! [`Maze::solve`] gives one shortest [`Path`]. [`Maze::distances_to`] gives the way to a target from
//! every cell, so one search steers any number of ghosts. A [`Search`] does the same a step at a time.
//! Each leaves its result in the [`Scratch`], and borrows that until you are done with it.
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

mod distances;
mod error;
mod flood;
mod path;
mod player;
mod tunneled;

pub use distances::Distances;
pub use error::SolveError;
pub use path::Path;
pub use player::Player;
pub use tunneled::Tunneled;

use self::flood::{Expansion, Flood};
use crate::grid::{Capacity, Cell, Full, Sides, Spot, Step};
use crate::storage::{Maze, Scratch, Tunnels};

impl<C: Capacity> Maze<C> {
    /// A shortest path. Of several, it is the first in N, E, S, W order.
    ///
    /// # Errors
    /// If either cell is no corridor, or no corridors join them.
    #[inline]
    pub fn solve<'a>(
        &'a self,
        entry: Cell,
        exit: Cell,
        scratch: &'a mut Scratch<C>,
    ) -> Result<Path<'a, C>, SolveError> {
        require_corridor(self, entry)?;
        // The search starts at the exit, so that the path can be read forward without being stored.
        let mut search = Search::new(self, exit, scratch)?;
        let flood = &mut search.flood;
        while flood.step::<false, C>(self, scratch).ok_or(SolveError::Unreachable)?.from
            != Spot::of(entry)
        {}
        Ok(Path::new(self, None, scratch.marks(), entry, search.flood.distance() - 1))
    }

    /// Searches the whole maze once, to give the way to `target` from every cell.
    ///
    /// # Errors
    /// If `target` is no corridor.
    pub fn distances_to<'a>(
        &'a self,
        target: Cell,
        scratch: &'a mut Scratch<C>,
    ) -> Result<Distances<'a, C>, SolveError> {
        let mut search = Search::new(self, target, scratch)?;
        search.finish(self, scratch);
        Ok(search.distances(self, scratch))
    }

    /// Searches once, to give the way from every cell to the nearest of several targets.
    ///
    /// One target that is no corridor fails the whole search. To skip such targets, filter them
    /// with [`is_corridor`](Self::is_corridor).
    ///
    /// # Errors
    /// If there is no target, or one is no corridor.
    pub fn distances_to_nearest<'a>(
        &'a self,
        targets: impl IntoIterator<Item = Cell>,
        scratch: &'a mut Scratch<C>,
    ) -> Result<Distances<'a, C>, SolveError> {
        self.with_tunnels(&Tunnels::NONE).distances_to_nearest(targets, scratch)
    }

    /// The maze as a game with these tunnels moves and searches in it.
    ///
    /// ```
    /// use mazegen::{Cell, Direction, Maze, Scratch, Tunnels};
    ///
    /// const TUNNELS: Tunnels = Tunnels::NONE.with_row(0);
    ///
    /// let mut maze = Maze::new();
    /// let mut scratch = Scratch::new();
    /// maze.reset_open(9, 3)?;
    /// let (board, left, right) = (maze.with_tunnels(&TUNNELS), Cell::new(0, 0), Cell::new(8, 0));
    /// assert_eq!(board.step(left, Direction::West), Some(right));
    /// assert_eq!(board.solve(left, Cell::new(7, 1), &mut scratch)?.to_string(), "WSW");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_tunnels<'a>(&'a self, tunnels: &'a Tunnels) -> Tunneled<'a, C> {
        Tunneled { maze: self, tunnels }
    }
}

fn require_corridor(maze: &Maze<impl Capacity>, cell: Cell) -> Result<(), SolveError> {
    match (maze.contains(cell), maze.is_corridor(cell)) {
        (false, _) => Err(SolveError::Outside(cell)),
        (true, false) => Err(SolveError::Closed(cell)),
        (true, true) => Ok(()),
    }
}

/// A breadth-first search that runs a step at a time, or whose result is kept from frame to frame.
///
/// Like a [`Generator`](crate::Generator), it borrows nothing. Pass the same maze and scratch to
/// every call and change neither in between: otherwise the answers are wrong, though nothing
/// panics or hangs.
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
    /// The cells that the flood has reached and `step` has yet to give.
    pending: Expansion<C>,
    last_reached: Spot<C>,
}

impl<C: Capacity> Search<C> {
    /// Starts at `target`.
    ///
    /// # Errors
    /// If `target` is no corridor.
    #[inline(always)]
    pub fn new(maze: &Maze<C>, target: Cell, scratch: &mut Scratch<C>) -> Result<Self, SolveError> {
        require_corridor(maze, target)?;
        let mut flood = Flood::new(maze.height(), scratch);
        let start = Spot::of(target);
        flood.start_at(start, scratch);
        let pending = Expansion { from: start, reached: Sides::NONE };
        Ok(Self { flood, pending, last_reached: start })
    }

    /// Reaches one more cell, nearest first. `None` when there is none left. It never gives the
    /// target itself.
    ///
    /// A step is quick, except that it scans the maze when more cells are equally far away than
    /// the queue holds: about 250 at the default capacity.
    #[inline]
    pub fn step(&mut self, maze: &Maze<C>, scratch: &mut Scratch<C>) -> Option<Cell> {
        loop {
            if let Some(step) = Step::take_first(&mut self.pending.reached) {
                self.last_reached = step.leads_from(self.pending.from);
                return Some(self.last_reached.cell());
            }
            self.pending = self.flood.step::<true, C>(maze, scratch)?;
        }
    }

    /// Runs all the remaining steps.
    pub fn finish(&mut self, maze: &Maze<C>, scratch: &mut Scratch<C>) {
        while self.step(maze, scratch).is_some() {}
    }

    /// What is known so far: exact for every cell reached, and `None` for those farther away.
    pub fn distances<'a>(&self, maze: &'a Maze<C>, scratch: &'a Scratch<C>) -> Distances<'a, C> {
        Distances::new(maze, None, scratch.marks(), self.last_reached.cell(), self.flood.distance())
    }
}

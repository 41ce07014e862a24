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
mod tunneled;

pub use cost_map::CostMap;
pub use distances::Distances;
pub use error::SolveError;
pub use path::Path;
pub use player::Player;
pub use route::Route;
pub use router::Router;
pub use stepped::{Search, TunneledSearch};
pub use tunneled::Tunneled;

use self::flood::Flood;
use crate::grid::{Capacity, Cell, Spot};
use crate::storage::{Maze, Scratch, Tunnels};

impl<C: Capacity> Maze<C> {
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
    ) -> Result<Path<'a, C>, SolveError> {
        require_corridor(self, entry)?;
        require_corridor(self, exit)?;
        // The search starts at the exit, so that the path can be read forward without being stored.
        let mut flood = Flood::new(self.height(), scratch);
        flood.start_at(Spot::of(exit), scratch);
        while flood.step::<false, C>(self, scratch).ok_or(SolveError::Unreachable)?.from
            != Spot::of(entry)
        {}
        Ok(Path::new(self, None, scratch.marks(), entry, flood.distance() - 1))
    }

    /// Searches the whole maze once, to give the way to `target` from every cell.
    ///
    /// # Errors
    /// If `target` is not a corridor.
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
    /// One target that is not a corridor fails the whole search. To skip such targets, filter them
    /// with [`is_corridor`](Self::is_corridor).
    ///
    /// # Errors
    /// If there is no target, or one is not a corridor.
    pub fn distances_to_nearest<'a>(
        &'a self,
        targets: impl IntoIterator<Item = Cell>,
        scratch: &'a mut Scratch<C>,
    ) -> Result<Distances<'a, C>, SolveError> {
        self.with_tunnels(&Tunnels::NONE).distances_to_nearest(targets, scratch)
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
        self.with_tunnels(&Tunnels::NONE).write_distances(targets, table, scratch)
    }

    /// The maze together with these tunnels, to move and search through them.
    ///
    /// ```
    /// use mazegen::{Cell, Direction, Maze, Scratch, Tunnels};
    ///
    /// const TUNNELS: Tunnels = Tunnels::NONE.with_row(0);
    ///
    /// let mut maze = Maze::new();
    /// let mut scratch = Scratch::new();
    /// maze.reset_open(9, 3)?;
    /// let board = maze.with_tunnels(&TUNNELS);
    /// let (left, right) = (Cell::new(0, 0), Cell::new(8, 0));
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

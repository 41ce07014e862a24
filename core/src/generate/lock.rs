//! A locked door, and a place for its key.

use crate::grid::{Capacity, Cell, Direction, Spot};
use crate::search::SolveError;
use crate::storage::{Border, CellSet, Maze, Scratch};

/// What [`Maze::add_lock`] placed. To unlock the door, call `maze.open_wall(lock.cell, lock.side)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Lock {
    /// The cell in front of the door, on the start's side.
    pub cell: Cell,
    /// The side of that cell where the door is.
    pub side: Direction,
    /// Where the key lies.
    pub key: Cell,
}

impl Lock {
    /// A lock with these fields, for a `const` game state or a restored one. It shuts no door.
    pub const fn new(cell: Cell, side: Direction, key: Cell) -> Self {
        Self { cell, side, key }
    }
}

impl<C: Capacity, B: Border> Maze<C, B> {
    /// Shuts a door that every route from `start` to `goal` must pass, and chooses a cell for its
    /// key. The key can be reached from the start, and the goal only through the door.
    ///
    /// The door is the last [chokepoint](Self::chokepoints) before `goal`, so in a dungeon it is a
    /// door of the goal's room. To lock an earlier one, give the cell behind it as the goal. A dead
    /// end's only opening is never chosen, because that cell would get four walls. The key lies as
    /// far as it can from the way to the door. No tunnel leads around the door.
    ///
    /// Call this after [`fill_dead_ends`](Self::fill_dead_ends), which would take the corridors on
    /// both sides of the shut door for dead ends. Add loops afterwards, with
    /// [`add_loops`](Self::add_loops): those of [`open_dead_ends`](Self::open_dead_ends) may leave
    /// no chokepoint.
    ///
    /// `work` is working memory, and is overwritten. See [`Dungeon`](crate::Dungeon) for an
    /// example.
    ///
    /// # Errors
    /// If either cell is not a corridor, no corridors join them, or there is no chokepoint. The
    /// maze is then unchanged. Any two rooms of a dungeon have one, and so do any two cells of a
    /// perfect maze that are at least three steps apart, unless a tunnel gives a second way.
    pub fn add_lock(
        &mut self,
        start: Cell,
        goal: Cell,
        work: &mut CellSet<C>,
        scratch: &mut Scratch<C>,
    ) -> Result<Lock, SolveError> {
        self.store_path(start, goal, work, scratch)?;
        let (cell, side) = self.choose_door(start, work, scratch)?;
        self.store_path(start, cell, work, scratch)?;
        self.passages.close(Spot::of(cell), side);
        Ok(Lock { cell, side, key: self.farthest_from(work, scratch).unwrap_or(cell) })
    }

    #[inline(never)] // Its stack is not added to that of the searches before and after it.
    fn choose_door(
        &self,
        start: Cell,
        path: &mut CellSet<C>,
        scratch: &mut Scratch<C>,
    ) -> Result<(Cell, Direction), SolveError> {
        // A tunnel is never the door, because the neighbour on that side is outside the maze.
        let stays_open = |cell| self.contains(cell) && !self.open_sides(cell).is_single();
        self.chokepoints_on(path, start, scratch)
            .filter(|&(cell, side)| stays_open(cell) && stays_open(cell.neighbor(side)))
            .last()
            .ok_or(SolveError::NoChokepoint)
    }

    /// The cell that is farthest from every cell of the set, or `None` if no other cell can be
    /// reached. `Distances::farthest` cannot be used, because its choice between equally far cells
    /// depends on the capacity.
    #[inline(never)]
    fn farthest_from(&self, set: &CellSet<C>, scratch: &mut Scratch<C>) -> Option<Cell> {
        let mut farthest = (0, Cell::default());
        let keep_farthest = |cell, distance| farthest = farthest.max((distance, cell));
        self.search(set, scratch, keep_farthest).ok()?;
        let (distance, cell) = farthest;
        (distance > 0).then_some(cell)
    }
}

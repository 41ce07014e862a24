//! Every cell's cost to the nearest target.

use core::fmt;

use super::frontier::{Frontier, NO_COST};
use super::{SolveError, require_corridor};
use crate::grid::{Capacity, Cell, Direction, Sides, Spot, Step};
use crate::storage::{Border, Maze, Scratch};

/// Every cell's cost to the nearest of some targets, so that one search steers all the monsters.
/// Roguelikes call this a Dijkstra map.
///
/// `T` is your table of one `u16` for each cell: an array, or a `&mut` to an array or a slice. The
/// map borrows neither the maze nor the scratch, so a game can keep it from turn to turn.
///
/// ```
/// use mazegen::{Cell, CostMap, Maze, Scratch};
///
/// let mut maze = Maze::new();
/// let mut to_hero = CostMap::new([0; 3 * 2]);
/// maze.reset_open(3, 2)?;
/// let (monster, mud, hero) = (Cell::new(0, 0), Cell::new(1, 0), Cell::new(2, 0));
///
/// let cost = |cell| Some(if cell == mud { 9 } else { 1 });
/// to_hero.fill(&maze, [hero], 20, cost, &mut Scratch::new())?;
/// assert_eq!(to_hero.next_cell(&maze, monster), Some(Cell::new(0, 1)));
/// assert_eq!(to_hero.cost(&maze, monster), Some(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct CostMap<T> {
    /// The size of the maze that filled the table, or 0x0 if the table holds no costs.
    width: u8,
    height: u8,
    /// An entry is the cost of entering its cell and going on to a target. Those above this limit
    /// belong to targets, as `frontier` explains.
    limit: u16,
    table: T,
}

impl<T: AsRef<[u16]> + AsMut<[u16]>> CostMap<T> {
    /// A map in which no cell has a cost yet. With a table of zeros, a `static` one takes no flash.
    pub const fn new(table: T) -> Self {
        Self { width: 0, height: 0, limit: 0, table }
    }

    /// Spreads out from the targets, and gives each cell the cost of its cheapest way to one.
    ///
    /// `cost(cell)` gives the cost of entering a cell, or `None` to forbid it. A way costs the sum
    /// of the cells that it enters, as a [route](Maze::cheapest_route) does, so the target counts
    /// and the start does not. The closure is asked once at most for each cell. The search is
    /// fastest with costs under 32.
    ///
    /// A cell whose way costs more than `limit` gets no cost and no step. Give `u16::MAX` for the
    /// whole maze. The limit stops at 65,534 less the cost of the dearest target.
    ///
    /// # Errors
    /// If the table is too short, there is no target, one is not a corridor or costs over 32,767,
    /// or a cell costs 0. No cell has a cost then.
    pub fn fill<C: Capacity>(
        &mut self,
        maze: &Maze<C, impl Border>,
        targets: impl IntoIterator<Item = Cell>,
        limit: u16,
        mut cost: impl FnMut(Cell) -> Option<u16>,
        scratch: &mut Scratch<C>,
    ) -> Result<(), SolveError> {
        (self.width, self.height) = (0, 0);
        let needed = maze.cell_count();
        let table = self.table.as_mut().get_mut(..needed.into());
        let table = table.ok_or(SolveError::BufferTooSmall { needed })?;
        scratch.start_job();
        let ([mut unreached, later], ..) = scratch.two_sets();
        unreached.fill(maze.width(), maze.height());
        let mut frontier = Frontier::new(maze, table, later, limit);

        let mut has_target = false;
        for target in targets {
            require_corridor(maze, target)?;
            has_target = true;
            if unreached.contains(Spot::of(target)) {
                unreached.remove(Spot::of(target));
                frontier.push_target(Spot::of(target), cost(target))?;
            }
        }
        if !has_target {
            return Err(SolveError::NoTarget);
        }

        // Every way into a cell costs the same, so the first one to reach it is the cheapest.
        while let Some(from) = frontier.pop() {
            let mut sides = Sides(maze.passages.at(from).0 & unreached.around(from).0);
            while let Some(step) = Step::take_first(&mut sides) {
                let next = step.leads_from(from);
                unreached.remove(next);
                frontier.push(next, cost(next.cell()))?;
            }
            for next in maze.mouths(from.cell()).map(|side| maze.beyond(from.cell(), side)) {
                if unreached.contains(Spot::of(next)) {
                    unreached.remove(Spot::of(next));
                    frontier.push(Spot::of(next), cost(next))?;
                }
            }
        }
        (self.width, self.height, self.limit) = (maze.width(), maze.height(), frontier.limit);
        Ok(())
    }

    /// The cost of the cheapest way from a cell, which is 0 on a target. `None` if it has no way
    /// within the limit.
    pub fn cost(&self, maze: &Maze<impl Capacity, impl Border>, from: Cell) -> Option<u16> {
        if self.is_target(from) { Some(0) } else { Some(self.best_way(maze, from)?.0) }
    }

    /// The next cell of a cheapest way, in constant time. A tie goes to the first in N, E, S, W
    /// order. `None` on a target, or if there is no way within the limit.
    ///
    /// A forbidden cell can be left. So you can forbid the cells on which monsters stand, and still
    /// steer those monsters.
    pub fn next_cell(&self, maze: &Maze<impl Capacity, impl Border>, from: Cell) -> Option<Cell> {
        Some(maze.beyond(from, self.best_way(maze, from)?.1))
    }

    /// The direction of [`next_cell`](Self::next_cell). It takes no maze with tunnels, because
    /// [`Cell::neighbor`] would take the step off the grid.
    ///
    /// ```compile_fail,E0308
    /// # use mazegen::{Cell, CostMap, Maze, Tunnels};
    /// let maze = Maze::new().with_tunnels(&Tunnels::NONE.with_row(0));
    /// CostMap::new([0; 9]).next_step(&maze, Cell::new(0, 0));
    /// ```
    pub fn next_step(&self, maze: &Maze<impl Capacity>, from: Cell) -> Option<Direction> {
        Some(self.best_way(maze, from)?.1)
    }

    /// The cost of the cheapest way from a cell that is not a target, and its first step.
    fn best_way(
        &self,
        maze: &Maze<impl Capacity, impl Border>,
        from: Cell,
    ) -> Option<(u16, Direction)> {
        let beyond = |side| Some((self.cost_through(maze.beyond(from, side))?, side));
        let (least, side) = maze.ways(from).filter_map(beyond).min()?;
        // If a door was shut since the map was filled, every open way may lead back here.
        let leads_on = least < self.cost_through(from).unwrap_or(NO_COST);
        (leads_on && !self.is_target(from)).then_some((least, side))
    }

    /// The cost of entering a cell and going on to a target.
    fn cost_through(&self, cell: Cell) -> Option<u16> {
        let entry = self.entry(cell).filter(|&entry| entry != 0)?;
        Some(if entry > self.limit { !entry } else { entry })
    }

    fn is_target(&self, cell: Cell) -> bool {
        self.entry(cell).is_some_and(|entry| entry == 0 || entry > self.limit)
    }

    fn entry(&self, cell: Cell) -> Option<u16> {
        let is_inside = cell.x < self.width && cell.y < self.height;
        let entry = *self.table.as_ref().get(cell.index(self.width))?;
        (is_inside && entry != NO_COST).then_some(entry)
    }
}

impl<T> fmt::Debug for CostMap<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CostMap").finish_non_exhaustive()
    }
}

//! Every cell's cost to the nearest target.

use core::fmt;

use super::frontier::{Frontier, NO_COST};
use super::{SolveError, require_corridor};
use crate::grid::{Capacity, Cell, Direction, Sides, Spot, Step};
use crate::storage::{Maze, Scratch, Tunnels};

/// Every cell's cost to the nearest of some targets, so that one search steers all the monsters.
/// Roguelikes call this a Dijkstra map.
///
/// `T` is your table of one `u16` for each cell: an array, or a `&mut` to an array or a slice. The
/// map borrows neither the maze nor the scratch, so a game can keep it from turn to turn.
///
/// ```
/// use mazegen::{Cell, CostMap, Direction, Maze, Scratch};
///
/// let mut maze = Maze::new();
/// let mut to_hero = CostMap::new([0; 3 * 2]);
/// maze.reset_open(3, 2)?;
/// let (monster, mud, hero) = (Cell::new(0, 0), Cell::new(1, 0), Cell::new(2, 0));
///
/// let cost = |cell| Some(if cell == mud { 9 } else { 1 });
/// to_hero.fill(&maze, [hero], 20, cost, &mut Scratch::new())?;
/// assert_eq!(to_hero.next_step(&maze, monster), Some(Direction::South));
/// assert_eq!(to_hero.cost(monster), Some(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct CostMap<T> {
    /// The size of the maze that filled the table, or 0x0 if the table holds no costs.
    width: u8,
    height: u8,
    tunnels: Tunnels,
    table: T,
}

impl<T: AsRef<[u16]> + AsMut<[u16]>> CostMap<T> {
    /// A map in which no cell has a cost yet. With a table of zeros, a `static` one takes no flash.
    pub const fn new(table: T) -> Self {
        Self { width: 0, height: 0, tunnels: Tunnels::NONE, table }
    }

    /// Lets the ways lead through these tunnels. A step may then cross the border, so take it with
    /// [`Tunneled::step`](crate::Tunneled::step).
    #[must_use]
    pub const fn with_tunnels(mut self, tunnels: Tunnels) -> Self {
        self.tunnels = tunnels;
        self
    }

    /// Spreads out from the targets, and gives each cell the cost of its cheapest way to one.
    ///
    /// `cost(cell)` gives the cost of entering a cell, or `None` to forbid it. It is asked once at
    /// most for each cell, and never for a target. 0 counts as 1. A way costs the sum of its cells,
    /// with the first and without the target. The search is fastest with costs under 32.
    ///
    /// The search stops at `limit`: a cell whose way costs more than that, or more than 65,534, is
    /// left without a cost. Give `u16::MAX` for the whole maze.
    ///
    /// # Errors
    /// If the table is too short, there is no target, or one is not a corridor. No cell has a cost
    /// then.
    pub fn fill<C: Capacity>(
        &mut self,
        maze: &Maze<C>,
        targets: impl IntoIterator<Item = Cell>,
        limit: u16,
        mut cost: impl FnMut(Cell) -> Option<u16>,
        scratch: &mut Scratch<C>,
    ) -> Result<(), SolveError> {
        (self.width, self.height) = (0, 0);
        let needed = maze.cell_count();
        let table = self.table.as_mut().get_mut(..needed.into());
        let table = table.ok_or(SolveError::BufferTooSmall { needed })?;
        let ([mut unreached, later], ..) = scratch.two_sets();
        unreached.fill(maze.width(), maze.height());
        let mut frontier = Frontier::new(maze, table, later);

        let mut has_target = false;
        for target in targets {
            require_corridor(maze, target)?;
            has_target = true;
            unreached.remove(Spot::of(target));
            frontier.push_later(Spot::of(target), 0);
        }
        if !has_target {
            return Err(SolveError::NoTarget);
        }

        // Every way into a cell costs the same, so the first one to reach it is the cheapest.
        let board = maze.with_tunnels(&self.tunnels);
        let limit = limit.min(NO_COST - 1);
        while let Some(from) = frontier.pop() {
            let mut sides = Sides(maze.passages.at(from).0 & unreached.around(from).0);
            while let Some(step) = Step::take_first(&mut sides) {
                let next = step.leads_from(from);
                unreached.remove(next);
                frontier.push(next, cost(next.cell()), limit);
            }
            if board.may_have_tunnel(from.cell()) {
                for next in Sides::ALL.filter_map(|side| board.step(from.cell(), side)) {
                    if unreached.contains(Spot::of(next)) {
                        unreached.remove(Spot::of(next));
                        frontier.push(Spot::of(next), cost(next), limit);
                    }
                }
            }
        }
        (self.width, self.height) = (maze.width(), maze.height());
        Ok(())
    }

    /// The cost of the cell's cheapest way, which is 0 on a target. `None` if the cell is
    /// forbidden, has no way, or is past the limit.
    pub fn cost(&self, cell: Cell) -> Option<u16> {
        let is_inside = cell.x < self.width && cell.y < self.height;
        let cost = *self.table.as_ref().get(cell.index(self.width))?;
        (is_inside && cost != NO_COST).then_some(cost)
    }

    /// The first step of a cheapest way, in constant time. A tie goes to the first in N, E, S, W
    /// order. `None` on a target, or if no open side leads to a cheaper cell.
    ///
    /// A cell that has no cost still gets a step if a neighbour has one. So you can forbid the
    /// cells on which monsters stand, and still steer those monsters.
    pub fn next_step(&self, maze: &Maze<impl Capacity>, from: Cell) -> Option<Direction> {
        let board = maze.with_tunnels(&self.tunnels);
        let beyond = |side| Some((self.cost(board.step(from, side)?)?, side));
        let (least, side) = Sides::ALL.filter_map(beyond).min()?;
        (least < self.cost(from).unwrap_or(NO_COST)).then_some(side)
    }
}

impl<T> fmt::Debug for CostMap<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CostMap").finish_non_exhaustive()
    }
}

//! The cheapest route, by Dijkstra's algorithm.
//!
//! A *state* is a cell together with the heading of whoever stands there. If the costs ignore the
//! heading, everyone is taken to face north, so each cell has one state. The search runs backward
//! from the targets, so that the route can be read forward.

use core::fmt;

use heapless::binary_heap::{BinaryHeap, Min};

use super::route::{ARRIVED, Route, STEP, UNKNOWN, link_in};
use super::{SolveError, Tunneled, require_corridor};
use crate::grid::{Capacity, Cell, Direction, Sides};
use crate::storage::{Maze, Tunnels};

/// Working memory for [`Maze::cheapest_route`]: two bytes for each of `CELLS` cells, and eight for
/// each of `QUEUE` steps that wait to be tried.
///
/// | `QUEUE` | Without turns | With turns |
/// |---|---|---|
/// | is usually enough among corridors | `4 * (width + height)` | `16 * (width + height)` |
/// | is always enough, on open ground too | `2 * CELLS` | `16 * CELLS` |
/// | needs more for each target | 1 | 4 |
///
/// A queue that is too short gives [`SolveError::QueueFull`], and never a wrong route.
#[derive(Clone, Default)]
pub struct Router<const CELLS: usize, const QUEUE: usize> {
    /// Each state's link, which tells how its cheapest route starts.
    links: heapless::Vec<u16, CELLS>,
    queue: BinaryHeap<Entry, Min, QUEUE>,
}

/// A route from one state. Entries compare by cost and then by the rest, so the choice between
/// equally cheap routes does not depend on how the heap is built.
///
/// ```text
/// bit   63..32   31..24   23..16   15..8     7..0
///       cost     y        x        heading   link
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u64);

impl Entry {
    fn new(cost: u32, cell: Cell, heading: Direction, link: u8) -> Self {
        let rest = u32::from_le_bytes([link, heading as u8, cell.x, cell.y]);
        Self(u64::from(cost) << 32 | u64::from(rest))
    }

    fn parts(self) -> (u32, Cell, Direction, u8) {
        let [link, heading, x, y] = (self.0 as u32).to_le_bytes();
        ((self.0 >> 32) as u32, Cell::new(x, y), Direction::from_low_bits(heading.into()), link)
    }
}

impl<C: Capacity> Maze<C> {
    /// The cheapest route to any of the targets. `cost(cell, step)` gives the cost of a step out of
    /// a cell, or `None` to forbid it. It is asked only about open sides, in no particular order.
    ///
    /// ```
    /// use mazegen::{Cell, Direction, Maze, Router};
    ///
    /// let mut maze = Maze::new();
    /// let mut router = Router::<{ 3 * 2 }, 20>::new();
    /// maze.reset_open(3, 2)?;
    /// let mud = Cell::new(1, 0);
    /// let cost = |cell: Cell, step: Direction| Some(if cell.neighbor(step) == mud { 9 } else { 1 });
    ///
    /// let route = maze.cheapest_route(Cell::new(0, 0), [Cell::new(2, 0)], cost, &mut router)?;
    /// assert_eq!((route.to_string().as_str(), route.cost()), ("SEEN", 4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no target, a cell is no corridor, no route is allowed, or the router is too small.
    pub fn cheapest_route<'a, const CELLS: usize, const QUEUE: usize>(
        &'a self,
        from: Cell,
        targets: impl IntoIterator<Item = Cell>,
        cost: impl FnMut(Cell, Direction) -> Option<u16>,
        router: &'a mut Router<CELLS, QUEUE>,
    ) -> Result<Route<'a, C>, SolveError> {
        self.with_tunnels(&Tunnels::NONE).cheapest_route(from, targets, cost, router)
    }

    /// Like [`cheapest_route`](Self::cheapest_route), for someone who starts with this `heading`.
    /// `cost(cell, heading, step)` is also told the heading on arrival in the cell, so turns can
    /// cost more. That takes up to four times as long.
    ///
    /// ```
    /// use mazegen::{Cell, Direction, Maze, Router};
    ///
    /// let mut maze = Maze::new();
    /// let mut router = Router::<{ 3 * 3 }, 96>::new();
    /// maze.reset_open(3, 3)?;
    /// let (from, to) = (Cell::new(0, 0), Cell::new(2, 2));
    /// let cost = |_, heading, step| Some(if step == heading { 1 } else { 5 });
    ///
    /// let route = maze.cheapest_route_with_turns(from, Direction::South, [to], cost, &mut router)?;
    /// assert_eq!(route.to_string(), "SSEE");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no target, a cell is no corridor, no route is allowed, or the router is too small.
    pub fn cheapest_route_with_turns<'a, const CELLS: usize, const QUEUE: usize>(
        &'a self,
        from: Cell,
        heading: Direction,
        targets: impl IntoIterator<Item = Cell>,
        cost: impl FnMut(Cell, Direction, Direction) -> Option<u16>,
        router: &'a mut Router<CELLS, QUEUE>,
    ) -> Result<Route<'a, C>, SolveError> {
        router.search(self.with_tunnels(&Tunnels::NONE), from, Some(heading), targets, cost)
    }
}

impl<'a, C: Capacity> Tunneled<'a, C> {
    /// Like [`Maze::cheapest_route`].
    ///
    /// # Errors
    /// If there is no target, a cell is no corridor, no route is allowed, or the router is too small.
    pub fn cheapest_route<const CELLS: usize, const QUEUE: usize>(
        &self,
        from: Cell,
        targets: impl IntoIterator<Item = Cell>,
        mut cost: impl FnMut(Cell, Direction) -> Option<u16>,
        router: &'a mut Router<CELLS, QUEUE>,
    ) -> Result<Route<'a, C>, SolveError> {
        router.search(*self, from, None, targets, |cell, _, step| cost(cell, step))
    }

    /// Like [`Maze::cheapest_route_with_turns`].
    ///
    /// # Errors
    /// If there is no target, a cell is no corridor, no route is allowed, or the router is too small.
    pub fn cheapest_route_with_turns<const CELLS: usize, const QUEUE: usize>(
        &self,
        from: Cell,
        heading: Direction,
        targets: impl IntoIterator<Item = Cell>,
        cost: impl FnMut(Cell, Direction, Direction) -> Option<u16>,
        router: &'a mut Router<CELLS, QUEUE>,
    ) -> Result<Route<'a, C>, SolveError> {
        router.search(*self, from, Some(heading), targets, cost)
    }
}

impl<const CELLS: usize, const QUEUE: usize> Router<CELLS, QUEUE> {
    /// An empty router. A `static` one takes no flash.
    pub const fn new() -> Self {
        Self { links: heapless::Vec::new(), queue: BinaryHeap::new() }
    }

    /// `start_heading` is `None` if the costs ignore the heading. This is inlined so that the
    /// compiler knows which it is.
    #[inline(always)]
    fn search<'a, C: Capacity>(
        &'a mut self,
        board: Tunneled<'a, C>,
        from: Cell,
        start_heading: Option<Direction>,
        targets: impl IntoIterator<Item = Cell>,
        mut step_cost: impl FnMut(Cell, Direction, Direction) -> Option<u16>,
    ) -> Result<Route<'a, C>, SolveError> {
        let Self { links, queue } = self;
        require_corridor(board.maze, from)?;
        let needed = board.maze.cell_count();
        links.clear();
        links.resize(needed.into(), 0).map_err(|_| SolveError::BufferTooSmall { needed })?;
        queue.clear();

        let width = board.maze.width();
        // The headings that one can have in a cell.
        let headings = |cell: Cell| match start_heading {
            None => Sides::NONE.with(Direction::North),
            Some(heading) if cell == from => board.open_sides(cell).opposites().with(heading),
            Some(_) => board.open_sides(cell).opposites(),
        };
        for target in targets {
            require_corridor(board.maze, target)?;
            for heading in headings(target) {
                let entry = Entry::new(0, target, heading, ARRIVED);
                queue.push(entry).map_err(|_| SolveError::QueueFull)?;
            }
        }
        if queue.is_empty() {
            return Err(SolveError::NoTarget);
        }

        while let Some((cost, cell, heading, link)) = queue.pop().map(Entry::parts) {
            // The first entry for a state is its cheapest.
            match links.get_mut(cell.index(width)) {
                Some(own) if link_in(*own, heading) == UNKNOWN => {
                    *own |= u16::from(link) << (4 * heading as u8);
                }
                _ => continue,
            }
            if cell == from && start_heading.is_none_or(|start| start == heading) {
                return Ok(Route { board, links, at: from, heading: start_heading, cost });
            }
            let mut ways_in = board.open_sides(cell);
            if start_heading.is_some() {
                ways_in.0 &= Sides::behind(heading as u32).0;
            } else if link >= STEP {
                // The route leaves by this side, so the cell there is known already.
                ways_in = ways_in.without(Sides::NONE.with(Direction::from_low_bits(link.into())));
            }
            for side in ways_in {
                let before = board.beyond(cell, side);
                let Some(known) = links.get_mut(before.index(width)) else { continue };
                let step = side.opposite();
                for heading in headings(before) {
                    if link_in(*known, heading) == UNKNOWN
                        && let Some(more) = step_cost(before, heading, step)
                        && (start_heading.is_some() || beats_queued(known, cost, more))
                    {
                        // No overflow: a route has at most 40,000 steps of at most 65,535.
                        let cost = cost + u32::from(more);
                        let entry = Entry::new(cost, before, heading, STEP + step as u8);
                        queue.push(entry).map_err(|_| SolveError::QueueFull)?;
                    }
                }
            }
        }
        Err(SolveError::NoRoute)
    }
}

/// Whether `cost + more` is less than the cost with which a cell is already in the queue. If so, the
/// new cost is noted. Leaving the other steps out of the queue keeps it short on open ground.
///
/// Without headings, a cell's links have 12 spare bits: a flag, and the low 11 bits of that cost. They
/// are enough, because only a cost that is less than 2,048 above the current one is noted.
fn beats_queued(links: &mut u16, cost: u32, more: u16) -> bool {
    const IS_NOTED: u16 = 1 << 4;
    const SHIFT: u32 = 5;
    const LIMIT: u16 = 1 << (u16::BITS - SHIFT);
    let queued_more = (*links >> SHIFT).wrapping_sub(cost as u16) % LIMIT;
    if *links & IS_NOTED != 0 && queued_more <= more {
        return false;
    }
    if more < LIMIT {
        *links = (cost as u16).wrapping_add(more) << SHIFT | IS_NOTED;
    }
    true
}

impl<const CELLS: usize, const QUEUE: usize> fmt::Debug for Router<CELLS, QUEUE> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router").finish_non_exhaustive()
    }
}

//! The cheapest route, by Dijkstra's algorithm.
//!
//! A *state* is a cell together with the heading of whoever stands there. If the costs ignore the
//! heading, everyone is taken to face north, so each cell has one state.
//!
//! The search runs forward from the start. Most games charge for entering a cell, and then the first
//! step to reach a cell is the cheapest, so no cell is queued twice. Until a target is found, a
//! state's link leads back. The links on the route are then turned round.

use core::fmt;

use super::route::{ARRIVED, Route, STEP, UNKNOWN, link_in};
use super::route_queue::RouteQueue;
use super::{SolveError, require_corridor};
use crate::grid::{Capacity, Cell, Direction, Sides};
use crate::storage::{Border, Maze};

/// Working memory for [`Maze::cheapest_route`]: two bytes for each of `CELLS` cells, and eight for
/// each of `QUEUE` steps that wait to be tried.
///
/// | `QUEUE` | Without turns | With turns |
/// |---|---|---|
/// | is usually enough among corridors | `4 * (width + height)` | `16 * (width + height)` |
/// | is always enough, on open ground too | `2 * CELLS` | `16 * CELLS` |
///
/// A queue that is too short gives [`SolveError::QueueFull`], and never a wrong route.
#[derive(Clone, Default)]
pub struct Router<const CELLS: usize, const QUEUE: usize> {
    /// Four bits for each state: `UNKNOWN`, `ARRIVED` on a target, or `STEP` plus a direction.
    links: heapless::Vec<u16, CELLS>,
    queue: RouteQueue<QUEUE>,
}

/// A route to one state. Entries compare by cost and then by the rest, so the choice between
/// equally cheap routes does not depend on how the queue is built.
///
/// ```text
/// bit   63..32   31..24   23..16   15..8     7..0
///       cost     y        x        heading   came
/// ```
///
/// `came` is the heading in the cell before or, if the costs ignore the heading, the last step.
struct Entry(u64);

impl Entry {
    fn new(cost: u32, cell: Cell, heading: Direction, came: Direction) -> Self {
        let rest = u32::from_le_bytes([came as u8, heading as u8, cell.x, cell.y]);
        Self(u64::from(cost) << 32 | u64::from(rest))
    }

    fn parts(self) -> (u32, Cell, Direction, Direction) {
        let [came, heading, x, y] = (self.0 as u32).to_le_bytes();
        let direction = |bits: u8| Direction::from_low_bits(bits.into());
        ((self.0 >> 32) as u32, Cell::new(x, y), direction(heading), direction(came))
    }
}

impl<C: Capacity, B: Border> Maze<C, B> {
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
    /// If there is no target, a cell is not a corridor, no route is allowed, or the router is too
    /// small.
    pub fn cheapest_route<'a, const CELLS: usize, const QUEUE: usize>(
        &'a self,
        from: Cell,
        targets: impl IntoIterator<Item = Cell>,
        mut cost: impl FnMut(Cell, Direction) -> Option<u16>,
        router: &'a mut Router<CELLS, QUEUE>,
    ) -> Result<Route<'a, C, B>, SolveError> {
        router.search(self, from, None, targets, |cell, _, step| cost(cell, step))
    }

    /// Like [`cheapest_route`](Self::cheapest_route), for someone who starts with this `heading`.
    /// `cost(cell, heading, step)` is also told the heading on arrival in the cell, so turns can
    /// cost more. That takes about three times as long among corridors, and longer on open ground.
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
    /// As for [`Maze::cheapest_route`].
    pub fn cheapest_route_with_turns<'a, const CELLS: usize, const QUEUE: usize>(
        &'a self,
        from: Cell,
        heading: Direction,
        targets: impl IntoIterator<Item = Cell>,
        cost: impl FnMut(Cell, Direction, Direction) -> Option<u16>,
        router: &'a mut Router<CELLS, QUEUE>,
    ) -> Result<Route<'a, C, B>, SolveError> {
        router.search(self, from, Some(heading), targets, cost)
    }
}

impl<const CELLS: usize, const QUEUE: usize> Router<CELLS, QUEUE> {
    /// An empty router. A `static` one takes no flash.
    pub const fn new() -> Self {
        Self { links: heapless::Vec::new(), queue: RouteQueue::new() }
    }

    /// `start_heading` is `None` if the costs ignore the heading. This is inlined so that the
    /// compiler knows which it is.
    #[inline(always)]
    fn search<'a, C: Capacity, B: Border>(
        &'a mut self,
        maze: &'a Maze<C, B>,
        from: Cell,
        start_heading: Option<Direction>,
        targets: impl IntoIterator<Item = Cell>,
        mut step_cost: impl FnMut(Cell, Direction, Direction) -> Option<u16>,
    ) -> Result<Route<'a, C, B>, SolveError> {
        let Self { links, queue } = self;
        require_corridor(maze, from)?;
        let needed = maze.cell_count();
        links.clear();
        links.resize(needed.into(), 0).map_err(|_| SolveError::BufferTooSmall { needed })?;
        queue.clear();

        let width = maze.width();
        let has_turns = start_heading.is_some();
        let mut has_target = false;
        for target in targets {
            require_corridor(maze, target)?;
            has_target = true;
            if let Some(own) = links.get_mut(target.index(width)) {
                // With turns, a route may arrive with any of the four headings.
                *own = u16::from(ARRIVED) * if has_turns { 0x1111 } else { 1 };
            }
        }
        if !has_target {
            return Err(SolveError::NoTarget);
        }

        let start = (from, start_heading.unwrap_or(Direction::North));
        queue.push(Entry::new(0, from, start.1, start.1).0).map_err(|_| SolveError::QueueFull)?;
        while let Some((cost, cell, heading, came)) = queue.pop().map(Entry).map(Entry::parts) {
            let Some(own) = links.get_mut(cell.index(width)) else { continue };
            match link_in(*own, heading) {
                // The first entry for a state is its cheapest.
                UNKNOWN => *own |= link_at(heading, STEP + came as u8),
                ARRIVED => {
                    turn_links_round(maze, links, start, (cell, heading), came, has_turns);
                    return Ok(Route { maze, links, at: from, heading: start_heading, cost });
                }
                _ => continue,
            }
            let mut steps = maze.ways(cell);
            if !has_turns && cell != from {
                // The cell that the route came from is known already.
                steps = steps.without(Sides::behind(came as u32));
            }
            for step in steps {
                let next = maze.beyond(cell, step);
                let (facing, came) = if has_turns { (step, heading) } else { (heading, step) };
                if let Some(known) = links.get_mut(next.index(width))
                    && link_in(*known, facing) < STEP
                    && let Some(more) = step_cost(cell, heading, step)
                    && (has_turns || beats_queued(known, cost, more))
                {
                    // No overflow: a route has at most 40,000 steps of at most 65,535.
                    let entry = Entry::new(cost + u32::from(more), next, facing, came);
                    queue.push(entry.0).map_err(|_| SolveError::QueueFull)?;
                }
            }
        }
        Err(SolveError::Unreachable)
    }
}

/// Follows the links from `end` back to `start`, and replaces each with the step toward `end`.
#[inline(always)]
fn turn_links_round<C: Capacity>(
    maze: &Maze<C, impl Border>,
    links: &mut [u16],
    start: (Cell, Direction),
    end: (Cell, Direction),
    mut came: Direction,
    has_turns: bool,
) {
    let (mut cell, mut heading) = end;
    while (cell, heading) != start {
        let step;
        (step, heading) = if has_turns { (heading, came) } else { (came, heading) };
        cell = maze.beyond(cell, step.opposite());
        let Some(own) = links.get_mut(cell.index(maze.width())) else { return };
        came = Direction::from_low_bits(link_in(*own, heading).into());
        *own = *own & !link_at(heading, 0xf) | link_at(heading, STEP + step as u8);
    }
}

/// A link, moved to its place among a cell's links.
fn link_at(heading: Direction, link: u8) -> u16 {
    u16::from(link) << (4 * heading as u8)
}

/// Whether `cost + more` is less than the cost with which a cell is already in the queue. If so,
/// the new cost is noted. A step that is not cheaper is not queued, which keeps the queue short on
/// open ground.
///
/// When the costs ignore the heading, a cell uses only 4 of the 16 bits in `links`. The other 12
/// hold a flag and the low 11 bits of the queued cost. A cost is noted only if it is less than
/// 2,048 above `cost`, so 11 bits are enough to compare the two.
#[inline]
fn beats_queued(links: &mut u16, cost: u32, more: u16) -> bool {
    const IS_NOTED: u16 = 1 << 4;
    const SHIFT: u32 = 5;
    const LIMIT: u16 = 1 << (u16::BITS - SHIFT);
    let queued_more = (*links >> SHIFT).wrapping_sub(cost as u16) % LIMIT;
    if *links & IS_NOTED != 0 && queued_more <= more {
        return false;
    }
    if more < LIMIT {
        *links = (cost as u16).wrapping_add(more) << SHIFT | IS_NOTED | *links & 0xf;
    }
    true
}

impl<const CELLS: usize, const QUEUE: usize> fmt::Debug for Router<CELLS, QUEUE> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router").finish_non_exhaustive()
    }
}

//! The result of a search.

use core::fmt;

use super::Path;
use super::flood::{farther, nearer};
use crate::grid::{Capacity, Cell, Direction, Full, Sides, Spot};
use crate::storage::{Marks, Maze, Tunnels};

/// The way to the target, or to the nearest one, from every cell that is joined to it.
/// See [`Maze::distances_to`].
#[derive(Clone, Copy)]
pub struct Distances<'a, C: Capacity = Full> {
    maze: &'a Maze<C>,
    tunnels: Option<&'a Tunnels>,
    marks: Marks<'a, C>,
    farthest: Cell,
    max_distance: u16,
}

impl<'a, C: Capacity> Distances<'a, C> {
    pub(super) fn new(
        maze: &'a Maze<C>,
        tunnels: Option<&'a Tunnels>,
        marks: Marks<'a, C>,
        farthest: Cell,
        max_distance: u16,
    ) -> Self {
        Self { maze, tunnels, marks, farthest, max_distance }
    }

    /// Whether there is a way from this cell to the target.
    pub fn reaches(&self, cell: Cell) -> bool {
        self.maze.contains(cell) && self.marks.get(Spot::of(cell)) != 0
    }

    /// The first step of a shortest way, in constant time. `None` on the target, or if there is no
    /// way to it.
    pub fn next_step(&self, from: Cell) -> Option<Direction> {
        self.descent(from)?.next()
    }

    /// The best step toward the target for a ghost that turns back only in a dead end. `heading` is
    /// the direction of its last step. A tie goes to the first in N, E, S, W order. `None` if there
    /// is no way to the target.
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
    pub fn path_from(&self, from: Cell) -> Option<Path<'a, C>> {
        Some(Path::new(self.maze, self.tunnels, self.marks, from, self.distance(from)?))
    }

    /// One of the cells that are farthest from the target: a good place for an exit.
    ///
    /// Of several that are equally far, [`Maze::distances_to`] and [`Maze::distances_to_nearest`]
    /// may give different ones, even for the same target. So may two capacities.
    pub fn farthest(&self) -> Cell {
        self.farthest
    }

    fn steer(
        &self,
        from: Cell,
        heading: Option<Direction>,
        best: fn(u32) -> u32,
    ) -> Option<Direction> {
        let board = self.maze.with_tunnels(self.tunnels.unwrap_or(&Tunnels::NONE));
        let own = self.reaches(from).then(|| self.marks.get(Spot::of(from)))?;
        let rank = |side: Direction| {
            // A cell that a stepped search has not reached yet is farther away.
            let mark = self.marks.get(Spot::of(board.step(from, side)?));
            let mark = if mark == 0 { farther(own) } else { mark };
            Some((heading == Some(side.opposite()), mark != best(own), mark != own, side))
        };
        Sides::ALL.filter_map(rank).min().map(|(.., side)| side)
    }

    /// The steps to the target. To save counting them, the path's `len` is only an upper bound.
    fn descent(&self, from: Cell) -> Option<Path<'a, C>> {
        self.reaches(from)
            .then(|| Path::new(self.maze, self.tunnels, self.marks, from, self.max_distance))
    }
}

impl<C: Capacity> fmt::Debug for Distances<'_, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances").field("farthest", &self.farthest).finish_non_exhaustive()
    }
}

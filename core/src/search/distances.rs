//! The result of a search.

use core::fmt;

use super::Path;
use crate::grid::{Capacity, Cell, Direction, Full, Spot};
use crate::storage::{Marks, Maze};

/// The way to one target from every cell that is joined to it; see [`Maze::distances_to`].
#[derive(Clone, Copy)]
pub struct Distances<'a, C: Capacity = Full> {
    maze: &'a Maze<C>,
    marks: Marks<'a, C>,
    farthest: Cell,
    max_distance: u16,
}

impl<'a, C: Capacity> Distances<'a, C> {
    pub(super) fn new(
        maze: &'a Maze<C>,
        marks: Marks<'a, C>,
        farthest: Cell,
        max_distance: u16,
    ) -> Self {
        Self { maze, marks, farthest, max_distance }
    }

    /// Whether there is a way from this cell to the target.
    pub fn reaches(&self, cell: Cell) -> bool {
        self.maze.contains(cell) && self.marks.get(Spot::of(cell)) != 0
    }

    /// The first step of a shortest way, in constant time. `None` on the target, or with no way.
    pub fn next_step(&self, from: Cell) -> Option<Direction> {
        self.descent(from)?.next()
    }

    /// The steps in a shortest way. It walks that way to count them.
    pub fn distance(&self, from: Cell) -> Option<u16> {
        Some(self.descent(from)?.count() as u16)
    }

    /// A shortest way: the one that [`Maze::solve`] gives.
    pub fn path_from(&self, from: Cell) -> Option<Path<'a, C>> {
        Some(Path::new(self.maze, self.marks, from, self.distance(from)?))
    }

    /// A cell than which none is farther from the target: a good place for an exit.
    pub fn farthest(&self) -> Cell {
        self.farthest
    }

    /// A path whose length is only an upper bound: it stops at the target.
    fn descent(&self, from: Cell) -> Option<Path<'a, C>> {
        self.reaches(from).then(|| Path::new(self.maze, self.marks, from, self.max_distance))
    }
}

impl<C: Capacity> fmt::Debug for Distances<'_, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances").field("farthest", &self.farthest).finish_non_exhaustive()
    }
}

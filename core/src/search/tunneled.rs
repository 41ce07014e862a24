//! Moving and searching through tunnels.

use super::flood::Flood;
use super::{Distances, Path, SolveError, require_corridor};
use crate::grid::{Capacity, Cell, Direction, Full, Sides, Spot};
use crate::storage::{Maze, Scratch, Tunnels};

/// A maze together with its [`Tunnels`]; see [`Maze::with_tunnels`]. Each method is that of
/// [`Maze`], with the two ends of a tunnel one step apart.
#[derive(Clone, Copy, Debug)]
pub struct Tunneled<'a, C: Capacity = Full> {
    pub(super) maze: &'a Maze<C>,
    pub(super) tunnels: &'a Tunnels,
}

impl<'a, C: Capacity> Tunneled<'a, C> {
    /// Like [`Maze::step`].
    pub fn step(&self, from: Cell, direction: Direction) -> Option<Cell> {
        self.maze.step(from, direction).or_else(|| self.tunnels.through(self.maze, from, direction))
    }

    /// Like [`Maze::exits`].
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = Direction> + Clone + use<'a, C> {
        let tunneled = *self;
        Sides::ALL.filter(move |&side| tunneled.step(cell, side).is_some())
    }

    /// Like [`Maze::solve`].
    ///
    /// # Errors
    /// If either cell is no corridor, or no corridors join them.
    pub fn solve(
        &self,
        entry: Cell,
        exit: Cell,
        scratch: &'a mut Scratch<C>,
    ) -> Result<Path<'a, C>, SolveError> {
        require_corridor(self.maze, entry)?;
        self.distances_to(exit, scratch)?.path_from(entry).ok_or(SolveError::Unreachable)
    }

    /// Like [`Maze::distances_to`].
    ///
    /// # Errors
    /// If `target` is no corridor.
    pub fn distances_to(
        &self,
        target: Cell,
        scratch: &'a mut Scratch<C>,
    ) -> Result<Distances<'a, C>, SolveError> {
        self.distances_to_nearest([target], scratch)
    }

    /// Like [`Maze::distances_to_nearest`].
    ///
    /// # Errors
    /// If there is no target, or one is no corridor.
    pub fn distances_to_nearest(
        &self,
        targets: impl IntoIterator<Item = Cell>,
        scratch: &'a mut Scratch<C>,
    ) -> Result<Distances<'a, C>, SolveError> {
        let mut flood = Flood::new(self.maze.height(), scratch);
        let mut last = None;
        for target in targets {
            require_corridor(self.maze, target)?;
            flood.start_at(Spot::of(target), scratch);
            last = Some(target);
        }
        let farthest = self.spread(&mut flood, scratch).or(last).ok_or(SolveError::NoTarget)?;
        Ok(Distances::new(
            self.maze,
            Some(self.tunnels),
            scratch.marks(),
            farthest,
            flood.distance(),
        ))
    }

    /// Runs the flood to its end, and returns the last cell that it reached.
    fn spread(&self, flood: &mut Flood, scratch: &mut Scratch<C>) -> Option<Cell> {
        let maze = self.maze;
        let mut last = None;
        // A scan cannot skip cells by their walls alone, as those do not show the tunnels.
        while let Some(mut expansion) = flood.step::<false, C>(maze, scratch) {
            let from = expansion.from.cell();
            last = expansion.reached.next().map(|side| from.neighbor(side)).or(last);
            if from.x.min(from.y) > 0 && from.x + 1 < maze.width() && from.y + 1 < maze.height() {
                continue;
            }
            for side in Sides::ALL {
                let far_end = self.tunnels.through(maze, from, side);
                last = far_end.filter(|&end| flood.reach(Spot::of(end), side, scratch)).or(last);
            }
        }
        last
    }
}

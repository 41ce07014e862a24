//! Moving and searching through tunnels.

use super::flood::{Expansion, Flood};
use super::{Distances, Path, SolveError, require_corridor};
use crate::grid::{Capacity, Cell, Direction, Full, Sides, Spot};
use crate::storage::{Maze, Scratch, Tunnels};

/// A maze together with its [`Tunnels`]; see [`Maze::with_tunnels`]. Its methods work like those of
/// [`Maze`], but the two ends of a tunnel are one step apart.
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
    /// If either cell is not a corridor, or no corridors join them.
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
    /// If `target` is not a corridor.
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
    /// If there is no target, or one is not a corridor.
    pub fn distances_to_nearest(
        &self,
        targets: impl IntoIterator<Item = Cell>,
        scratch: &'a mut Scratch<C>,
    ) -> Result<Distances<'a, C>, SolveError> {
        self.search(targets, scratch, |_, _| {})
    }

    /// Like [`Maze::write_distances`].
    ///
    /// # Errors
    /// If the table is too short, there is no target, or one is not a corridor.
    pub fn write_distances(
        &self,
        targets: impl IntoIterator<Item = Cell>,
        table: &mut [u16],
        scratch: &mut Scratch<C>,
    ) -> Result<(), SolveError> {
        let needed = self.maze.cell_count();
        let table = table.get_mut(..needed.into()).ok_or(SolveError::BufferTooSmall { needed })?;
        table.fill(u16::MAX);
        let write = |cell: Cell, distance| {
            if let Some(entry) = table.get_mut(cell.index(self.maze.width())) {
                *entry = distance;
            }
        };
        self.search(targets, scratch, write).map(drop)
    }

    /// Searches the whole maze, and gives `visit` each cell that it reaches with its distance.
    #[inline(always)]
    pub(crate) fn search(
        self,
        targets: impl IntoIterator<Item = Cell>,
        scratch: &'a mut Scratch<C>,
        mut visit: impl FnMut(Cell, u16),
    ) -> Result<Distances<'a, C>, SolveError> {
        let mut flood = Flood::new(self.maze.height(), scratch);
        let mut last = None;
        for target in targets {
            require_corridor(self.maze, target)?;
            flood.start_at(Spot::of(target), scratch);
            visit(target, 0);
            last = Some(target);
        }
        let mut farthest = last.ok_or(SolveError::NoTarget)?;
        while let Some((expansion, tunnels)) = self.expand(&mut flood, scratch) {
            let from = expansion.from.cell();
            if let Some(side) = { expansion.reached }.next() {
                farthest = from.neighbor(side);
            }
            expansion.reached.for_each(|side| visit(from.neighbor(side), flood.distance()));
            for far_end in tunnels.filter_map(|side| self.tunnels.through(self.maze, from, side)) {
                visit(far_end, flood.distance());
                farthest = far_end;
            }
        }
        let marks = scratch.marks();
        Ok(Distances::new(self.maze, Some(self.tunnels), marks, farthest, flood.distance()))
    }

    /// One step of the flood, and the sides on which it reached a new cell through a tunnel.
    #[inline(always)]
    pub(super) fn expand(
        &self,
        flood: &mut Flood,
        scratch: &mut Scratch<C>,
    ) -> Option<(Expansion<C>, Sides)> {
        // `SKIP_IDLE` is off: it looks only at walls, and would skip a cell whose tunnel leads to
        // an unreached one.
        let expansion = flood.step::<false, C>(self.maze, scratch)?;
        let from = expansion.from.cell();
        let mut reached = Sides::NONE;
        if self.may_have_tunnel(from) {
            for side in Sides::ALL {
                let far_end = self.tunnels.through(self.maze, from, side);
                if far_end.is_some_and(|end| flood.reach(Spot::of(end), side, scratch)) {
                    reached = reached.with(side);
                }
            }
        }
        Some((expansion, reached))
    }

    /// The same sides as [`exits`](Self::exits) gives, found more quickly.
    #[inline]
    pub(super) fn open_sides(&self, cell: Cell) -> Sides {
        if self.may_have_tunnel(cell) {
            self.exits(cell).fold(Sides::NONE, Sides::with)
        } else {
            self.maze.open_sides(cell)
        }
    }

    /// Where a step through one of the cell's open sides leads.
    #[inline]
    pub(super) fn beyond(&self, cell: Cell, side: Direction) -> Cell {
        let next = cell.offset_by(side);
        if self.maze.contains(next) { next } else { self.step(cell, side).unwrap_or(cell) }
    }

    #[inline(always)]
    pub(super) fn may_have_tunnel(&self, Cell { x, y }: Cell) -> bool {
        !self.tunnels.is_empty()
            && (x == 0
                || y == 0
                || x.wrapping_add(1) == self.maze.width()
                || y.wrapping_add(1) == self.maze.height())
    }
}

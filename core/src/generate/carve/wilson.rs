//! Carving by loop-erased random walks.

use rand_core::Rng;

use super::{Algorithm, Carver, Checked, Start};
use crate::generate::{Event, GenerateError, Settings, scramble};
use crate::grid::{self, Capacity, Cell, Direction, Spot};
use crate::storage::{Maze, Scratch};

/// Wanders from each cell until it meets the tree, then carves that walk without its loops.
/// Every perfect maze is equally likely: 29% of the cells are dead ends.
///
/// Its time is random and has no upper bound. Along a narrow corridor it grows with the square
/// of the length, so a pattern that leaves one long winding passage makes it slow.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wilson;

impl Algorithm for Wilson {}

impl Start for Wilson {
    type Carver<C: Capacity> = Wandering<C>;

    #[inline(always)]
    fn start<R: Rng, C: Capacity>(
        self,
        _: Checked,
        settings: &Settings<'_>,
        _: &mut R,
        _: &mut Scratch<C>,
    ) -> Result<Wandering<C>, GenerateError> {
        // Any root gives the same odds; the centre is the quickest to stumble on.
        let root = settings.corridor_from(grid::center(settings.width, settings.height));
        Ok(Wandering {
            root: Spot::of(root),
            start: Cell::new(0, 0),
            task: Task::Seek,
            words_drawn: 0,
            spare: 0,
        })
    }
}

/// The scratch holds the side by which the walk last left each cell. Following those from the
/// start skips every loop.
#[derive(Debug)]
pub struct Wandering<C> {
    root: Spot<C>,
    start: Cell,
    task: Task,
    words_drawn: u32,
    /// Unused random directions, below a marker bit.
    spare: u32,
}

#[derive(Clone, Copy, Debug)]
enum Task {
    /// Look for the next corridor that is not in the tree.
    Seek,
    Wander(Cell),
    Carve(Cell),
}

impl<C: Capacity> Carver<C> for Wandering<C> {
    #[inline(always)]
    fn step<R: Rng>(
        &mut self,
        settings: &Settings<'_>,
        rng: &mut R,
        maze: &mut Maze<C>,
        scratch: &mut Scratch<C>,
    ) -> Option<Event> {
        match self.task {
            Task::Seek => {
                let cell = self.start;
                if settings.is_corridor(cell) && !self.is_in_tree(maze, cell) {
                    self.task = Task::Wander(cell);
                } else {
                    self.start = grid::next_wrapping(cell, settings.width, settings.height);
                }
                let has_wrapped = matches!(self.task, Task::Seek) && self.start == Cell::new(0, 0);
                (!has_wrapped).then_some(Event::Visited(cell))
            }
            Task::Wander(cell) => {
                // Standing still when blocked keeps the other sides exactly equally likely.
                let side = self.random_side(rng);
                let next = cell.neighbor(side);
                if !settings.is_corridor(next) {
                    return Some(Event::Visited(cell));
                }
                scratch.marks_and_queue().0.set(Spot::of(cell), side as u32);
                self.task = if self.is_in_tree(maze, next) {
                    Task::Carve(self.start)
                } else {
                    Task::Wander(next)
                };
                Some(Event::Visited(next))
            }
            Task::Carve(cell) => {
                let side = Direction::from_low_bits(scratch.marks().get(Spot::of(cell)));
                let next = Some(cell.neighbor(side)).filter(|&next| settings.is_corridor(next))?;
                self.task =
                    if self.is_in_tree(maze, next) { Task::Seek } else { Task::Carve(next) };
                maze.passages.open(Spot::of(cell), side);
                Some(Event::Opened(cell, side))
            }
        }
    }
}

impl<C: Capacity> Wandering<C> {
    #[inline(always)]
    fn is_in_tree(&self, maze: &Maze<C>, cell: Cell) -> bool {
        Spot::of(cell) == self.root || !maze.passages.at(Spot::of(cell)).is_empty()
    }

    #[inline(always)]
    fn random_side<R: Rng>(&mut self, rng: &mut R) -> Direction {
        if self.spare <= 1 {
            // A stuck generator would walk for ever. Mixing in a count frees it, and leaves a
            // good one as uniform as it was.
            self.words_drawn = self.words_drawn.wrapping_add(1);
            self.spare = (rng.next_u32() ^ scramble(self.words_drawn)) >> 2 | 1 << 30;
        }
        let side = Direction::from_low_bits(self.spare);
        self.spare >>= 2;
        side
    }
}

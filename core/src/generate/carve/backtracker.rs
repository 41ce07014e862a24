//! Depth-first carving.

use rand_core::Rng;

use super::stack::Stack;
use super::wall_follower::WallFollower;
use super::{Algorithm, Carver, Checked, Start, take_start};
use crate::generate::{Dice, Event, GenerateError, Settings};
use crate::grid::{Capacity, Spot};
use crate::storage::{Border, CellBits, Maze, Scratch};

/// Walks at random, and backs up when stuck. Long, winding corridors. The fastest, and the default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Backtracker;

impl Algorithm for Backtracker {}

impl Start for Backtracker {
    type Carver<C: Capacity> = Backtracking<C>;

    #[inline(always)]
    fn start<R: Rng, C: Capacity>(
        self,
        _: Checked,
        settings: &Settings<'_>,
        rng: &mut R,
        scratch: &mut Scratch<C>,
    ) -> Result<Backtracking<C>, GenerateError> {
        let at = take_start(settings, &mut scratch.set_and_rest().0, rng);
        Ok(Backtracking { at, stack: Stack::new(), follower: WallFollower::new() })
    }
}

#[derive(Debug)]
pub struct Backtracking<C> {
    at: Spot<C>,
    /// At 100x100 it has room for 5,700 steps. A maze seldom needs more, and then `follower` finds
    /// the way back.
    stack: Stack,
    follower: WallFollower,
}

impl<C: Capacity> Carver<C> for Backtracking<C> {
    #[inline(always)]
    fn step<R: Rng>(
        &mut self,
        _: &Settings<'_>,
        rng: &mut R,
        maze: &mut Maze<C, impl Border>,
        scratch: &mut Scratch<C>,
    ) -> Option<Event> {
        let (unvisited, steps) = scratch.set_and_rest();
        self.advance(rng, maze, unvisited, steps)
    }
}

impl<C: Capacity> Backtracking<C> {
    #[inline(always)]
    fn advance<R: Rng>(
        &mut self,
        rng: &mut R,
        maze: &mut Maze<C, impl Border>,
        mut unvisited: CellBits<'_, C>,
        steps: &mut [u8],
    ) -> Option<Event> {
        let from = self.at;
        let choices = unvisited.around(from);
        if choices.is_empty() {
            self.at = match self.stack.pop(steps) {
                Some(step) => from.away_from(step),
                None => from.toward(self.follower.next_move(maze.passages.at(from))?),
            };
            return Some(Event::Visited(self.at.cell()));
        }

        let choice = rng.pick(choices);
        let side = choice.side;
        self.at = choice.leads_from(from);
        maze.passages.open(from, side);
        unvisited.remove(self.at);
        self.stack.push(side, steps, || self.follower.allow_tour());
        Some(Event::Opened(from.cell(), side))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Pattern, SeedRng};

    fn carve(settings: Settings<'_>, seed: u64, stack: &mut [u8]) -> Maze {
        let mut maze = Maze::new();
        let mut scratch = Scratch::new();
        let mut uncarved = settings.survey(&mut scratch).unwrap().corridors - 1;
        maze.reset(settings.width, settings.height).unwrap();
        let mut rng = SeedRng::new(seed);
        let mut carver = Backtracker.start(Checked, &settings, &mut rng, &mut scratch).unwrap();
        while uncarved > 0 {
            let (unvisited, _) = scratch.set_and_rest();
            let event = carver.advance(&mut rng, &mut maze, unvisited, stack).unwrap();
            uncarved -= u16::from(matches!(event, Event::Opened(..)));
        }
        maze
    }

    #[test]
    fn the_size_of_the_stack_never_changes_the_maze() {
        for (seed, (width, height)) in (0..).zip([(9, 7), (20, 15), (100, 9), (100, 100)]) {
            let settings = Settings::new(width, height).with_pattern(Pattern::FORTY_TWO);
            let expected = carve(settings, seed, &mut [0; 2500]);
            for bytes in [0, 3, 10, 500] {
                assert_eq!(carve(settings, seed, &mut [0; 500][..bytes]), expected);
            }
        }
    }
}

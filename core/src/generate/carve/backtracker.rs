//! Depth-first carving.

use rand_core::Rng;

use super::stack::Stack;
use super::{Algorithm, Carver, Checked, Start, random_corridor};
use crate::generate::{Dice, Event, GenerateError, Settings};
use crate::grid::Spot;
use crate::storage::{CellSet, Maze, Scratch};

/// Walks at random, and backs up when stuck. Long, winding corridors: 10% of the cells are dead
/// ends. The fastest, and the default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Backtracker;

impl Algorithm for Backtracker {}

impl Start for Backtracker {
    type Carver = Backtracking;

    #[inline(always)]
    fn start<R: Rng>(
        self,
        _: Checked,
        settings: &Settings<'_>,
        rng: &mut R,
        scratch: &mut Scratch,
    ) -> Result<Backtracking, GenerateError> {
        let at = random_corridor(settings, rng);
        CellSet::in_scratch(scratch).0.fill_with_corridors(settings);
        Ok(Backtracking { at, stack: Stack::new() })
    }
}

#[derive(Debug)]
pub struct Backtracking {
    at: Spot,
    stack: Stack,
}

impl Carver for Backtracking {
    #[inline(always)]
    fn step<R: Rng>(
        &mut self,
        _: &Settings<'_>,
        rng: &mut R,
        maze: &mut Maze,
        scratch: &mut Scratch,
    ) -> Option<Event> {
        let (unvisited, steps) = CellSet::in_scratch(scratch);
        self.advance(rng, maze, unvisited, steps)
    }
}

impl Backtracking {
    #[inline(always)]
    fn advance<R: Rng>(
        &mut self,
        rng: &mut R,
        maze: &mut Maze,
        mut unvisited: CellSet<'_>,
        steps: &mut [u8],
    ) -> Option<Event> {
        let from = self.at;
        let choices = unvisited.remove_and_look_around(from);
        if choices.is_empty() {
            self.at = from.away_from(self.stack.pop(steps, maze, from)?);
            return Some(Event::Visited(self.at.cell()));
        }

        let choice = rng.pick(choices);
        let side = choice.side;
        self.at = choice.leads_from(from);
        maze.open_at(from, side);
        self.stack.push(side, steps);
        Some(Event::Opened(from.cell(), side))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Pattern, SeedRng};

    fn carve(settings: Settings<'_>, seed: u64, stack: &mut [u8]) -> Maze {
        let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
        let mut uncarved = settings.count_corridors(&mut scratch).unwrap() - 1;
        maze.reset(settings.width, settings.height).unwrap();
        let mut rng = SeedRng::new(seed);
        let mut carver = Backtracker.start(Checked, &settings, &mut rng, &mut scratch).unwrap();
        while uncarved > 0 {
            let (unvisited, _) = CellSet::in_scratch(&mut scratch);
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

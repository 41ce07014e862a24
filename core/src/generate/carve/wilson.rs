//! Carving by loop-erased random walks.

use rand_core::Rng;

use super::{Algorithm, Carver, Checked, Start, corridor_from};
use crate::generate::{Event, GenerateError, Settings, scramble};
use crate::grid::{self, Capacity, Cell, Direction, Spot};
use crate::storage::{Border, MarksMut, Maze, Scratch};

/// A mark has two bits, and the four directions use all its values, so this one has three meanings:
/// the cell is in the tree, or is not a corridor, or a walk left it northward. Only on this mark
/// does a walk stop to check the maze and the pattern.
const LOOK_CLOSER: u32 = Direction::North as u32;
/// The mark of a corridor that no walk has visited. Any value but `LOOK_CLOSER` would do.
const UNVISITED: u32 = Direction::East as u32;
/// After this many equal words in a row, the random generator counts as stuck. With a good
/// generator, the chance of that is 2^-1920.
const STUCK_WORDS: u8 = 64;

/// Wanders from each cell until it meets the tree, then carves that walk without its loops.
/// Every perfect maze is equally likely.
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
        scratch: &mut Scratch<C>,
    ) -> Result<Wandering<C>, GenerateError> {
        let (mut corridors, _) = scratch.set_and_rest();
        settings.fill_with_corridors(&mut corridors);
        // The tree may start anywhere without changing the odds of any maze. It starts at the
        // centre, because the first walk finds that soonest.
        let root =
            corridor_from(grid::center(settings.width, settings.height), settings, &corridors);

        let (mut marks, _) = scratch.marks_and_queue();
        marks.fill(settings.width, settings.height, UNVISITED);
        if let Some(pattern) = settings.placed_pattern() {
            pattern.for_each_closed(|cell| marks.set(Spot::of(cell), LOOK_CLOSER));
        }
        marks.set(root, LOOK_CLOSER);
        let start = Spot::new(0);
        Ok(Wandering { root, start, at: start, task: Task::Seek, sides: RandomSides::default() })
    }
}

/// The scratch holds the side by which the walk last left each cell. Following those from the
/// start skips every loop.
#[derive(Debug)]
pub struct Wandering<C> {
    root: Spot<C>,
    start: Spot<C>,
    at: Spot<C>,
    task: Task,
    sides: RandomSides,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Task {
    /// Look for the next corridor that is not in the tree.
    Seek,
    Wander,
    Carve,
}

impl<C: Capacity> Carver<C> for Wandering<C> {
    #[inline(always)]
    fn step<R: Rng>(
        &mut self,
        settings: &Settings<'_>,
        rng: &mut R,
        maze: &mut Maze<C, impl Border>,
        scratch: &mut Scratch<C>,
    ) -> Option<Event> {
        let (mut marks, _) = scratch.marks_and_queue();
        let ground = Ground { settings, maze, root: self.root };
        match self.task {
            Task::Seek => self.seek(&ground),
            Task::Wander => {
                self.sides.refill(rng);
                self.wander(&ground, &mut marks)
            }
            Task::Carve => {
                let from = self.at;
                let side = Direction::from_low_bits(marks.read().get(from));
                self.at = from.toward(side);
                if marks.read().get(self.at) == LOOK_CLOSER && ground.is_in_tree(self.at) {
                    self.task = Task::Seek;
                    self.start = self.start.plus(1);
                }
                marks.set(from, LOOK_CLOSER);
                maze.passages.open(from, side);
                Some(Event::Opened(from.cell(), side))
            }
        }
    }
}

impl<C: Capacity> Wandering<C> {
    /// Looks at a row's worth of cells at most.
    #[inline(always)]
    fn seek(&mut self, ground: &Ground<'_, C, impl Border>) -> Option<Event> {
        let last = self.start.0 + C::STRIDE;
        while self.start.0 < last {
            let spot = self.start;
            if !ground.is_in_tree(spot) && ground.is_corridor(spot) {
                self.task = Task::Wander;
                self.at = spot;
                return Some(Event::Visited(spot.cell()));
            }
            self.start = spot.plus(1);
        }
        let row = self.start.cell().y;
        (row < ground.settings.height).then_some(Event::Visited(Cell::new(0, row)))
    }

    /// Walks until it meets the tree, or has used up a random word.
    #[inline(always)]
    fn wander(
        &mut self,
        ground: &Ground<'_, C, impl Border>,
        marks: &mut MarksMut<'_, C>,
    ) -> Option<Event> {
        let mut at = self.at;
        while self.sides.has_more() {
            (at, self.sides.spare) = marks.walk(at, self.sides.spare);
            let last_side = self.sides.take();
            if !ground.is_corridor(at) {
                // The move hit the border or the pattern. Undoing it, and then moving at random
                // again, keeps the allowed sides equally likely.
                at = at.away_from(last_side);
                if !ground.is_corridor(at) {
                    // The marks were tampered with, and the walk might never get out.
                    return None;
                }
            } else if ground.is_in_tree(at) {
                self.task = Task::Carve;
                self.at = self.start;
                return Some(Event::Visited(at.cell()));
            }
        }
        self.at = at;
        Some(Event::Visited(at.cell()))
    }
}

/// Tells what a cell marked `LOOK_CLOSER` is: in the tree, no corridor, or neither.
struct Ground<'a, C: Capacity, B: Border> {
    settings: &'a Settings<'a>,
    maze: &'a Maze<C, B>,
    root: Spot<C>,
}

impl<C: Capacity, B: Border> Ground<'_, C, B> {
    #[inline(always)]
    fn is_corridor(&self, spot: Spot<C>) -> bool {
        spot.0 < usize::from(self.settings.height) * C::STRIDE
            && spot.cell().x < self.settings.width
            && !self.settings.placed_pattern().is_some_and(|pattern| pattern.covers(spot.cell()))
    }

    #[inline(always)]
    fn is_in_tree(&self, spot: Spot<C>) -> bool {
        spot == self.root || self.maze.passages.has_opening(spot)
    }
}

/// Takes 15 directions from each random word.
#[derive(Debug, Default)]
struct RandomSides {
    /// The unused directions, two bits each. A single 1 bit above them marks their end.
    spare: u32,
    words_drawn: u32,
    last_word: u32,
    repeats: u8,
}

impl RandomSides {
    #[inline(always)]
    fn refill<R: Rng>(&mut self, rng: &mut R) {
        if self.spare <= 1 {
            self.spare = self.draw(rng) | 1 << 30;
        }
    }

    #[inline]
    fn has_more(&self) -> bool {
        self.spare > 1
    }

    #[inline]
    fn take(&mut self) -> Direction {
        let side = Direction::from_low_bits(self.spare);
        self.spare >>= 2;
        side
    }

    #[inline(always)]
    fn draw<R: Rng>(&mut self, rng: &mut R) -> u32 {
        // If the caller's generator repeated one word, the walk could go round for ever. Mixing in
        // a scrambled count prevents that, and leaves a good generator's words uniform.
        self.words_drawn = self.words_drawn.wrapping_add(1);
        let count = scramble(self.words_drawn);
        let word = (rng.next_u32() ^ count) >> 2;
        self.repeats = if word == self.last_word { self.repeats.saturating_add(1) } else { 0 };
        self.last_word = word;
        // If the caller's generator happens to return the same scrambled counts, the XOR always
        // gives 0. So when the word keeps repeating, the scrambled count is used alone.
        if self.repeats < STUCK_WORDS { word } else { count >> 2 }
    }
}

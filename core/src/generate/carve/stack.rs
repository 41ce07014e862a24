//! The backtracker's stack of steps, two bits each.

use crate::grid::{Direction, MAX_CELLS, Sides, Spot};
use crate::storage::Maze;

/// Twelve steps.
type Block = [u8; 3];
const NO_STEPS: u32 = 1;

/// The way back to the start. The newest steps are in a word, so that most pushes and pops are
/// one shift; the older ones are in borrowed bytes.
///
/// The scratch has room for 5,700 steps, which a 100x100 maze seldom needs. If it fills up, the
/// older steps are forgotten, and popping follows the left-hand wall in their place. That tour
/// passes only finished branches before each cell that the steps led back to, so the maze comes
/// out the same, and it takes at most two moves a cell.
#[derive(Clone, Debug)]
pub(super) struct Stack {
    /// Up to 15 steps, below a marker bit.
    newest: u32,
    blocks: usize,
    tour_heading: Direction,
    tour_left: u16,
}

impl Stack {
    pub const fn new() -> Self {
        Self { newest: NO_STEPS, blocks: 0, tour_heading: Direction::North, tour_left: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, step: Direction, bytes: &mut [u8]) {
        if self.newest >> 30 != 0 {
            core::hint::cold_path();
            self.store_block(bytes);
        }
        self.newest = self.newest << 2 | step as u32;
    }

    /// The step that led to `at`.
    #[inline(always)]
    pub fn pop(&mut self, bytes: &[u8], maze: &Maze, at: Spot) -> Option<Direction> {
        if self.newest == NO_STEPS {
            core::hint::cold_path();
            self.refill(bytes, maze, at)?;
        }
        let step = Direction::from_low_bits(self.newest);
        self.newest >>= 2;
        Some(step)
    }

    /// Three steps stay behind, so that going back and forth here does not move a block each time.
    #[inline(always)]
    fn store_block(&mut self, bytes: &mut [u8]) {
        let [oldest @ .., _] = (self.newest >> 6).to_le_bytes();
        self.newest = NO_STEPS << 6 | self.newest & 0x3f;
        match bytes.get_mut(self.blocks * size_of::<Block>()..).and_then(<[u8]>::first_chunk_mut) {
            Some(block) => (*block, self.blocks) = (oldest, self.blocks + 1),
            None => (self.blocks, self.tour_left) = (0, 2 * MAX_CELLS as u16),
        }
    }

    #[inline(always)]
    fn refill(&mut self, bytes: &[u8], maze: &Maze, at: Spot) -> Option<()> {
        if let Some(blocks) = self.blocks.checked_sub(1) {
            let [low, middle, high]: Block =
                *bytes.get(blocks * size_of::<Block>()..)?.first_chunk()?;
            (self.newest, self.blocks) =
                (u32::from_le_bytes([low, middle, high, NO_STEPS as u8]), blocks);
        } else {
            self.tour_left = self.tour_left.checked_sub(1)?;
            // The openings twice over, turned so that the left-hand one comes first.
            let (openings, left) = (maze.sides_at(at).0, (self.tour_heading as u32 + 3) % 4);
            let heading = left + Sides((openings << 4 | openings) >> left & 15).next()? as u32;
            self.tour_heading = Direction::from_low_bits(heading);
            self.newest = NO_STEPS << 2 | ((heading + 2) % 4);
        }
        Some(())
    }
}

//! The backtracker's stack of steps, two bits each.
//!
//! ```text
//! newest   0..0 1 | step | step | .. | step      up to 15 steps below a marker, the last lowest
//! bytes    | 12 steps in 3 bytes | 12 steps | .. older steps, the oldest first
//! ```

use crate::grid::{Direction, cold_path};

/// Twelve steps.
type Block = [u8; 3];
const NO_STEPS: u32 = 1;

/// The newest steps are in a word, so that most pushes and pops are one shift; the older ones are
/// in borrowed bytes. If those fill up, the older steps are forgotten.
#[derive(Clone, Debug)]
pub(super) struct Stack {
    newest: u32,
    blocks: usize,
}

impl Stack {
    pub const fn new() -> Self {
        Self { newest: NO_STEPS, blocks: 0 }
    }

    /// Calls `on_overflow` if it has to forget steps.
    #[inline(always)]
    pub fn push(&mut self, step: Direction, bytes: &mut [u8], on_overflow: impl FnOnce()) {
        if self.newest >> 30 != 0 {
            cold_path();
            // Moves the oldest 12 steps to `bytes`. The newest 3 stay in the word, so that the next
            // pop does not have to fetch the block straight back.
            let [oldest @ .., _] = (self.newest >> 6).to_le_bytes();
            self.newest = NO_STEPS << 6 | self.newest & 0x3f;
            let free = bytes.get_mut(self.blocks * size_of::<Block>()..);
            match free.and_then(<[u8]>::first_chunk_mut) {
                Some(block) => {
                    *block = oldest;
                    self.blocks += 1;
                }
                None => {
                    self.blocks = 0;
                    on_overflow();
                }
            }
        }
        self.newest = self.newest << 2 | step as u32;
    }

    #[inline(always)]
    pub fn pop(&mut self, bytes: &[u8]) -> Option<Direction> {
        if self.newest == NO_STEPS {
            self.blocks = self.blocks.checked_sub(1)?;
            let [low, middle, high]: Block =
                *bytes.get(self.blocks * size_of::<Block>()..)?.first_chunk()?;
            self.newest = u32::from_le_bytes([low, middle, high, NO_STEPS as u8]);
        }
        debug_assert!(self.newest >= NO_STEPS << 2);
        let step = Direction::from_low_bits(self.newest);
        self.newest >>= 2;
        Some(step)
    }
}

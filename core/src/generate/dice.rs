//! From random words to choices. A seed must give the same maze in every release, so no result here
//! may change.

use rand_core::Rng;

use crate::grid::{Capacity, SLOTS, Sides, Step};

/// Choices made in bounded time and 32-bit arithmetic, the same on every platform.
pub(crate) trait Dice: Rng {
    /// A number below `bound`, which is at most 65,536.
    #[inline]
    fn below(&mut self, bound: u32) -> u32 {
        debug_assert!(bound <= 1 << 16);
        // The top half of `word * bound`, without a 64-bit multiplication.
        let word = self.next_u32();
        ((word >> 16) * bound + (((word & 0xffff) * bound) >> 16)) >> 16
    }

    /// `true` this many times in 100.
    fn chance(&mut self, percent: u8) -> bool {
        self.below(100) < percent.into()
    }

    /// One of `sides`, which is not empty. Each pick uses a whole random word. Sharing a word among
    /// several picks would need a branch to refill it, which a processor often mispredicts.
    #[inline(always)]
    fn pick<C: Capacity>(&mut self, sides: Sides) -> &'static Step<C> {
        Step::in_slot(sides, ((self.next_u32() >> 4) * SLOTS) >> 28)
    }
}

impl<R: Rng> Dice for R {}

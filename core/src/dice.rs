//! From random words to choices. Seeds are a format: nothing here may change its values.

use rand_core::Rng;

use crate::sides::{SLOTS, Sides, Step};

/// Choices made in bounded time and 32-bit arithmetic, the same on every platform.
pub(crate) trait Dice: Rng {
    /// A number below `bound`, which is at most 65,536.
    #[inline]
    fn below(&mut self, bound: u32) -> u32 {
        // The top half of `word * bound`, without a 64-bit multiplication.
        let word = self.next_u32();
        ((word >> 16) * bound + (((word & 0xffff) * bound) >> 16)) >> 16
    }

    /// One of `sides`, which is not empty.
    #[inline(always)]
    fn pick(&mut self, sides: Sides) -> &'static Step {
        sides.in_slot(((self.next_u32() >> 4) * SLOTS) >> 28)
    }
}

impl<R: Rng> Dice for R {}

/// Makes six picks from each random word, for the carvers that make one at every cell.
#[derive(Clone, Debug, Default)]
pub(crate) struct Picker {
    /// A 28-bit fraction. Times [`SLOTS`], its whole part is a slot and the rest is kept. Each
    /// pick also adds two zeros at the low end, which count the picks made.
    fraction: u32,
}

impl Picker {
    /// One of `sides`, which is not empty.
    #[inline(always)]
    pub fn pick<R: Rng>(&mut self, rng: &mut R, sides: Sides) -> &'static Step {
        if self.fraction.trailing_zeros() >= 12 {
            self.fraction = fresh_fraction(rng);
        }
        let product = (self.fraction << 4 >> 4) * SLOTS;
        self.fraction = product;
        sides.in_slot(product >> 28)
    }
}

/// Out of line, so that the generator's state stays out of the carver's few registers.
#[inline(never)]
fn fresh_fraction<R: Rng>(rng: &mut R) -> u32 {
    rng.next_u32() >> 4 | 1
}

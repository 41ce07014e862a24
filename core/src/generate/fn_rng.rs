//! Any source of random words, as a generator.

use core::convert::Infallible;
use core::fmt;

use rand_core::{TryRng, utils};

/// Makes a generator of a closure that returns random words. All 32 bits of each word are used.
///
/// Use it for a hardware generator, and for any version of `rand` but 0.10. Without it, those give
/// the error "the trait `DerefMut` is not implemented". For a seed, use
/// [`SeedRng`](crate::SeedRng).
///
/// ```
/// use mazegen::{FnRng, Maze, Prim, Scratch, Settings};
/// # struct Hardware(u32);
/// # impl Hardware {
/// #     fn next_u32(&mut self) -> u32 {
/// #         self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
/// #         self.0
/// #     }
/// # }
/// # let mut hardware = Hardware(1);
///
/// let mut maze = Maze::new();
/// let rng = FnRng::new(|| hardware.next_u32());
/// maze.generate_with(Settings::new(20, 15), Prim, rng, &mut Scratch::new())?;
/// # Ok::<(), mazegen::GenerateError>(())
/// ```
#[derive(Clone)]
pub struct FnRng<F>(F);

impl<F: FnMut() -> u32> FnRng<F> {
    /// The closure is called once for each word that is needed.
    pub const fn new(next_word: F) -> Self {
        Self(next_word)
    }
}

impl<F: FnMut() -> u32> TryRng for FnRng<F> {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(self.0())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}

impl<F> fmt::Debug for FnRng<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("FnRng").finish_non_exhaustive()
    }
}

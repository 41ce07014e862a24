//! From a seed to random words. A seed must give the same maze in every release, so no result here
//! may change.

use core::convert::Infallible;

use rand_core::{SeedableRng, TryRng};
use rand_xorshift::XorShiftRng;

/// The generator behind seeds: Marsaglia's xorshift128. A seed gives the same words on every
/// platform and in every release. Not for secrets.
///
/// Its state cannot be read, and it cannot be made in a `const`. So a game that is saved keeps a
/// `u64` instead, and counts it up each time that it needs a generator:
///
/// ```
/// use mazegen::SeedRng;
///
/// struct Game {
///     seed: u64,
/// }
///
/// impl Game {
///     fn next_rng(&mut self) -> SeedRng {
///         self.seed = self.seed.wrapping_add(1);
///         SeedRng::new(self.seed)
///     }
/// }
///
/// let mut game = const { Game { seed: 42 } };
/// let saved = game.seed.to_le_bytes();
/// let mut restored = Game { seed: u64::from_le_bytes(saved) };
/// assert_eq!(restored.next_rng(), game.next_rng());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeedRng(XorShiftRng);

impl SeedRng {
    /// Any seed will do, 0 included, and neighbouring seeds give unrelated mazes.
    pub fn new(seed: u64) -> Self {
        // `seed_from_u64` could change with `rand_core`, and its 64-bit multiplication is a library
        // call on a Cortex-M0. Different seeds differ in the first two words of the state.
        let mut halves = (seed as u32, (seed >> 32) as u32);
        let mut state = [0; 16];
        let mut rest = state.as_mut_slice();
        let mut word = 0_u32;
        while let Some((bytes, after)) = rest.split_first_chunk_mut() {
            word = scramble(word.wrapping_add(0x9e37_79b9) ^ halves.0);
            *bytes = word.to_le_bytes();
            (rest, halves) = (after, (halves.1, halves.0));
        }
        Self(XorShiftRng::from_seed(state))
    }
}

/// A one-to-one mix in which each input bit affects every output bit (MurmurHash3's constants).
pub(crate) const fn scramble(word: u32) -> u32 {
    let word = (word ^ word >> 16).wrapping_mul(0x85eb_ca6b);
    let word = (word ^ word >> 13).wrapping_mul(0xc2b2_ae35);
    word ^ word >> 16
}

impl TryRng for SeedRng {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}

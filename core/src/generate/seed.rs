//! From a seed to random words. A seed must give the same maze in every release, so no result here
//! may change.

use core::convert::Infallible;

use rand_core::{Rng, SeedableRng, TryRng};
use rand_xorshift::XorShiftRng;

/// The generator behind seeds: Marsaglia's xorshift128. A seed gives the same words on every
/// platform and in every release. Not for secrets.
///
/// It cannot be made in a `const`, so a `static` game keeps an `Option<SeedRng>`.
///
/// ```
/// use mazegen::SeedRng;
///
/// let mut rng = SeedRng::new(42);
/// let damage = 1 + rng.below(6);
/// let mut restored = SeedRng::from_bytes(rng.to_bytes());
/// assert_eq!(restored.below(1000), rng.below(1000));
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
        Self::from_bytes(state)
    }

    /// A random number from 0 to `bound - 1`, or 0 if the bound is 0. It takes one word, so with a
    /// bound in the millions some numbers are measurably likelier than others.
    pub fn below(&mut self, bound: u32) -> u32 {
        // `Dice::below` avoids the 64-bit multiplication, but takes no bound over 65,536.
        ((u64::from(self.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// The state, for a saved game. Every later release reads it.
    pub fn to_bytes(&self) -> [u8; 16] {
        // `rand_xorshift` hides its state, but that is its last four words. So a copy draws four
        // words, and those four steps are then undone.
        let mut copy = self.clone();
        let mut words = [(); 4].map(|()| copy.next_u32());
        for _ in 0..4 {
            let [x, y, z, w] = words;
            let mixed = w ^ z ^ z >> 19;
            let mixed = mixed ^ mixed >> 8 ^ mixed >> 16 ^ mixed >> 24;
            words = [mixed ^ mixed << 11 ^ mixed << 22, x, y, z];
        }
        let mut bytes = [0; 16];
        for (bytes, word) in bytes.as_chunks_mut().0.iter_mut().zip(words) {
            *bytes = word.to_le_bytes();
        }
        bytes
    }

    /// The generator that gave these [bytes](Self::to_bytes). Any other bytes give one too.
    #[inline]
    pub fn from_bytes(bytes: [u8; 16]) -> Self {
        Self(XorShiftRng::from_seed(bytes))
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

//! A user gives a seed as a number, or asks for a random one.

use derive_more::{Display, From};

use crate::io::text;

/// A seed keeps its sign, so that a negative seed is shown as it was given.
#[derive(Clone, Copy, Debug, Display, From, PartialEq, serde::Serialize)]
#[from(u64)]
pub struct Seed(i128);

/// This is the value of `SEED` or `--seed`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeedChoice {
    Random,
    Fixed(Seed),
}

impl SeedChoice {
    pub const EXPECTED: &str =
        "an integer from -9223372036854775808 to 18446744073709551615, or None";

    pub fn parse(text: &str) -> Option<Self> {
        if ["none", "random"].iter().any(|word| text.eq_ignore_ascii_case(word)) {
            return Some(Self::Random);
        }
        let in_range = |number: &i128| (i64::MIN.into()..=u64::MAX.into()).contains(number);
        text::integer(text).filter(in_range).map(|number| Self::Fixed(Seed(number)))
    }
}

impl Seed {
    pub fn bits(self) -> u64 {
        self.0 as u64
    }

    /// Returns the seed of the next maze. The sequence has all 2^32 values before it repeats.
    pub fn next(self) -> Self {
        let folded = (self.bits() ^ self.bits() >> 32) as u32;
        Self(folded.wrapping_mul(1_664_525).wrapping_add(1_013_904_223).into())
    }
}

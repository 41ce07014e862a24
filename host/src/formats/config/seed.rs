//! Seeds as users write them.

use std::fmt;

use crate::io::{Failure, Result, text};

/// Keeps its sign, so that a negative seed is shown as it was given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seed(i128);

/// The value of `SEED` or `--seed`.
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

    /// The seeds that we choose have 32 bits, to be short enough to type.
    pub fn draw(self) -> Result<Seed> {
        match self {
            Self::Fixed(seed) => Ok(seed),
            Self::Random => getrandom::u32()
                .map(|number| Seed(number.into()))
                .map_err(|error| Failure::Error(format!("cannot draw a random seed: {error}"))),
        }
    }
}

impl Seed {
    pub fn bits(self) -> u64 {
        self.0 as u64
    }

    pub fn as_given(self) -> i128 {
        self.0
    }

    /// The seed of the next maze. This congruence visits all 2^32 values before it repeats.
    pub fn next(self) -> Self {
        let folded = (self.bits() ^ self.bits() >> 32) as u32;
        Self(folded.wrapping_mul(1_664_525).wrapping_add(1_013_904_223).into())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

//! How hard a puzzle is.

use std::ops::RangeInclusive;

use derive_more::Display;

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
#[display(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// Grades a sheet by the steps of its answer.
    pub fn of_steps(steps: usize) -> Self {
        match steps {
            ..90 => Self::Easy,
            90..200 => Self::Medium,
            200.. => Self::Hard,
        }
    }

    /// A sheet that was asked for in this grade may have an answer of so many steps. The ranges
    /// overlap, as those of the plain sheets and the built-in shapes do.
    pub fn steps(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 0..=110,
            Self::Medium => 70..=220,
            Self::Hard => 150..=usize::MAX,
        }
    }
}

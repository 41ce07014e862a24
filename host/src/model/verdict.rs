//! The verdict says which kind of maze a file holds, or that it is invalid.

use derive_more::Display;
use mazegen::Kind;

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    #[display("perfect maze")]
    Perfect,
    #[display("Pac-Man board")]
    PacMan,
    /// The maze is valid but not perfect, and the rules of a board do not apply.
    #[display("imperfect maze")]
    Imperfect,
    #[display("invalid maze")]
    Invalid,
}

impl Verdict {
    /// Scripts match these words.
    pub fn word(self) -> &'static str {
        match self {
            Self::Perfect => "perfect",
            Self::PacMan => "pacman",
            Self::Imperfect => "imperfect",
            Self::Invalid => "invalid",
        }
    }
}

impl From<Kind> for Verdict {
    fn from(kind: Kind) -> Self {
        if kind == Kind::Perfect { Self::Perfect } else { Self::PacMan }
    }
}

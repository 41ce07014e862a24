//! The verdict says which kind of maze a file holds, or that it is invalid.

use std::fmt;

use mazegen::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Perfect,
    PacMan,
    /// The maze is valid but not perfect, and the rules of a board do not apply.
    Imperfect,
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

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Perfect => "perfect maze",
            Self::PacMan => "Pac-Man board",
            Self::Imperfect => "imperfect maze",
            Self::Invalid => "invalid maze",
        })
    }
}

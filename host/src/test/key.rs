//! The test types these keys into a program.

use std::fmt::{self, Display};

use crate::io::quote;

const NONSENSE: &str = "xyzzy";

#[derive(Clone, PartialEq)]
pub enum Key {
    Enter,
    /// The text is followed by Enter.
    Line(String),
    /// This line means nothing to any menu.
    Nonsense,
    EndOfInput,
    Interrupt,
}

impl Key {
    pub fn bytes(&self) -> Vec<u8> {
        match self {
            Self::Enter => b"\r".to_vec(),
            Self::Line(text) => format!("{text}\r").into_bytes(),
            Self::Nonsense => format!("{NONSENSE}\r").into_bytes(),
            Self::EndOfInput => b"\x04".to_vec(),
            Self::Interrupt => b"\x03".to_vec(),
        }
    }
}

impl Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Enter => f.write_str("Enter"),
            Self::Line(text) => f.write_str(&quote(text)),
            Self::Nonsense => f.write_str(&quote(NONSENSE)),
            Self::EndOfInput => f.write_str("Ctrl-D"),
            Self::Interrupt => f.write_str("Ctrl-C"),
        }
    }
}

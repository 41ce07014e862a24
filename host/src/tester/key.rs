//! The test types these keys into a program.

use derive_more::Display;

use crate::io::quote;

const NONSENSE: &str = "xyzzy";

#[derive(Clone, Display, PartialEq)]
pub enum Key {
    #[display("Enter")]
    Enter,
    /// The text is followed by Enter.
    #[display("{}", quote(_0))]
    Line(String),
    /// This line means nothing to any menu.
    #[display("{}", quote(NONSENSE))]
    Nonsense,
    #[display("Ctrl-D")]
    EndOfInput,
    #[display("Ctrl-C")]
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

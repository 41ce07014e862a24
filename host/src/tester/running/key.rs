//! The test types these keys into a program.

use derive_more::Display;

use crate::io::quote;

#[derive(Clone, Display, PartialEq)]
pub enum Key {
    #[display("Enter")]
    Enter,
    /// Enter follows the text if the program reads whole lines.
    #[display("{}", quote(_0))]
    Text(String),
    #[display("Ctrl-D")]
    EndOfInput,
    #[display("Ctrl-C")]
    Interrupt,
}

impl Key {
    /// This text means nothing to any menu.
    pub fn nonsense() -> Self {
        Self::Text("xyzzy".to_owned())
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Enter => "\r",
            Self::Text(text) => text,
            Self::EndOfInput => "\x04",
            Self::Interrupt => "\x03",
        }
    }
}

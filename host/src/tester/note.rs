//! A note reports what is a matter of reading the exercise. It does not fail its case.

use std::mem::discriminant;

use derive_more::Display;

use super::case::Excuse;
use crate::check;
use crate::io::quote;

#[derive(Clone, Display)]
pub enum Note {
    #[display("{_0}")]
    ClosedCells(check::Note),
    #[display(
        "the footer has {}, where the exercise shows plain x,y; --check --strict fails it",
        quote(_0)
    )]
    OddEnd(String),
    #[display("the program refused {}", describe_refusal(*_0))]
    Refused(Excuse),
    #[display("it wrote a good file, but exited with {_0}")]
    ExitCode(i32),
    #[display("Ctrl-C prints a traceback, which an evaluator may count as a crash")]
    TracebackOnCtrlC,
    #[display(
        "SEED=0 does not repeat its maze. If you did not mean that: `if seed:` is false for 0"
    )]
    RandomForZero,
    #[display("a wrong input ends the program, which an evaluator may count as an unexpected end")]
    EndsOnWrongInput,
    #[display("the 42 is left out, and the message that the exercise demands was not seen")]
    NoFortyTwoMessage,
    #[display("the Makefile does not have {_0}, which the exercise gives for its lint rule")]
    NoLintWord(&'static str),
}

impl Note {
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Refused(this), Self::Refused(other)) => this == other,
            _ => discriminant(self) == discriminant(other),
        }
    }

    /// Returns whether the program's last lines help to understand the note.
    pub fn needs_last_lines(&self) -> bool {
        matches!(self, Self::Refused(_) | Self::ExitCode(_))
    }
}

fn describe_refusal(excuse: Excuse) -> &'static str {
    match excuse {
        Excuse::OwnConfig => "your configuration",
        Excuse::OtherName => "a configuration with another name, which an evaluator may try",
        Excuse::TooSmall => {
            "a small size; an evaluator may expect a message and a maze without the 42"
        }
        Excuse::Large => "this size, and the exercise sets no limit",
        Excuse::Seed => "this SEED, or the lack of one; the exercise's example has none",
        Excuse::LowerCase => "keys in lower case, which the evaluation sheet allows",
        Excuse::EndOnFortyTwo => "an end on its 42",
        Excuse::MissingFolder => "a file in a missing folder",
    }
}

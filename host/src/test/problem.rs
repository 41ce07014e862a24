//! The reasons why a case fails.

use std::fmt::{self, Display};
use std::mem::discriminant;
use std::path::PathBuf;
use std::time::Duration;

use crate::io::{InputError, show_path};
use crate::model::{Fault, Rule};

pub enum Problem {
    Crash(Crash),
    Timeout {
        after: Duration,
        is_bad_case: bool,
        sign: TimeoutSign,
    },
    CannotStart,
    NoMaze,
    /// The program wrote this file instead of its `OUTPUT_FILE`.
    WrongFile(PathBuf),
    AcceptedBadConfig,
    Silent,
    Seed(SeedProblem),
    Unreadable(InputError),
    Fault(Fault),
}

#[derive(Clone, PartialEq)]
pub enum Crash {
    /// It holds the name of Python's exception, if there is one.
    Traceback(Option<String>),
    Signal(String),
}

/// What was seen of a program when its time ran out.
#[derive(Clone, Copy, PartialEq)]
pub enum TimeoutSign {
    StillPrinting,
    UnfinishedFile,
    Nothing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SeedProblem {
    NotRepeated,
    NoEffect,
}

/// Scripts match these names.
#[derive(Clone, Copy, PartialEq)]
pub enum RuleName {
    Crash,
    Timeout,
    NoOutput,
    AcceptedBadConfig,
    Silent,
    Seed,
    File(Rule),
}

impl Problem {
    pub fn rule(&self) -> RuleName {
        match self {
            Self::Crash(_) => RuleName::Crash,
            Self::Timeout { .. } => RuleName::Timeout,
            Self::CannotStart | Self::NoMaze | Self::WrongFile(_) => RuleName::NoOutput,
            Self::AcceptedBadConfig => RuleName::AcceptedBadConfig,
            Self::Silent => RuleName::Silent,
            Self::Seed(_) => RuleName::Seed,
            Self::Unreadable(_) => RuleName::File(Rule::Format),
            Self::Fault(fault) => RuleName::File(fault.rule),
        }
    }

    /// If it is not in the file, the program's last lines are the evidence.
    pub fn is_in_file(&self) -> bool {
        matches!(self, Self::Seed(_) | Self::Unreadable(_) | Self::Fault(_))
    }

    /// Returns whether one bug probably explains both problems.
    pub fn has_same_cause(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Crash(this), Self::Crash(other)) => this == other,
            (Self::Fault(this), Self::Fault(other)) => {
                this.rule == other.rule
                    && (this.rule != Rule::Format || this.problem() == other.problem())
            }
            _ => discriminant(self) == discriminant(other),
        }
    }

    /// Returns the word that tells this cause from others with the same rule.
    pub fn detail(&self) -> Option<&str> {
        match self {
            Self::Crash(Crash::Traceback(name)) => name.as_deref(),
            Self::Crash(Crash::Signal(name)) => Some(name),
            Self::Unreadable(_) => Some("unreadable"),
            _ => None,
        }
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crash(Crash::Traceback(_)) => f.write_str("it printed a traceback"),
            Self::Crash(Crash::Signal(name)) => write!(f, "it was ended by {name}"),
            Self::Timeout { after, is_bad_case, sign } => {
                let lack = if *is_bad_case { "no answer" } else { "no complete maze file" };
                let advice = match sign {
                    TimeoutSign::StillPrinting => {
                        "it was still printing, so an animation may need a larger --timeout"
                    }
                    TimeoutSign::UnfinishedFile => "the file lacks the entry, the exit or the path",
                    TimeoutSign::Nothing => {
                        "it may be stuck, or waiting for a key, which it never gets"
                    }
                };
                write!(f, "it gave {lack} after {after:?}; {advice}")
            }
            Self::CannotStart => f.write_str("it could not start"),
            Self::NoMaze => f.write_str(
                "it wrote no maze for a good configuration. If a key of your own does not suit \
                 this size or kind, test with a configuration without it",
            ),
            Self::WrongFile(path) => {
                write!(f, "it wrote {}, not the OUTPUT_FILE that it was given", show_path(path))
            }
            Self::AcceptedBadConfig => f.write_str("it wrote a maze file for a bad configuration"),
            Self::Silent => f.write_str("it gave no message for a bad configuration"),
            Self::Seed(SeedProblem::NotRepeated) => {
                f.write_str("one seed gave two different files")
            }
            Self::Seed(SeedProblem::NoEffect) => {
                f.write_str("this seed and the one before it gave the same file")
            }
            Self::Unreadable(error) => f.write_str(&error.in_file("the maze file")),
            Self::Fault(fault) => f.write_str(&fault.problem()),
        }
    }
}

impl Display for RuleName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::NoOutput => "no_output",
            Self::AcceptedBadConfig => "accepted_bad_config",
            Self::Silent => "silent",
            Self::Seed => "seed",
            Self::File(rule) => return rule.fmt(f),
        })
    }
}

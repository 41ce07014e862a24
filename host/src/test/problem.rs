//! A problem is a reason why a case fails.

use std::fmt::{self, Display};
use std::mem::discriminant;
use std::path::PathBuf;
use std::time::Duration;

use super::key::Key;
use crate::io::{InputError, quote, show_path};
use crate::model::{Fault, FaultKind, Rule};

const SEND_ADVICE: &str =
    "Give each answer that leads to the file with --send, such as the number of Generate or Quit";

pub enum Problem {
    /// The keys were typed while there was no file.
    Crash {
        crash: Crash,
        keys: Vec<Key>,
    },
    CrashInMenu {
        crash: Crash,
        keys: Vec<Key>,
        last_lines: Vec<String>,
    },
    Timeout {
        after: Duration,
        expects_error: bool,
        sign: TimeoutSign,
    },
    WaitsForKey {
        has_blank_file: bool,
    },
    EndsAfterEnter,
    CannotStart,
    RecursionLimit,
    RejectsComment,
    /// The program's last line names this key of the student's own.
    NoMaze {
        own_key: Option<String>,
    },
    /// The program wrote this file instead of its `OUTPUT_FILE`.
    MisplacedMaze(PathBuf),
    /// The program wrote this file, and at a size that it was not given.
    IgnoresConfig(PathBuf),
    AcceptedBadConfig,
    Silent,
    Seed(SeedProblem),
    Unreadable(InputError),
    Fault(Fault),
}

#[derive(Clone, PartialEq)]
pub enum Crash {
    /// The text is the name of Python's exception, if there is one.
    Traceback(Option<String>),
    Signal(String),
}

/// Says what the test saw of a program when its time ran out.
#[derive(Clone, Copy, PartialEq)]
pub enum TimeoutSign {
    StillPrinting,
    UnfinishedFile,
    Nothing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SeedProblem {
    NotRepeated,
    ZeroNotRepeated,
    NoEffect,
    NotRandom,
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
            Self::Crash { .. } | Self::CrashInMenu { .. } => RuleName::Crash,
            Self::Timeout { .. } | Self::WaitsForKey { .. } => RuleName::Timeout,
            Self::EndsAfterEnter | Self::CannotStart | Self::NoMaze { .. } => RuleName::NoOutput,
            Self::RecursionLimit | Self::RejectsComment => RuleName::NoOutput,
            Self::MisplacedMaze(_) | Self::IgnoresConfig(_) => RuleName::NoOutput,
            Self::AcceptedBadConfig => RuleName::AcceptedBadConfig,
            Self::Silent => RuleName::Silent,
            Self::Seed(_) => RuleName::Seed,
            Self::Unreadable(_) => RuleName::File(Rule::Format),
            Self::Fault(fault) => RuleName::File(fault.rule),
        }
    }

    /// Returns the printed lines that show the problem. A problem in the file needs none.
    pub fn evidence<'a>(&'a self, last_lines: &'a [String]) -> &'a [String] {
        match self {
            Self::CrashInMenu { last_lines, .. } => last_lines,
            Self::Seed(_) | Self::Unreadable(_) | Self::Fault(_) => &[],
            Self::MisplacedMaze(_) | Self::AcceptedBadConfig => &[],
            _ => last_lines,
        }
    }

    /// Returns whether one bug probably explains both problems.
    pub fn has_same_cause(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Crash { crash: this, .. }, Self::Crash { crash: other, .. })
            | (Self::CrashInMenu { crash: this, .. }, Self::CrashInMenu { crash: other, .. }) => {
                this == other
            }
            (Self::Seed(this), Self::Seed(other)) => this == other,
            (Self::Fault(this), Self::Fault(other)) => {
                let stands_alone =
                    |it: &Fault| it.rule == Rule::Format || it.kind == FaultKind::PathMissing;
                if stands_alone(this) || stands_alone(other) {
                    this.kind == other.kind
                } else {
                    this.rule == other.rule
                }
            }
            _ => discriminant(self) == discriminant(other),
        }
    }

    /// Returns the word that tells this cause from others with the same rule.
    pub fn detail(&self) -> Option<&str> {
        match self {
            Self::Crash { crash, .. } | Self::CrashInMenu { crash, .. } => match crash {
                Crash::Traceback(name) => name.as_deref(),
                Crash::Signal(name) => Some(name),
            },
            Self::Unreadable(_) => Some("unreadable"),
            _ => None,
        }
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |keys: &[Key]| Vec::from_iter(keys.iter().map(Key::to_string)).join(", ");
        match self {
            Self::Crash { crash, keys } if keys.is_empty() => crash.fmt(f),
            Self::Crash { crash, keys } if keys.contains(&Key::Enter) => {
                write!(
                    f,
                    "{crash} after {}. If it has a menu first, answer it with --send",
                    list(keys)
                )
            }
            Self::Crash { crash, keys } | Self::CrashInMenu { crash, keys, .. } => {
                write!(f, "{crash} after the test typed {}", list(keys))
            }
            Self::Timeout { after, expects_error, sign } => {
                let lack = if *expects_error { "no answer" } else { "no complete maze file" };
                let advice = match sign {
                    TimeoutSign::StillPrinting => {
                        "it was still printing. An animation may need a larger --timeout, and an \
                         animated menu needs --send"
                    }
                    TimeoutSign::UnfinishedFile => "the file lacks the entry, the exit or the path",
                    TimeoutSign::Nothing => "it may be stuck, or need a larger --timeout",
                };
                write!(f, "it gave {lack} after {after:?}; {advice}")
            }
            Self::WaitsForKey { has_blank_file: true } => {
                write!(
                    f,
                    "it is waiting for a key, and its file is still empty; was the file closed? \
                     {SEND_ADVICE}"
                )
            }
            Self::WaitsForKey { .. } => {
                write!(
                    f,
                    "it is waiting for a key before it writes the maze, and Enter did not help. \
                     {SEND_ADVICE}"
                )
            }
            Self::EndsAfterEnter => {
                write!(f, "it waited for a key, got Enter, and ended with no maze. {SEND_ADVICE}")
            }
            Self::CannotStart => f.write_str("it could not start"),
            Self::RecursionLimit => f.write_str(
                "it hit Python's recursion limit; keep the cells to visit in a list, or refuse the \
                 size with a message of your own",
            ),
            Self::RejectsComment => {
                f.write_str("it wrote no maze, but it must ignore a line that starts with #")
            }
            Self::NoMaze { own_key: None } => {
                f.write_str("it wrote no maze for a good configuration")
            }
            Self::NoMaze { own_key: Some(key) } => write!(
                f,
                "it wrote no maze, and its message names your key {}. Each key of your own must \
                 suit every size and kind",
                quote(key)
            ),
            Self::MisplacedMaze(path) if path.parent().is_some_and(|it| it.as_os_str() != "") => {
                write!(
                    f,
                    "it wrote the maze in another folder, as {}; OUTPUT_FILE is relative to the \
                     current one",
                    show_path(path)
                )
            }
            Self::MisplacedMaze(path) => {
                write!(f, "it wrote {}, not the OUTPUT_FILE that it was given", show_path(path))
            }
            Self::IgnoresConfig(path) => write!(
                f,
                "it wrote {} at one size whatever it was given, so it does not read the \
                 configuration that is its last argument. `make run` does not pass that on: test \
                 -- python3 a_maze_ing.py",
                show_path(path)
            ),
            Self::AcceptedBadConfig => f.write_str("it wrote a maze file for a bad configuration"),
            Self::Silent => f.write_str("it gave no message for a bad configuration"),
            Self::Seed(problem) => f.write_str(match problem {
                SeedProblem::NotRepeated => "one seed gave two different files",
                SeedProblem::ZeroNotRepeated => {
                    "SEED=0 gave two different files; in Python, `if seed:` is false for 0"
                }
                SeedProblem::NoEffect => "this seed and the one before it gave the same file",
                SeedProblem::NotRandom => {
                    "with no seed, three runs gave the same file, but the maze must be random"
                }
            }),
            Self::Unreadable(error) => f.write_str(&error.in_file("the maze file")),
            Self::Fault(fault) => f.write_str(&fault.problem()),
        }
    }
}

impl Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Traceback(_) => f.write_str("it printed a traceback"),
            Self::Signal(name) => write!(f, "it was ended by {name}"),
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

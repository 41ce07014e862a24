//! A problem is a reason why a case fails.

use std::mem::discriminant;
use std::path::{Path, PathBuf};
use std::time::Duration;

use derive_more::Display;
use itertools::Itertools;

use super::key::Key;
use crate::io::{InputError, quote, show_path};
use crate::model::{Fault, FaultKind, Rule};

const SEND_ADVICE: &str =
    "Give each answer that leads to the file with --send, such as the number of Generate or Quit";

#[derive(Display)]
pub enum Problem {
    /// The keys were typed while there was no file.
    #[display("{}", describe_crash(crash, keys))]
    Crash { crash: Crash, keys: Vec<Key> },
    #[display("{crash} after the test typed {}", keys.iter().join(", "))]
    CrashInMenu { crash: Crash, keys: Vec<Key>, last_lines: Vec<String> },
    #[display(
        "it gave {} after {after:?}; {sign}",
        if *expects_error { "no answer" } else { "no complete maze file" }
    )]
    Timeout { after: Duration, expects_error: bool, sign: TimeoutSign },
    #[display("{} {SEND_ADVICE}", describe_wait(*has_blank_file))]
    WaitsForKey { has_blank_file: bool },
    #[display("it waited for a key, got Enter, and ended with no maze. {SEND_ADVICE}")]
    EndsAfterEnter,
    #[display("it could not start")]
    CannotStart,
    #[display(
        "it hit Python's recursion limit; keep the cells to visit in a list, or refuse the \
         size with a message of your own"
    )]
    RecursionLimit,
    #[display("it wrote no maze, but it must ignore a line that starts with #")]
    RejectsComment,
    /// The program's last line names this key of the student's own.
    #[display("{}", describe_no_maze(own_key.as_deref()))]
    NoMaze { own_key: Option<String> },
    /// The program wrote this file instead of its `OUTPUT_FILE`.
    #[display("{}", describe_misplaced_maze(_0))]
    MisplacedMaze(PathBuf),
    /// The program wrote this file, and at a size that it was not given.
    #[display(
        "it wrote {} at one size whatever it was given, so it does not read the \
         configuration that is its last argument. `make run` does not pass that on: test \
         -- python3 a_maze_ing.py",
        show_path(_0)
    )]
    IgnoresConfig(PathBuf),
    #[display("it wrote a maze file for a bad configuration")]
    AcceptedBadConfig,
    #[display("it gave no message for a bad configuration")]
    Silent,
    #[display("{_0}")]
    Seed(SeedProblem),
    #[display("{}", _0.in_file("the maze file"))]
    Unreadable(InputError),
    #[display("{}", _0.problem())]
    Fault(Fault),
}

#[derive(Clone, Display, PartialEq)]
pub enum Crash {
    /// The text is the name of Python's exception, if there is one.
    #[display("it printed a traceback")]
    Traceback(Option<String>),
    #[display("it was ended by {_0}")]
    Signal(String),
}

/// Says what the test saw of a program when its time ran out.
#[derive(Clone, Copy, Display, PartialEq)]
pub enum TimeoutSign {
    #[display(
        "it was still printing. An animation may need a larger --timeout, and an \
         animated menu needs --send"
    )]
    StillPrinting,
    #[display("the file lacks the entry, the exit or the path")]
    UnfinishedFile,
    #[display("it may be stuck, or need a larger --timeout")]
    Nothing,
}

#[derive(Clone, Copy, Display, PartialEq)]
pub enum SeedProblem {
    #[display("one seed gave two different files")]
    NotRepeated,
    #[display("SEED=0 gave two different files; in Python, `if seed:` is false for 0")]
    ZeroNotRepeated,
    #[display("this seed and the one before it gave the same file")]
    NoEffect,
    #[display("with no seed, three runs gave the same file, but the maze must be random")]
    NotRandom,
}

/// Scripts match these names.
#[derive(Clone, Copy, Display, PartialEq)]
#[display(rename_all = "snake_case")]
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
            Self::Fault(fault) => RuleName::File(fault.rule()),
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
                    |it: &Fault| it.rule() == Rule::Format || it.kind == FaultKind::PathMissing;
                if stands_alone(this) || stands_alone(other) {
                    this.kind == other.kind
                } else {
                    this.rule() == other.rule()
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

fn describe_crash(crash: &Crash, keys: &[Key]) -> String {
    let list = keys.iter().join(", ");
    if keys.is_empty() {
        crash.to_string()
    } else if keys.contains(&Key::Enter) {
        format!("{crash} after {list}. If it has a menu first, answer it with --send")
    } else {
        format!("{crash} after the test typed {list}")
    }
}

fn describe_wait(has_blank_file: bool) -> &'static str {
    if has_blank_file {
        "it is waiting for a key, and its file is still empty; was the file closed?"
    } else {
        "it is waiting for a key before it writes the maze, and Enter did not help."
    }
}

fn describe_no_maze(own_key: Option<&str>) -> String {
    match own_key.map(quote) {
        None => "it wrote no maze for a good configuration".to_owned(),
        Some(key) => format!(
            "it wrote no maze, and its message names your key {key}. Each key of your own must \
             suit every size and kind"
        ),
    }
}

fn describe_misplaced_maze(path: &Path) -> String {
    let name = show_path(path);
    if path.parent().is_none_or(|folder| folder.as_os_str().is_empty()) {
        return format!("it wrote {name}, not the OUTPUT_FILE that it was given");
    }
    format!(
        "it wrote the maze in another folder, as {name}; OUTPUT_FILE is relative to the current one"
    )
}

//! A problem is a reason why a case fails.

use std::mem::discriminant;
use std::path::PathBuf;
use std::time::Duration;

use derive_more::Display;
use itertools::Itertools;

use super::menu::Task;
use super::running::{Crash, Key};
use crate::io::{InputError, count, show_path};
use crate::model::{Fault, FaultKind, Rule};

pub const LICENSE: &str = "LICENSE.md";

#[derive(Clone, Display)]
pub enum Problem {
    #[display("{crash}{}", after(keys))]
    Crash { crash: Crash, keys: Vec<Key> },
    #[display(
        "it was still computing after {_0:?}, with no maze file and no error, although its \
         first maze was quick"
    )]
    Timeout(Duration),
    #[display(
        "it hit Python's recursion limit; keep the cells to visit in a list, or refuse the \
         size with a message of your own"
    )]
    RecursionLimit,
    #[display("it wrote no maze for a good configuration")]
    NoMaze,
    #[display("it wrote {}, not the OUTPUT_FILE that it was given", show_path(_0))]
    MisplacedMaze(PathBuf),
    #[display("it read {}, not the configuration that was its last argument", show_path(_0))]
    IgnoresArgument(PathBuf),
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
    #[display("the maze has only {}, too few to spell 42", count(*_0, "closed cell"))]
    TooFewClosedCells(usize),
    #[display("the 42 has {found} cells, but {whole} in the same maze with PERFECT=True")]
    BrokenFortyTwo { found: usize, whole: usize },
    #[display("it ended without reading a key, but the exercise demands a display with a menu")]
    NoMenu,
    #[display("it drew no maze, at its start or after any key")]
    NoDisplay,
    #[display("a choice that the menu offers ended it with the exit code {code}{}", after(keys))]
    ActionFails { code: i32, keys: Vec<Key> },
    #[display("{}{}", task.failure(), after(keys))]
    NoEffect { task: Task, keys: Vec<Key> },
    #[display("the project lacks {_0}")]
    MissingFile(&'static str),
    #[display("the Makefile lacks these rules: {_0}")]
    MissingRules(String),
    #[display(
        "its first line must be in italics, and read: This project has been created as part \
         of the 42 curriculum by <login1>, <login2>"
    )]
    FirstLine,
    #[display("it lacks these sections: {_0}")]
    MissingSections(String),
    #[display("{tool} has {}", count(*findings, "finding"))]
    Lint { tool: &'static str, findings: usize },
    #[display("the mazegen package does not work outside the project")]
    BrokenPackage,
}

#[derive(Clone, Copy, Display, PartialEq)]
pub enum SeedProblem {
    #[display("one seed gave two different files")]
    NotRepeated,
    #[display("SEED=0 gave two different files")]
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
    Menu,
    MissingFile,
    Makefile,
    Readme,
    Lint,
    Package,
    File(Rule),
}

impl Problem {
    pub fn rule(&self) -> RuleName {
        match self {
            Self::Crash { .. } | Self::ActionFails { .. } => RuleName::Crash,
            Self::Timeout(_) => RuleName::Timeout,
            Self::NoMaze | Self::RecursionLimit => RuleName::NoOutput,
            Self::MisplacedMaze(_) | Self::IgnoresArgument(_) => RuleName::NoOutput,
            Self::AcceptedBadConfig => RuleName::AcceptedBadConfig,
            Self::Silent => RuleName::Silent,
            Self::Seed(_) => RuleName::Seed,
            Self::Unreadable(_) => RuleName::File(Rule::Format),
            Self::Fault(fault) => RuleName::File(fault.rule()),
            Self::TooFewClosedCells(_) | Self::BrokenFortyTwo { .. } => {
                RuleName::File(Rule::Pattern)
            }
            Self::NoMenu | Self::NoDisplay | Self::NoEffect { .. } => RuleName::Menu,
            Self::MissingFile(_) => RuleName::MissingFile,
            Self::MissingRules(_) => RuleName::Makefile,
            Self::FirstLine | Self::MissingSections(_) => RuleName::Readme,
            Self::Lint { .. } => RuleName::Lint,
            Self::BrokenPackage => RuleName::Package,
        }
    }

    /// Returns whether `--rules classic` would lift it.
    pub fn is_only_in_version_2_2(&self) -> bool {
        matches!(self, Self::MissingFile(LICENSE))
            || matches!(self, Self::Fault(fault) if fault.rule().is_only_for_boards())
    }

    /// Returns whether the last printed lines help to understand it.
    pub fn needs_last_lines(&self) -> bool {
        use RuleName::{Crash, Lint, Package, Timeout};
        matches!(self.rule(), Crash | Timeout | Lint | Package)
            || matches!(self, Self::NoMaze | Self::RecursionLimit | Self::NoMenu)
    }

    /// Returns whether one bug probably explains both problems.
    pub fn has_same_cause(&self, other: &Self) -> bool {
        match (self, other) {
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
            (Self::Crash { keys, .. }, Self::Crash { keys: others, .. })
                if keys.is_empty() != others.is_empty() =>
            {
                false
            }
            _ => discriminant(self) == discriminant(other) && self.detail() == other.detail(),
        }
    }

    /// Returns the words that tell this cause from others with the same rule.
    pub fn detail(&self) -> Option<String> {
        let words = match self {
            Self::Crash { crash: Crash::Traceback(name), .. } => name.as_deref()?,
            Self::Crash { crash: Crash::Signal(name), .. } => name,
            Self::MissingFile(name) | Self::Lint { tool: name, .. } => name,
            Self::NoEffect { task, .. } => task.name(),
            Self::Unreadable(_) => "unreadable",
            Self::IgnoresArgument(_) => "its argument is ignored",
            Self::MisplacedMaze(_) => "OUTPUT_FILE is ignored",
            Self::Fault(fault) if fault.rule() == Rule::Format => &fault.kind.to_string(),
            _ => return None,
        };
        Some(words.to_owned())
    }
}

fn after(keys: &[Key]) -> String {
    let typed = format!(" after the test typed {}", keys.iter().join(", "));
    if keys.is_empty() { String::new() } else { typed }
}

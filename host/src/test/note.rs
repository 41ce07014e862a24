//! What is reported about a case without failing it.

use std::fmt::{self, Display};
use std::mem::discriminant;
use std::path::PathBuf;

use super::case::Excuse;
use super::long_waits::MOST_LONG_WAITS;
use crate::io::{count, quote, show_path};
use crate::model::Fault;

const NAMED_FILES: usize = 10;
const QUOTED_LINES: usize = 3;

#[derive(Clone)]
pub enum Note {
    NotABoard(Fault),
    ClosedCells(String),
    /// It holds the line of the footer.
    OddEnd(String),
    TooLargeToJudge,
    Refused(Excuse),
    ExitCode {
        code: i32,
        last_lines: Vec<String>,
    },
    TracebackOnCtrlC,
    NoFortyTwoMessage,
    NoDisplay,
    ChangedFiles(Vec<PathBuf>),
    MissingFiles(Vec<&'static str>),
}

/// The reason why a case was not run, or could not be judged.
#[derive(Clone, Copy, PartialEq)]
pub enum Skip {
    NoEarlierMaze,
    NoFortyTwo,
    NoSeedKey,
    NothingToCompare,
    NoMenu,
    KeysUnread,
    TooSlow,
    RepeatsLongWait,
}

impl Note {
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Refused(this), Self::Refused(other)) => this == other,
            _ => discriminant(self) == discriminant(other),
        }
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotABoard(fault) => {
                return write!(
                    f,
                    "a PERFECT=False maze is not a Pac-Man board ({}). Version 2.2 of the exercise \
                     needs one; --rules pacman makes this a failure",
                    fault.problem()
                );
            }
            Self::ClosedCells(text) => text,
            Self::OddEnd(line) => {
                return write!(
                    f,
                    "the footer has {}, where the exercise shows plain x,y; --check --strict fails it",
                    quote(line)
                );
            }
            Self::TooLargeToJudge => "the maze was not judged, because a side is over 100 cells",
            Self::Refused(Excuse::OwnConfig) => {
                "the program refused your configuration; check its values, and that no end is on the 42"
            }
            Self::Refused(Excuse::TooSmall) => {
                "the program refused a small size; an evaluator may expect a message and a maze without the 42"
            }
            Self::Refused(Excuse::Large) => "the program refused this size, and the exercise sets no limit",
            Self::Refused(_) => {
                "the program refused this SEED, or the lack of one; the exercise's example has none"
            }
            Self::ExitCode { code, last_lines } => {
                let last = &last_lines[last_lines.len().saturating_sub(QUOTED_LINES)..];
                let last = if last.is_empty() { "nothing".to_owned() } else { last.join(" | ") };
                return write!(f, "it wrote a good file, but exited with {code}. It printed last: {last}");
            }
            Self::TracebackOnCtrlC => "Ctrl-C prints a traceback, which an evaluator may count as a crash",
            Self::NoFortyTwoMessage => "the 42 is left out without the message that the exercise demands",
            Self::NoDisplay => "it printed too little to show the maze, which it must, unless it opens a window",
            Self::ChangedFiles(paths) => {
                let mut names: Vec<_> = paths.iter().take(NAMED_FILES).map(|it| show_path(it)).collect();
                if paths.len() > NAMED_FILES {
                    names.push(format!("and {}", count(paths.len() - NAMED_FILES, "other")));
                }
                let names = names.join(", ");
                return write!(f, "these files appeared, changed or went, and were left so: {names}");
            }
            Self::MissingFiles(names) => {
                return write!(f, "the exercise demands files that this folder lacks: {}", names.join(", "));
            }
        })
    }
}

impl Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoEarlierMaze => "an earlier case had to give a maze to use, and gave none",
            Self::NoFortyTwo => "the program's maze has no 42 to put an end on",
            Self::NoSeedKey => {
                "the exercise demands a seed, but your configuration has no SEED= or # SEED= line"
            }
            Self::NothingToCompare => "the program did not give two mazes to compare",
            Self::NoMenu => {
                "the program ended before it read a key, but the exercise demands a menu"
            }
            Self::KeysUnread => {
                "the program did not read the terminal in time; try its menu yourself"
            }
            Self::TooSlow => "the program did not finish in time; try a larger --timeout",
            Self::RepeatsLongWait => {
                return write!(
                    f,
                    "the last {MOST_LONG_WAITS} cases of the same kind failed alike after a long \
                     wait; --only still runs it"
                );
            }
        })
    }
}

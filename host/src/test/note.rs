//! Notes and skips are reported about a case without failing it.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::mem::discriminant;
use std::path::PathBuf;

use mazegen::MAX_SIDE;

use super::case::Excuse;
use super::long_waits::MOST_LONG_WAITS;
use crate::check;
use crate::io::{count, quote, show_path};
use crate::model::Fault;

const NAMED_FILES: usize = 10;
const QUOTED_LINES: usize = 3;

#[derive(Clone)]
pub enum Note {
    NotABoard(Fault),
    ClosedCells(check::Note),
    OddEnd { line: String },
    TooLargeToJudge,
    Refused { excuse: Excuse, last_lines: Vec<String> },
    ExitCode { code: i32, last_lines: Vec<String> },
    TracebackOnCtrlC,
    EndsOnWrongInput,
    NoFortyTwoMessage,
    NoDisplay,
    ChangedFiles(BTreeSet<PathBuf>),
    MissingFiles(Vec<&'static str>),
}

/// For this reason, a case was not run or could not be judged.
#[derive(Clone, Copy, PartialEq)]
pub enum Skip {
    NoEarlierMaze,
    RefusesGoodConfig,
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
            (Self::Refused { excuse: this, .. }, Self::Refused { excuse: other, .. }) => {
                this == other
            }
            _ => discriminant(self) == discriminant(other),
        }
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotABoard(fault) => write!(
                f,
                "a PERFECT=False maze is not a Pac-Man board ({}). Version 2.2 of the exercise \
                 needs one; --rules pacman makes this a failure",
                fault.problem()
            ),
            Self::ClosedCells(note) => note.fmt(f),
            Self::OddEnd { line } => write!(
                f,
                "the footer has {}, where the exercise shows plain x,y; --check --strict fails it",
                quote(line)
            ),
            Self::TooLargeToJudge => {
                write!(f, "the maze was not judged, because a side is over {MAX_SIDE} cells")
            }
            Self::Refused { excuse, last_lines } => {
                let (what, last) = (describe_refusal(*excuse), in_one_line(last_lines));
                write!(f, "the program refused {what}. It printed last: {last}")
            }
            Self::ExitCode { code, last_lines } => {
                let last = in_one_line(last_lines);
                write!(f, "it wrote a good file, but exited with {code}. It printed last: {last}")
            }
            Self::TracebackOnCtrlC => {
                f.write_str("Ctrl-C prints a traceback, which an evaluator may count as a crash")
            }
            Self::EndsOnWrongInput => f.write_str(
                "a wrong input ends the program, which an evaluator may count as an unexpected end",
            ),
            Self::NoFortyTwoMessage => {
                f.write_str("the 42 is left out without the message that the exercise demands")
            }
            Self::NoDisplay => f.write_str(
                "it printed too little to show the maze, which it must, unless it opens a window",
            ),
            Self::ChangedFiles(paths) => {
                let mut names =
                    Vec::from_iter(paths.iter().take(NAMED_FILES).map(|it| show_path(it)));
                if paths.len() > NAMED_FILES {
                    names.push(format!("and {}", count(paths.len() - NAMED_FILES, "other")));
                }
                let names = names.join(", ");
                write!(
                    f,
                    "the test did not remove or restore these new, changed or deleted files: {names}"
                )
            }
            Self::MissingFiles(names) => {
                let names = names.join(", ");
                write!(f, "the exercise demands files that this folder lacks: {names}")
            }
        }
    }
}

fn in_one_line(lines: &[String]) -> String {
    let last = &lines[lines.len().saturating_sub(QUOTED_LINES)..];
    if last.is_empty() { "nothing".to_owned() } else { last.join(" | ") }
}

fn describe_refusal(excuse: Excuse) -> &'static str {
    match excuse {
        Excuse::OwnConfig => "your configuration; check its values, and that no end is on the 42",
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

impl Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoEarlierMaze => {
                "it needs a usable maze from an earlier case, and there was none"
            }
            Self::RefusesGoodConfig => {
                "a good configuration gives no maze either, so a refusal proves nothing"
            }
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

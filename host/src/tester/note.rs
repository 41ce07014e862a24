//! Notes and skips are reported about a case without failing it.

use std::collections::BTreeSet;
use std::mem::discriminant;
use std::path::PathBuf;

use derive_more::Display;
use mazegen::MAX_SIDE;

use super::case::Excuse;
use super::long_waits::MOST_LONG_WAITS;
use crate::check;
use crate::io::{first_few, quote, show_path};
use crate::model::Fault;

const NAMED_FILES: usize = 10;
const QUOTED_LINES: usize = 3;

#[derive(Clone, Display)]
pub enum Note {
    #[display(
        "a PERFECT=False maze is not a Pac-Man board ({}). Version 2.2 of the exercise \
         needs one; --rules pacman makes this a failure",
        _0.problem()
    )]
    NotABoard(Fault),
    #[display("{_0}")]
    ClosedCells(check::Note),
    #[display(
        "the footer has {}, where the exercise shows plain x,y; --check --strict fails it",
        quote(line)
    )]
    OddEnd { line: String },
    #[display("the maze was not judged, because a side is over {MAX_SIDE} cells")]
    TooLargeToJudge,
    #[display(
        "the program refused {}. It printed last: {}",
        describe_refusal(*excuse), in_one_line(last_lines)
    )]
    Refused { excuse: Excuse, last_lines: Vec<String> },
    #[display(
        "it wrote a good file, but exited with {code}. It printed last: {}",
        in_one_line(last_lines)
    )]
    ExitCode { code: i32, last_lines: Vec<String> },
    #[display("Ctrl-C prints a traceback, which an evaluator may count as a crash")]
    TracebackOnCtrlC,
    #[display("a wrong input ends the program, which an evaluator may count as an unexpected end")]
    EndsOnWrongInput,
    #[display("the 42 is left out without the message that the exercise demands")]
    NoFortyTwoMessage,
    #[display("it printed too little to show the maze, which it must, unless it opens a window")]
    NoDisplay,
    #[display(
        "the test did not remove or restore these new, changed or deleted files: {}",
        first_few(_0.iter().map(|path| show_path(path)), NAMED_FILES, ", ")
    )]
    ChangedFiles(BTreeSet<PathBuf>),
    #[display("the exercise demands files that this folder lacks: {}", _0.join(", "))]
    MissingFiles(Vec<&'static str>),
}

/// For this reason, a case was not run or could not be judged.
#[derive(Clone, Copy, Display, PartialEq)]
pub enum Skip {
    #[display("it needs a usable maze from an earlier case, and there was none")]
    NoEarlierMaze,
    #[display("a good configuration gives no maze either, so a refusal proves nothing")]
    RefusesGoodConfig,
    #[display("the program's maze has no 42 to put an end on")]
    NoFortyTwo,
    #[display("the exercise demands a seed, but your configuration has no SEED= or # SEED= line")]
    NoSeedKey,
    #[display("the program did not give two mazes to compare")]
    NothingToCompare,
    #[display("the program ended before it read a key, but the exercise demands a menu")]
    NoMenu,
    #[display("the program did not read the terminal in time; try its menu yourself")]
    KeysUnread,
    #[display("the program did not finish in time; try a larger --timeout")]
    TooSlow,
    #[display(
        "the last {MOST_LONG_WAITS} cases of the same kind failed alike after a long \
         wait; --only still runs it"
    )]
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

//! Each kind of fault belongs to a rule, and has its own message.

use std::fmt;

use mazegen::{Cell, Direction};

use super::Rule;
use crate::io::{count, quote, quote_char};

/// A variant's `Rule` is `Entry` or `Exit`, and says which end is meant. A `String` is the user's
/// own text.
#[derive(Clone, Debug, PartialEq)]
pub enum FaultKind {
    OpenBorder,
    WallMismatch,
    Unreachable,
    OpenBlock,
    Loops(usize),
    TooFewLoops { found: u16, least: u16 },
    DeadEnds { most: usize },
    ClosedCorner,
    ClosedCenter,
    EndMissing(Rule),
    EndMalformed(Rule, String),
    EndOutside { end: Rule, text: String, width: u8, height: u8 },
    EndClosed(Rule, Cell),
    SameEnds(Cell),
    NoWay { entry: Cell, exit: Cell },
    PathMissing,
    NotAStep { number: usize, letter: char },
    HitsWall { number: usize, cell: Cell, side: Direction },
    MissesExit { end: Cell, exit: Cell },
    NotShortest { steps: usize, shortest: usize },
    TextAfterPath(String),
    SwappedCoordinates,
    Leniency(Leniency),
    ClosedCells { closed: usize, cells: usize },
    NotAsConfigured { found: Found, key: &'static str, given: String },
}

/// The maze file has this where the configuration asks for something else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Found {
    Width(u8),
    Height(u8),
    End(Rule, Option<Cell>),
    Loops,
    NoLoop,
}

/// The file departs from the exact format, but can still be read. It fails only with `--strict`.
#[derive(Clone, Debug, PartialEq)]
pub enum Leniency {
    ByteOrderMark,
    CarriageReturns,
    NoLastLineEnd,
    SpacesAroundLine,
    ExtraBlankLine,
    /// The footer has a line such as `(0, 0)` or `0, 0`.
    OddEnd {
        line: String,
    },
    LowerCasePath,
    SplitPath,
    Drawing,
}

impl FaultKind {
    pub(super) fn rule(&self) -> Rule {
        use FaultKind::*;
        match *self {
            OpenBorder => Rule::OpenBorder,
            WallMismatch => Rule::WallMismatch,
            Unreachable => Rule::Unreachable,
            OpenBlock => Rule::OpenBlock,
            Loops(_) => Rule::Loop,
            TooFewLoops { .. } => Rule::TooFewLoops,
            DeadEnds { .. } => Rule::DeadEnd,
            ClosedCorner => Rule::ClosedCorner,
            ClosedCenter => Rule::ClosedCenter,
            EndMissing(end) | EndMalformed(end, _) | EndOutside { end, .. } => end,
            EndClosed(end, _) => end,
            SameEnds(_) => Rule::Exit,
            NoWay { .. } | PathMissing | NotAStep { .. } | HitsWall { .. } => Rule::Path,
            MissesExit { .. } | NotShortest { .. } | TextAfterPath(_) => Rule::Path,
            SwappedCoordinates => Rule::Path,
            Leniency(_) => Rule::Format,
            ClosedCells { .. } => Rule::Pattern,
            NotAsConfigured { .. } => Rule::Config,
        }
    }
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use FaultKind::*;
        match self {
            OpenBorder => write!(f, "open border"),
            WallMismatch => write!(f, "neighbours disagree about a wall"),
            Unreachable => write!(f, "unreachable corridors"),
            OpenBlock => write!(f, "open 3x3 block around a cell"),
            Loops(loops) => write!(
                f,
                "{}, where a perfect maze has none; these walls would remove every loop",
                count(*loops, "loop")
            ),
            TooFewLoops { found: 0, .. } => write!(f, "no loop, where a board has some"),
            TooFewLoops { found, least } => {
                let loops = if *found == 1 { "one loop".into() } else { format!("{found} loops") };
                write!(f, "only {loops}: a perfect maze has none, and a board at least {least}")
            }
            DeadEnds { most } => {
                write!(f, "more than {} on a board", count(*most, "real dead end"))
            }
            ClosedCorner => write!(f, "closed corner on a board"),
            ClosedCenter => write!(f, "closed centre on a board"),
            EndMissing(end) => write!(f, "the {end} is missing"),
            EndMalformed(end, text) => write!(f, "the {end} must be x,y, got {}", quote(text)),
            EndOutside { end, text, width, height } => {
                write!(f, "the {end} {} is outside the {width}x{height} grid", quote(text))
            }
            EndClosed(end, cell) => write!(f, "the {end} {cell} has four walls"),
            SameEnds(cell) => write!(f, "the entry and the exit are both {cell}"),
            NoWay { entry, exit } => {
                write!(f, "no way leads from the entry {entry} to the exit {exit}")
            }
            PathMissing => write!(f, "the path is missing"),
            NotAStep { number, letter } => {
                let letter = quote_char(*letter);
                write!(f, "step {number} of the path must be N, E, S or W, got {letter}")
            }
            HitsWall { number, cell, side } => {
                write!(f, "step {number} of the path hits the {side} wall of {cell}")
            }
            MissesExit { end, exit } => write!(f, "the path ends at {end}, not at the exit {exit}"),
            NotShortest { steps, shortest } => {
                write!(f, "the path takes {steps} steps, but the shortest takes {shortest}")
            }
            TextAfterPath(text) => write!(f, "there is text after the path: {}", quote(text)),
            SwappedCoordinates => {
                write!(f, "the path only works with x and y swapped; a cell is column,row")
            }
            Leniency(leniency) => leniency.fmt(f),
            ClosedCells { closed, cells } => write!(
                f,
                "{closed} of {cells} cells are closed; a \"42\" needs at least one, and under half"
            ),
            NotAsConfigured { found, key, given } => {
                write!(f, "{found}, but the configuration has {key} {}", quote(given))
            }
        }
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Width(width) => write!(f, "the width is {width}"),
            Self::Height(height) => write!(f, "the height is {height}"),
            Self::End(end, Some(cell)) => write!(f, "the {end} is {cell}"),
            Self::End(end, None) => write!(f, "the {end} is not in the grid"),
            Self::Loops => write!(f, "this maze has loops"),
            Self::NoLoop => write!(f, "this maze has no loop"),
        }
    }
}

impl fmt::Display for Leniency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ByteOrderMark => "the file starts with a byte order mark",
            Self::CarriageReturns => "lines end in CR or CR LF, not in LF",
            Self::NoLastLineEnd => "the last line has no line end",
            Self::SpacesAroundLine => "there are spaces around a line",
            Self::ExtraBlankLine => "there is a blank line besides the one after the grid",
            Self::OddEnd { .. } => "the entry or the exit is not written as plain x,y",
            Self::LowerCasePath => "the path is in lower case",
            Self::SplitPath => "the path is split over several lines",
            Self::Drawing => "the file is a drawing, not rows of hex digits",
        })
    }
}

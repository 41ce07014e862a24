//! Each kind of fault belongs to a rule, and has its own message.

use derive_more::Display;
use mazegen::{Cell, Direction};

use super::Rule;
use crate::io::{count, quote, quote_char};

/// A variant's `Rule` is `Entry` or `Exit`, and says which end is meant. A `String` is the user's
/// own text.
#[derive(Clone, Debug, Display, PartialEq)]
pub enum FaultKind {
    #[display("open border")]
    OpenBorder,
    #[display("neighbours disagree about a wall")]
    WallMismatch,
    #[display("unreachable corridors")]
    Unreachable,
    #[display("open 3x3 block around a cell")]
    OpenBlock,
    #[display(
        "{}, where a perfect maze has none; these walls would remove every loop",
        count(*_0, "loop")
    )]
    Loops(usize),
    #[display("{}", describe_too_few_loops(*found, *least))]
    TooFewLoops { found: u16, least: u16 },
    #[display("more than {} on a board", count(*most, "real dead end"))]
    DeadEnds { most: usize },
    #[display("closed corner on a board")]
    ClosedCorner,
    #[display("closed centre on a board")]
    ClosedCenter,
    #[display("the {_0} is missing")]
    EndMissing(Rule),
    #[display("the {_0} must be x,y, got {}", quote(_1))]
    EndMalformed(Rule, String),
    #[display("the {end} {} is outside the {width}x{height} grid", quote(text))]
    EndOutside { end: Rule, text: String, width: u8, height: u8 },
    #[display("the {_0} {_1} has four walls")]
    EndClosed(Rule, Cell),
    #[display("the entry and the exit are both {_0}")]
    SameEnds(Cell),
    #[display("no way leads from the entry {entry} to the exit {exit}")]
    NoWay { entry: Cell, exit: Cell },
    #[display("the path is missing")]
    PathMissing,
    #[display("step {number} of the path must be N, E, S or W, got {}", quote_char(*letter))]
    NotAStep { number: usize, letter: char },
    #[display("step {number} of the path hits the {side} wall of {cell}")]
    HitsWall { number: usize, cell: Cell, side: Direction },
    #[display("the path ends at {end}, not at the exit {exit}")]
    MissesExit { end: Cell, exit: Cell },
    #[display("the path takes {steps} steps, but the shortest takes {shortest}")]
    NotShortest { steps: usize, shortest: usize },
    #[display("there is text after the path: {}", quote(_0))]
    TextAfterPath(String),
    #[display("{_0}")]
    Leniency(Leniency),
    #[display("{closed} of {cells} cells are closed; a \"42\" needs at least one, and under half")]
    ClosedCells { closed: usize, cells: usize },
    #[display("{found}, but the configuration has {key} {}", quote(given))]
    NotAsConfigured { found: Found, key: &'static str, given: String },
}

/// The maze file has this where the configuration asks for something else.
#[derive(Clone, Copy, Debug, Display, PartialEq)]
pub enum Found {
    #[display("the width is {_0}")]
    Width(u8),
    #[display("the height is {_0}")]
    Height(u8),
    #[display("the {_0} is {_1}")]
    End(Rule, Cell),
    #[display("the {_0} is not in the grid")]
    EndOutside(Rule),
}

/// The file departs from the exact format, but can still be read. It fails only with `--strict`.
#[derive(Clone, Debug, Display, PartialEq)]
pub enum Leniency {
    #[display("the file starts with a byte order mark")]
    ByteOrderMark,
    #[display("lines end in CR or CR LF, not in LF")]
    CarriageReturns,
    #[display("the last line has no line end")]
    NoLastLineEnd,
    #[display("there are spaces around a line")]
    SpacesAroundLine,
    #[display("there is a blank line besides the one after the grid")]
    ExtraBlankLine,
    /// The footer has a line such as `(0, 0)` or `0, 0`.
    #[display("the entry or the exit is not written as plain x,y")]
    OddEnd { line: String },
    #[display("the path is in lower case")]
    LowerCasePath,
    #[display("the path is split over several lines")]
    SplitPath,
    #[display("the file is a drawing, not rows of hex digits")]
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
            Leniency(_) => Rule::Format,
            ClosedCells { .. } => Rule::Pattern,
            NotAsConfigured { .. } => Rule::Config,
        }
    }
}

fn describe_too_few_loops(found: u16, least: u16) -> String {
    let loops = match found {
        0 => return "no loop, where a Pac-Man board has some".to_owned(),
        1 => "one loop".to_owned(),
        _ => format!("{found} loops"),
    };
    format!("only {loops}: a perfect maze has none, and a board at least {least}")
}

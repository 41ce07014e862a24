//! A fault is a broken rule, with the places at which it is broken.

mod kind;

use std::fmt;

use derive_more::Display;
use itertools::Itertools;
pub use kind::{FaultKind, Found, Leniency};
use mazegen::{Cell, Direction};
use serde::Serialize;

use crate::io::first_few;

/// A line of the report names at most this many places.
const EXAMPLES: usize = 5;

/// Scripts match these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[derive(Display)]
#[display(rename_all = "snake_case")]
pub enum Rule {
    OpenBorder,
    WallMismatch,
    Unreachable,
    OpenBlock,
    Loop,
    TooFewLoops,
    DeadEnd,
    ClosedCorner,
    ClosedCenter,
    Entry,
    Exit,
    Path,
    Format,
    Pattern,
    Config,
}

impl Rule {
    pub fn is_only_for_boards(self) -> bool {
        matches!(self, Self::TooFewLoops | Self::DeadEnd | Self::ClosedCorner | Self::ClosedCenter)
    }
}

/// A place is a cell, or one side of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub cell: Cell,
    pub side: Option<Direction>,
}

impl Place {
    pub fn cell(cell: Cell) -> Self {
        Self { cell, side: None }
    }

    pub fn side(cell: Cell, side: Direction) -> Self {
        Self { cell, side: Some(side) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.side {
            Some(side) => write!(f, "{} {side}", self.cell),
            None => self.cell.fmt(f),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub kind: FaultKind,
    pub places: Vec<Place>,
}

impl From<FaultKind> for Fault {
    fn from(kind: FaultKind) -> Self {
        Self::at(kind, [])
    }
}

impl Fault {
    pub fn at(kind: FaultKind, places: impl IntoIterator<Item = Place>) -> Self {
        Self { kind, places: places.into_iter().collect() }
    }

    pub fn rule(&self) -> Rule {
        self.kind.rule()
    }

    /// Describes the fault in one line, with the first few places.
    pub fn problem(&self) -> String {
        self.problem_at(&self.places)
    }

    pub fn problem_at(&self, places: &[Place]) -> String {
        // These messages name their one place themselves.
        if places.is_empty() || matches!(self.rule(), Rule::Entry | Rule::Exit | Rule::Path) {
            return self.kind.to_string();
        }
        format!("{}: {}", self.kind, examples(places))
    }

    /// Lists each cell of the fault once. A wall between two cells belongs to both.
    pub fn cells(&self) -> Vec<Cell> {
        let has_two_sides = matches!(self.rule(), Rule::WallMismatch | Rule::Loop);
        let both = |place: &Place| {
            [
                Some(place.cell),
                place.side.filter(|_| has_two_sides).map(|side| place.cell.neighbor(side)),
            ]
        };
        self.places.iter().flat_map(both).flatten().unique().collect()
    }
}

/// Names the first few places, and counts the others.
pub fn examples(places: &[Place]) -> String {
    first_few(places.iter(), EXAMPLES, "; ")
}

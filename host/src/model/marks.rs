//! A drawing shows each faulty place with a mark, which its legend explains.

use std::collections::{BTreeMap, BTreeSet};

use mazegen::Direction;

use super::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    OpenBorder,
    WallMismatch,
    Loop,
    OpenBlock,
    Unreachable,
    DeadEnd,
    Closed,
    SameEnds,
    /// This marks the file's own path, when the path is wrong.
    WrongPath,
    PathFails,
}

pub struct LegendEntry {
    pub symbol: char,
    pub name: &'static str,
}

impl Mark {
    pub fn legend_entry(self) -> LegendEntry {
        let (symbol, name) = match self {
            Self::OpenBorder => ('!', "open border"),
            Self::WallMismatch => ('?', "one-sided wall"),
            Self::Loop => ('L', "closes a loop"),
            Self::OpenBlock => ('3', "open 3x3"),
            Self::Unreachable => ('U', "cut off"),
            Self::DeadEnd => ('D', "dead end"),
            Self::Closed => ('C', "must be open"),
            Self::SameEnds => ('=', "entry is exit"),
            Self::WrongPath => ('+', "file's path"),
            Self::PathFails => ('%', "path fails"),
        };
        LegendEntry { symbol, name }
    }
}

#[derive(Default)]
pub struct FaultMarks {
    /// A key is a column and a row of `Maze::tile`.
    pub tiles: BTreeMap<(u8, u8), Mark>,
    /// The maze has a fault, which need not have a place to mark.
    pub is_faulty: bool,
}

impl FaultMarks {
    /// Lists each kind of mark that occurs.
    pub fn legend(&self) -> BTreeSet<Mark> {
        self.tiles.values().copied().collect()
    }
}

pub fn tile_of(Place { cell, side }: Place) -> (u8, u8) {
    let (dx, dy) = side.map_or((0, 0), Direction::offset);
    ((2 * cell.x + 1).wrapping_add_signed(dx), (2 * cell.y + 1).wrapping_add_signed(dy))
}

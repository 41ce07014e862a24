//! Where the faults of a maze are drawn, and as what.

use std::collections::BTreeMap;

use mazegen::{Cell, Direction};

use crate::check::{Judgement, Place, Rule};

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
    /// The file's own path, when it is at fault.
    WrongPath,
    PathFails,
}

impl Mark {
    /// Its symbol, and its name in the legend.
    pub fn look(self) -> (char, &'static str) {
        match self {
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
        }
    }

    fn of(rule: Rule, has_same_ends: bool) -> Option<Self> {
        Some(match rule {
            Rule::Exit if has_same_ends => Self::SameEnds,
            Rule::OpenBorder => Self::OpenBorder,
            Rule::WallMismatch => Self::WallMismatch,
            Rule::Loop => Self::Loop,
            Rule::OpenBlock => Self::OpenBlock,
            Rule::Unreachable => Self::Unreachable,
            Rule::DeadEnd => Self::DeadEnd,
            Rule::ClosedCorner | Rule::ClosedCenter | Rule::Entry | Rule::Exit => Self::Closed,
            Rule::Path => Self::PathFails,
            Rule::TooFewLoops | Rule::Format | Rule::Pattern | Rule::Config => return None,
        })
    }
}

/// By column and row of `Maze::tile`.
#[derive(Default)]
pub struct FaultMarks {
    pub tiles: BTreeMap<(u8, u8), Mark>,
    /// Whether the maze has any fault, even one with no place.
    pub is_faulty: bool,
}

impl FaultMarks {
    pub fn of(Judgement { faults, route, .. }: &Judgement) -> Self {
        let mut tiles = BTreeMap::new();
        let is_end = |cell: Cell| [route.entry, route.exit].contains(&Some(cell));
        if let Some(mut cell) = route.entry.filter(|_| !route.is_right()) {
            for &step in &route.walked {
                tiles.insert(tile_of(Place::side(cell, step)), Mark::WrongPath);
                cell = cell.neighbor(step);
                tiles.extend(
                    (!is_end(cell)).then_some((tile_of(Place::cell(cell)), Mark::WrongPath)),
                );
            }
        }
        // The earlier rules are the more basic, so they are put first.
        for fault in faults {
            let Some(mark) = Mark::of(fault.rule, route.entry == route.exit) else { continue };
            for &place in &fault.places {
                let (x, y) = tile_of(place);
                let is_free = |tile: &(u8, u8)| {
                    tiles.get(tile).is_none_or(|&other| other == Mark::WrongPath || other == mark)
                };
                // Where an end or another mark stands, this one goes on a corner beside it.
                let own = Some((x, y)).filter(|_| place.side.is_some() || !is_end(place.cell));
                let corners = [(x & !1, y & !1), ((x + 1) & !1, (y + 1) & !1)];
                tiles.extend(own.into_iter().chain(corners).find(is_free).map(|tile| (tile, mark)));
                if mark == Mark::OpenBlock {
                    let posts = [(x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)];
                    posts.into_iter().for_each(|post| _ = tiles.entry(post).or_insert(mark));
                }
            }
        }
        Self { tiles, is_faulty: !faults.is_empty() }
    }

    /// Each kind that occurs.
    pub fn legend(&self) -> Vec<Mark> {
        let mut kinds: Vec<_> = self.tiles.values().copied().collect();
        kinds.sort();
        kinds.dedup();
        kinds
    }
}

pub fn tile_of(Place { cell, side }: Place) -> (u8, u8) {
    let (dx, dy) = side.map_or((0, 0), Direction::offset);
    ((2 * cell.x + 1).wrapping_add_signed(dx), (2 * cell.y + 1).wrapping_add_signed(dy))
}

//! Chooses the tile and the mark for each fault.

use std::collections::BTreeMap;

use mazegen::Cell;

use super::Judgement;
use crate::model::{FaultMarks, Mark, Place, Rule, tile_of};

impl Judgement {
    pub fn marks(&self) -> FaultMarks {
        let Self { faults, route, .. } = self;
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
        // The faults of basic rules come first, so they get the best tiles.
        for fault in faults {
            let Some(mark) = mark_of(fault.rule(), route.entry == route.exit) else { continue };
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
        FaultMarks { tiles, is_faulty: !faults.is_empty() }
    }
}

fn mark_of(rule: Rule, has_same_ends: bool) -> Option<Mark> {
    Some(match rule {
        Rule::Exit if has_same_ends => Mark::SameEnds,
        Rule::OpenBorder => Mark::OpenBorder,
        Rule::WallMismatch => Mark::WallMismatch,
        Rule::Loop => Mark::Loop,
        Rule::OpenBlock => Mark::OpenBlock,
        Rule::Unreachable => Mark::Unreachable,
        Rule::DeadEnd => Mark::DeadEnd,
        Rule::ClosedCorner | Rule::ClosedCenter | Rule::Entry | Rule::Exit => Mark::Closed,
        Rule::Path => Mark::PathFails,
        Rule::TooFewLoops | Rule::Format | Rule::Pattern | Rule::Config => return None,
    })
}

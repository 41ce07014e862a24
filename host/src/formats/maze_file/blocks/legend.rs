//! Which symbol is a wall, and which is floor.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;

use crate::formats::maze_file::{PATH_MARKS, ends};

/// These are walls in any map.
const SOLID: &str = "#█■⬛";
/// Each of these is the wall if it is the commonest of them.
const WALLS: &str = "#█■⬛▓▒%1";
/// So is each of these, but a drawn path is made of them too.
const WALLS_OR_PATHS: &str = "Xx*";
pub const FLOORS: &str = " .0Oo_-+·░□⬜";

/// Around a map of up to 5x5 tiles, a border with gaps is no more than chance. From 13x13 it is sure.
const EDGES_IN_DOUBT: Range<usize> = 17..48;

#[derive(Clone, Copy, PartialEq)]
pub struct Legend {
    pub wall: char,
    pub floor: char,
}

impl Legend {
    pub const BINARY: Self = Self { wall: '1', floor: '0' };

    /// Takes the symbols of every line. Returns `None` if none of them could be a wall.
    pub fn of(rows: &[Vec<char>]) -> Option<Self> {
        let drawn = rows.iter().flat_map(|row| row.iter().skip_while(|mark| mark.is_whitespace()));
        let counts: HashMap<char, usize> = drawn.copied().counts();
        let count = |mark: char| counts.get(&mark).copied().unwrap_or(0);
        let commonest = |marks: &str| marks.chars().rev().max_by_key(|&mark| count(mark));
        let (sure, other) = commonest(WALLS).zip(commonest(WALLS_OR_PATHS))?;
        // A path is never four times as long as the walls around it.
        let wall = if 4 * count(sure) >= count(other) { sure } else { other };
        match count(wall) {
            0 => (count('0') > 0 && count(' ') > 0).then_some(Self { wall: '0', floor: ' ' }),
            _ => Some(Self { wall, floor: commonest(FLOORS)? }),
        }
    }

    /// Programs differ in which of 0 and 1 is the wall. It is 1, unless the map has a border of 0
    /// with at most two gaps. Returns `None` if that edge could as well be floor.
    pub fn told_by_border(self, rows: &[&[char]]) -> Option<Self> {
        let rows = rows.iter().map(|row| &row[row.iter().take_while(|&&it| it == ' ').count()..]);
        let rows = rows.collect_vec();
        let (Self::BINARY, [top, middle @ .., bottom]) = (self, &rows[..]) else {
            return Some(self);
        };
        let sides = middle.iter().flat_map(|row| [row.first(), row.last()]).flatten();
        let edge = top.iter().chain(*bottom).chain(sides).collect_vec();
        let gaps = edge.iter().filter(|&&&mark| mark == '1').count();
        let count = |digit| rows.iter().copied().flatten().filter(|&&mark| mark == digit).count();
        let has_corners =
            [top, bottom].iter().all(|row| row.starts_with(&['0']) && row.ends_with(&['0']));
        let swapped = Some(Self { wall: '0', floor: '1' });
        match gaps {
            0 => swapped,
            // In a map with few walls, few reach the edge.
            1 | 2 if 3 * count('1') < count('0') => Some(self),
            1 | 2 if edge.len() >= EDGES_IN_DOUBT.end => swapped,
            1 | 2 if EDGES_IN_DOUBT.contains(&edge.len()) && has_corners => None,
            _ => Some(self),
        }
    }

    pub fn is_wall(self, mark: char) -> bool {
        mark == self.wall || SOLID.contains(mark)
    }

    /// Among numbers, a blank is a number that is missing.
    pub fn is_floor(self, mark: char) -> bool {
        mark == self.floor || " .".contains(mark) && !self.floor.is_ascii_digit()
    }

    /// Whether most of the symbols are walls, floor, ends or a drawn path.
    pub fn is_row(self, row: &[char]) -> bool {
        let drawn = row.iter().copied().filter(|mark| !mark.is_whitespace());
        let is_known = |&mark: &char| {
            self.is_wall(mark)
                || self.is_floor(mark)
                || PATH_MARKS.contains(mark)
                || ends::is_mark(mark)
        };
        let is_route = row.len() > 2 && row.iter().all(|&mark| "NESW".contains(mark));
        2 * drawn.clone().filter(is_known).count() > drawn.count() && !is_route
    }
}

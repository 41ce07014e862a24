//! Which symbol is a wall, and which is floor.

use std::collections::HashMap;

use itertools::Itertools;

use super::tiles::Tile;
use crate::formats::maze_file::ends;

/// These are walls in any map.
const SOLID: &str = "#█■⬛";
/// Each of these is the wall if it is the commonest of them.
const WALLS: &str = "#█■⬛▓▒%1";
/// So is each of these, but a drawn path is made of them too.
const WALLS_OR_PATHS: &str = "Xx*";
pub const FLOORS: &str = " .0Oo_-+·░□⬜";

#[derive(Clone, Copy, PartialEq)]
pub struct Legend {
    pub wall: char,
    pub floor: char,
}

impl Legend {
    pub const WALLS_OF_1: Self = Self { wall: '1', floor: '0' };
    pub const WALLS_OF_0: Self = Self { wall: '0', floor: '1' };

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

    pub fn tile(self, mark: char) -> Tile {
        match mark {
            _ if self.is_wall(mark) => Tile::Wall,
            _ if self.is_floor(mark) => Tile::Floor,
            _ => Tile::Mark(mark),
        }
    }

    pub fn is_wall(self, mark: char) -> bool {
        mark == self.wall || SOLID.contains(mark)
    }

    /// Among numbers, a blank is a number that is missing.
    pub fn is_floor(self, mark: char) -> bool {
        mark == self.floor || " .".contains(mark) && !self.floor.is_ascii_digit()
    }

    /// Whether most of the symbols are walls, floor and ends. Only an open row has nothing but ends.
    pub fn is_row(self, row: &[char]) -> bool {
        let drawn = || row.iter().copied().filter(|mark| !mark.is_whitespace());
        let tiles = drawn().filter(|&mark| self.is_wall(mark) || mark == self.floor).count();
        let ends = drawn().filter(|&mark| ends::is_mark(mark) && !self.is_wall(mark)).count();
        match tiles {
            0 => ends == drawn().count() && (1..=2).contains(&ends),
            _ => 2 * (tiles + ends) > drawn().count(),
        }
    }
}

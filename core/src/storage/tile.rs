//! The maze as a tile map.

use crate::grid::{Capacity, Cell, Direction};
use crate::storage::Maze;

/// What stands at one position of the tile map; see [`Maze::tile`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Tile {
    /// A corridor, or the passage between two.
    Floor,
    /// A wall, or the corner between four cells.
    Wall,
    /// A cell with four walls: part of the pattern, or not carved yet.
    Closed,
}

impl Tile {
    pub(super) fn at(maze: &Maze<impl Capacity>, x: u8, y: u8) -> Self {
        let cell = Cell::new(x / 2, y / 2);
        match (x % 2, y % 2) {
            (1, 1) if maze.is_corridor(cell) => Self::Floor,
            (1, 1) if maze.contains(cell) => Self::Closed,
            (1, 0) if maze.is_open(cell, Direction::North) => Self::Floor,
            (0, 1) if maze.is_open(cell, Direction::West) => Self::Floor,
            _ => Self::Wall,
        }
    }
}

//! The maze as a tile map.

use crate::grid::{Cell, Direction};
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

impl Maze {
    /// Tiles across: `2 * width + 1`.
    pub const fn tile_width(&self) -> u8 {
        2 * self.width() + 1
    }

    /// Tiles down: `2 * height + 1`.
    pub const fn tile_height(&self) -> u8 {
        2 * self.height() + 1
    }

    /// One tile of a map that has a tile for each cell, wall and corner. Cell `x,y` is tile
    /// `2x + 1, 2y + 1`. Outside the map, all is wall.
    ///
    /// ```
    /// use mazegen::{Cell, Direction, Maze, Tile};
    ///
    /// let mut maze = Maze::new();
    /// maze.reset(3, 1)?;
    /// maze.open_wall(Cell::new(0, 0), Direction::East)?;
    ///
    /// let row: Vec<Tile> = (0..maze.tile_width()).map(|x| maze.tile(x, 1)).collect();
    /// use Tile::{Closed, Floor, Wall};
    /// assert_eq!(row, [Wall, Floor, Floor, Floor, Wall, Closed, Wall]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tile(&self, x: u8, y: u8) -> Tile {
        let cell = Cell::new(x / 2, y / 2);
        match (x % 2, y % 2) {
            (1, 1) if self.is_corridor(cell) => Tile::Floor,
            (1, 1) if self.contains(cell) => Tile::Closed,
            (1, 0) if self.is_open(cell, Direction::North) => Tile::Floor,
            (0, 1) if self.is_open(cell, Direction::West) => Tile::Floor,
            _ => Tile::Wall,
        }
    }
}

//! The maze as a tile map.

use crate::grid::{Capacity, Cell};
use crate::storage::{Border, Maze};

/// What stands at one position of the tile map; see [`Maze::tile`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Tile {
    /// A corridor, the passage between two, or the mouth of a tunnel.
    Floor,
    /// A wall, or the corner between four cells.
    Wall,
    /// A cell with four walls: part of the pattern, rock, or not carved yet.
    Closed,
}

impl Tile {
    /// Like [`Maze::tile_without_lone_posts`], but rock is solid: each tile that touches no
    /// corridor is [`Closed`](Self::Closed), also outside the map. A [`Wall`](Self::Wall) is then
    /// always next to floor, at a side or at a corner.
    ///
    /// ```
    /// use mazegen::{Cell, Direction, Maze, Tile};
    ///
    /// let mut maze = Maze::new();
    /// maze.reset(4, 1)?;
    /// maze.open_wall(Cell::new(0, 0), Direction::East)?;
    ///
    /// let row: Vec<Tile> = (0..9).map(|x| Tile::with_solid_rock(&maze, x, 1)).collect();
    /// use Tile::{Closed, Floor, Wall};
    /// assert_eq!(row, [Wall, Floor, Floor, Floor, Wall, Closed, Closed, Closed, Closed]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_solid_rock(maze: &Maze<impl Capacity, impl Border>, x: u8, y: u8) -> Self {
        let touching = |tile: u8| tile.saturating_sub(1) / 2..tile / 2 + 1;
        let has_corridor = |y| touching(x).any(|x| maze.is_corridor(Cell::new(x, y)));
        if touching(y).any(has_corridor) {
            maze.tile_without_lone_posts(x, y)
        } else {
            Self::Closed
        }
    }
}

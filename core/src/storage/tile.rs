//! From a maze to a tile map, and from a tile map to a maze.

use crate::grid::{Capacity, Cell, Direction};
use crate::storage::{Border, Maze, SizeError};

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

impl<C: Capacity, B: Border> Maze<C, B> {
    /// Tiles across: `2 * width + 1`.
    pub const fn tile_width(&self) -> u8 {
        2 * self.width() + 1
    }

    /// Tiles down: `2 * height + 1`.
    pub const fn tile_height(&self) -> u8 {
        2 * self.height() + 1
    }

    /// One tile of a map that has a tile for each cell, wall and corner. Cell `x,y` is tile
    /// `2x + 1, 2y + 1`. Every tile outside the map is a wall.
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
        // On the east and south borders, only the cell before this one is in the maze.
        let is_way =
            |side| self.is_open(cell, side) || self.is_open(cell.neighbor(side), side.opposite());
        match (x % 2, y % 2) {
            (1, 1) if self.is_corridor(cell) => Tile::Floor,
            (1, 1) if self.contains(cell) => Tile::Closed,
            (0, 1) if is_way(Direction::West) => Tile::Floor,
            (1, 0) if is_way(Direction::North) => Tile::Floor,
            _ => Tile::Wall,
        }
    }

    /// Like [`tile`](Self::tile), but each *lone post* is floor, so that a room has no pillars. A
    /// post is the corner between four cells, and is lone if it touches no wall.
    /// [`Tile::with_solid_rock`] also joins the closed cells of a dungeon into one mass.
    ///
    /// ```
    /// use mazegen::{Maze, Tile};
    ///
    /// let mut room = Maze::new();
    /// room.reset_open(2, 2)?;
    /// assert_eq!(room.tile(2, 2), Tile::Wall);
    /// assert_eq!(room.tile_without_lone_posts(2, 2), Tile::Floor);
    /// # Ok::<(), mazegen::SizeError>(())
    /// ```
    pub fn tile_without_lone_posts(&self, x: u8, y: u8) -> Tile {
        let is_post = x.is_multiple_of(2) && y.is_multiple_of(2);
        if is_post && self.is_lone_post(Cell::new(x / 2, y / 2)) {
            Tile::Floor
        } else {
            self.tile(x, y)
        }
    }

    /// Replaces the maze with a tile map, such as a level from an editor. Each tile becomes a cell:
    /// a wall tile has four walls, and a floor tile is open toward each floor tile beside it.
    /// `is_wall` is called once for each tile, in reading order.
    ///
    /// A floor tile with no floor beside it has four walls too, so it is not a corridor.
    ///
    /// ```
    /// use mazegen::{Cell, Maze, Scratch};
    ///
    /// let level = [b".#.", b"..."];
    /// let mut maze = Maze::new();
    /// let mut scratch = Scratch::new();
    /// maze.load_tiles(3, 2, |tile| level[tile.y as usize][tile.x as usize] == b'#')?;
    /// assert_eq!(maze.solve(Cell::new(0, 0), Cell::new(2, 0), &mut scratch)?.to_string(), "SEEN");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Maze::reset`].
    pub fn load_tiles(
        &mut self,
        width: u8,
        height: u8,
        mut is_wall: impl FnMut(Cell) -> bool,
    ) -> Result<(), SizeError> {
        self.reset_open(width, height)?;
        self.cells().filter(|&tile| is_wall(tile)).for_each(|tile| self.close_cell(tile));
        Ok(())
    }
}

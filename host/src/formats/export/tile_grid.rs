//! The exports use the core's tile grid, with corridors as wide as the user likes.

use itertools::Itertools;
use mazegen::{House, Tile};

use super::Level;
use crate::model::Solved;

/// A tile's index in this list is its number in the exports.
pub const TILES: [(Tile, &str); 3] =
    [(Tile::Floor, "floor"), (Tile::Wall, "wall"), (Tile::Closed, "closed")];

#[derive(Clone, Copy)]
pub struct Tiling {
    /// A cell is this many tiles across. With `None` it is one tile, and outside the ghost house the
    /// pillars are kept where four open sides meet.
    pub corridor_tiles: Option<u8>,
    /// A tile of a Tiled map is this many pixels across.
    pub tile_size: u8,
}

impl Tiling {
    /// Counts the tiles from one wall to the next.
    fn pitch(self) -> u32 {
        u32::from(self.corridor_tiles.unwrap_or(1)) + 1
    }

    /// Counts the tiles across this many cells, with the walls at both ends.
    pub(super) fn length(self, cells: u8) -> u32 {
        u32::from(cells) * self.pitch() + 1
    }
}

impl Level<'_> {
    pub(super) fn tile_rows(&self) -> Vec<Vec<u8>> {
        let Self { solved: Solved { maze, .. }, tiling, .. } = self;
        let narrow =
            |index: u32| (2 * (index / tiling.pitch()) + (index % tiling.pitch()).min(1)) as u8;
        let number = |x, y| {
            let tile = self.tile(narrow(x), narrow(y));
            (0..).zip(TILES).find_map(|(number, (other, _))| (other == tile).then_some(number))
        };
        (0..tiling.length(maze.height()))
            .map(|y| (0..tiling.length(maze.width())).filter_map(|x| number(x, y)).collect())
            .collect()
    }

    pub(super) fn csv_rows(&self, first_number: u8) -> Vec<String> {
        let line = |row: &Vec<u8>| row.iter().map(|tile| tile + first_number).join(",");
        self.tile_rows().iter().map(line).collect()
    }

    /// The column and the row are those of `Maze::tile`.
    fn tile(&self, x: u8, y: u8) -> Tile {
        // The door is cleared too, because a wall may end above its middle, and so touch that pillar.
        let is_in_house = |house: House| {
            let span = |first: u8, cells: u8| 2 * first + 1..2 * (first + cells);
            let (corner, door) = (house.top_left(), house.door());
            span(corner.x, house.width()).contains(&x)
                && span(corner.y, house.height()).contains(&y)
                || span(door.x, house.door_width()).contains(&x) && y == 2 * door.y
        };
        match self.tiling.corridor_tiles {
            _ if self.design.house.is_some_and(is_in_house) => Tile::Floor,
            None => self.solved.maze.tile(x, y),
            Some(_) => self.solved.maze.tile_without_lone_posts(x, y),
        }
    }
}

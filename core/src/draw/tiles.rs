//! The maze's tiles as a view shows them.

use embedded_graphics_core::prelude::PixelColor;

use super::View;
use crate::grid::Capacity;
use crate::storage::{Maze, Tile};

/// [`Maze::tile`], with the view's tunnels open and, if its style says so, no lone posts.
pub(super) struct TileMap<'a, P, C: Capacity> {
    pub view: &'a View<P>,
    pub maze: &'a Maze<C>,
}

impl<P: PixelColor, C: Capacity> TileMap<'_, P, C> {
    #[inline(never)]
    pub fn tile(&self, x: u8, y: u8) -> Tile {
        Tile::at(self.maze, &self.view.tunnels, self.view.style.lone_posts, x, y)
    }

    /// The wall or passage at the west of column `x`, in an odd row of tiles.
    pub fn west_side(&self, x: u8, row: u8) -> Tile {
        let is_border = x == 0 || x >= self.maze.width();
        if is_border { self.border(2 * x, row) } else { Tile::pair(self.maze, x, row).0 }
    }

    /// The wall or passage in column `x`, in an even row of tiles.
    pub fn north_side(&self, x: u8, row: u8) -> Tile {
        let is_border = row == 0 || row / 2 >= self.maze.height();
        if is_border { self.border(2 * x + 1, row) } else { Tile::pair(self.maze, x, row).1 }
    }

    /// A tile of the border. Without tunnels, it is known at once.
    fn border(&self, x: u8, y: u8) -> Tile {
        if self.view.tunnels.is_empty() { Tile::Wall } else { self.tile(x, y) }
    }
}

//! The maze's tiles as a view shows them, and a row of them with solid walls.

use embedded_graphics_core::prelude::PixelColor;

use super::runs::Runs;
use super::view::View;
use crate::grid::{Capacity, cold_path};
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

    #[inline(never)]
    pub fn paint_solid_row(&self, row: u8, runs: &mut Runs) {
        let axis = &self.view.x;
        let wall = i32::from(axis.wall_size);
        let pitch = axis.pitch() as i32;
        let is_plain = self.view.style.lone_posts && self.view.tunnels.is_empty();
        runs.for_each_column(axis, |runs, x, left| {
            let (narrow, wide) = if is_plain {
                Tile::pair(self.maze, x, row)
            } else {
                cold_path();
                (self.tile(2 * x, row), self.tile(2 * x + 1, row))
            };
            runs.paint(left, left + wall, narrow);
            runs.paint(left + wall, left + pitch, wide);
        });
    }
}

//! A row of pixels with solid walls.

use embedded_graphics_core::prelude::PixelColor;

use super::runs::Runs;
use super::tiles::TileMap;
use crate::grid::Capacity;
use crate::storage::Tile;

/// Paints a row of tiles.
#[inline(never)]
pub(super) fn paint_row<P: PixelColor>(
    map: &TileMap<'_, P, impl Capacity>,
    row: u8,
    runs: &mut Runs,
) {
    let axis = &map.view.x;
    let wall = i32::from(axis.wall_size);
    let pitch = axis.pitch() as i32;
    let is_plain = map.view.style.lone_posts && map.view.tunnels.is_empty();
    runs.for_each_column(axis, |runs, x, left| {
        let (narrow, wide) = if is_plain {
            Tile::pair(map.maze, x, row)
        } else {
            core::hint::cold_path();
            (map.tile(2 * x, row), map.tile(2 * x + 1, row))
        };
        runs.paint(left, left + wall, narrow);
        runs.paint(left + wall, left + pitch, wide);
    });
}

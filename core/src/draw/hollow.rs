//! The pixels of hollow walls: an outline around each piece, rounded at its ends and corners.

use core::ops::Range;

use embedded_graphics_core::prelude::PixelColor;

use super::clip::Clip;
use super::tiles::TileMap;
use crate::grid::{Capacity, Cell, Direction};
use crate::storage::Tile;

pub(super) struct HollowPixels<'a, P, C: Capacity> {
    map: &'a TileMap<'a, P, C>,
    /// Its `down` is the pixel rows that have not been started.
    part: Clip,
    left_in_row: u32,
    /// The row of tiles, and how far into it the pixel row is.
    row: (u8, u32),
    column: u8,
    /// How far into the tile the next pixel is.
    offset: u32,
    slice: Slice<P>,
}

/// One pixel row of one tile.
struct Slice<P> {
    length: u32,
    background: P,
    /// Counted from the left edge, and from the right one.
    outline: [Range<u32>; 2],
}

impl<'a, P: PixelColor, C: Capacity> HollowPixels<'a, P, C> {
    pub fn new(map: &'a TileMap<'a, P, C>, part: Clip) -> Self {
        let slice = Slice { length: 0, background: map.view.style.floor, outline: [0..0, 0..0] };
        Self { map, part, left_in_row: 0, row: (0, 0), column: 0, offset: 0, slice }
    }

    #[inline(never)]
    fn next_tile(&mut self) -> Option<()> {
        let view = self.map.view;
        if self.left_in_row > 0 {
            (self.column, self.offset) = (self.column.wrapping_add(1), 0);
        } else if self.part.down.len() > 0 {
            self.row = view.y.tile_at(self.part.down.start);
            self.part.down.start += 1;
            (self.column, self.offset) = view.x.tile_at(self.part.across.start);
            self.left_in_row = self.part.across.len();
        } else {
            return None;
        }
        let tile = self.map.tile(self.column, self.row.0);
        let length = if self.column % 2 == 1 { view.x.cell_size } else { view.x.wall_size }.into();
        self.slice = match tile {
            Tile::Wall => {
                Slice { length, background: view.style.floor, outline: self.outline(length) }
            }
            _ => Slice { length, background: view.style.tile_color(tile), outline: [0..0, 0..0] },
        };
        Some(())
    }

    /// Each quarter of a wall tile depends only on whether the wall goes on through its two edges.
    fn outline(&self, length: u32) -> [Range<u32>; 2] {
        let (maze, wall) = (self.map.maze, u32::from(self.map.view.x.wall_size));
        let thickness = (wall / 5).max(1);
        let (here, from_top) = (Cell::new(self.column, self.row.0), self.row.1);
        let from_bottom = wall.saturating_sub(from_top + 1);
        let depth = from_top.min(from_bottom);
        let along = if depth < thickness { 0..length } else { 0..0 };
        match (here.x % 2, here.y % 2) {
            (_, 1) => return [0..thickness, 0..thickness],
            (1, _) => return [along, 0..0],
            _ => {}
        }
        let goes_on = |side| {
            let Cell { x, y } = here.neighbor(side);
            x < maze.tile_width() && y < maze.tile_height() && self.map.tile(x, y) == Tile::Wall
        };
        let vertically =
            goes_on(if from_top <= from_bottom { Direction::North } else { Direction::South });
        let quarter = |side| match (goes_on(side), vertically) {
            (true, true) => 0..along.end.min(thickness),
            (true, false) => 0..along.end.div_ceil(2),
            (false, true) => 0..thickness,
            (false, false) => {
                inset(wall, wall, depth)..inset(wall, wall.saturating_sub(2 * thickness), depth)
            }
        };
        [quarter(Direction::West), quarter(Direction::East)]
    }
}

/// The pixels between a post's edge and a circle around its middle, `depth` rows into the post.
fn inset(wall: u32, diameter: u32, depth: u32) -> u32 {
    // In half pixels, from the middle of the post to that of a pixel.
    let squared = |inward: u32| wall.abs_diff(2 * inward + 1).pow(2);
    let half = wall.div_ceil(2);
    (0..half).find(|&inward| squared(inward) + squared(depth) <= diameter.pow(2)).unwrap_or(half)
}

impl<P: PixelColor, C: Capacity> Iterator for HollowPixels<'_, P, C> {
    type Item = P;

    #[inline(always)]
    fn next(&mut self) -> Option<P> {
        if self.left_in_row == 0 || self.offset >= self.slice.length {
            self.next_tile()?;
        }
        let [left, right] = &self.slice.outline;
        let is_outline = left.contains(&self.offset)
            || right.contains(&self.slice.length.wrapping_sub(self.offset + 1));
        (self.offset, self.left_in_row) = (self.offset + 1, self.left_in_row.wrapping_sub(1));
        Some(if is_outline { self.map.view.style.wall } else { self.slice.background })
    }
}

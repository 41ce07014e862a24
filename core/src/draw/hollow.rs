//! A row of pixels with hollow walls: an outline around each piece, rounded at its ends and corners.

use embedded_graphics_core::prelude::PixelColor;

use super::runs::Runs;
use super::tiles::TileMap;
use crate::grid::Capacity;
use crate::storage::Tile;

impl<P: PixelColor, C: Capacity> TileMap<'_, P, C> {
    /// Paints an odd row of tiles, which holds cells.
    #[inline(never)]
    pub fn paint_hollow_cell_row(&self, row: u8, runs: &mut Runs) {
        let axis = &self.view.x;
        let wall = i32::from(axis.wall_size);
        let pitch = axis.pitch() as i32;
        let line = line_width(wall);
        runs.for_each_column(axis, |runs, x, left| {
            if self.west_side(x, row) == Tile::Wall {
                runs.paint(left, left + line, Tile::Wall);
                runs.paint(left + wall - line, left + wall, Tile::Wall);
            }
            runs.paint(left + wall, left + pitch, Tile::pair(self.maze, x, row).1);
        });
    }

    /// Paints one row of pixels of an even row of tiles, which holds posts.
    #[inline(never)]
    pub fn paint_hollow_post_row(&self, row: u8, from_top: i32, runs: &mut Runs) {
        let axis = &self.view.x;
        let wall = i32::from(axis.wall_size);
        let pitch = axis.pitch() as i32;
        let from_bottom = wall - 1 - from_top;
        let outline = Outline::new(wall, from_top.min(from_bottom));
        // The row of cells that this half of the posts touches.
        let cell_row = if from_top <= from_bottom { row.wrapping_sub(1) } else { row + 1 };
        let has_cell_row = cell_row < self.maze.tile_height();
        let has_wall = |x| x < self.maze.width() && self.north_side(x, row) == Tile::Wall;

        // A post's west wall is the east wall of the post before it, so it is looked up only once.
        let mut previous = None;
        runs.for_each_column(axis, |runs, x, left| {
            let west = previous.unwrap_or_else(|| has_wall(x.wrapping_sub(1)));
            let east = has_wall(x);
            previous = Some(east);
            let vertical = has_cell_row && self.west_side(x, cell_row) == Tile::Wall;
            if !(west || east || vertical) && self.tile(2 * x, row) == Tile::Floor {
                return;
            }
            if let Some((start, end)) = outline.quarter(west, vertical) {
                runs.paint(left + start, left + end, Tile::Wall);
            }
            if let Some((start, end)) = outline.quarter(east, vertical) {
                runs.paint(left + wall - end, left + wall - start, Tile::Wall);
            }
            if east && outline.is_along_walls {
                runs.paint(left + wall, left + pitch, Tile::Wall);
            }
        });
    }

    /// The wall or passage at the west of column `x`, in an odd row of tiles.
    fn west_side(&self, x: u8, row: u8) -> Tile {
        let is_border = x == 0 || x >= self.maze.width();
        if is_border { self.border(2 * x, row) } else { Tile::pair(self.maze, x, row).0 }
    }

    /// The wall or passage in column `x`, in an even row of tiles.
    fn north_side(&self, x: u8, row: u8) -> Tile {
        let is_border = row == 0 || row / 2 >= self.maze.height();
        if is_border { self.border(2 * x + 1, row) } else { Tile::pair(self.maze, x, row).1 }
    }

    /// A tile of the border. Without tunnels, it is known at once.
    fn border(&self, x: u8, y: u8) -> Tile {
        if self.view.tunnels.is_empty() { Tile::Wall } else { self.tile(x, y) }
    }
}

/// Where one row of pixels crosses the outline of a post.
///
/// Each quarter of a post has one of four shapes. The shape depends only on whether walls leave the
/// post through the quarter's two outer edges.
struct Outline {
    /// Whether the row is on the top or bottom line of a horizontal wall.
    is_along_walls: bool,
    /// For each shape, the pixels from the post's edge to the start and the end of the line. The
    /// first index is whether there is a horizontal wall, and the second a vertical one.
    shapes: [[(u8, u8); 2]; 2],
}

impl Outline {
    /// For the row that is `depth` pixels from the post's top or bottom, whichever is nearer.
    #[inline(never)]
    fn new(wall: i32, depth: i32) -> Self {
        let line = line_width(wall);
        let is_along_walls = depth < line;
        let along = |end| (0, if is_along_walls { end as u8 } else { 0 });
        let round_corner = (inset(wall, wall, depth), inset(wall, (wall - 2 * line).max(0), depth));
        let vertical_line = (0, line as u8);
        let horizontal_line = along((wall + 1) / 2);
        let inner_corner = along(line);
        Self {
            is_along_walls,
            shapes: [[round_corner, vertical_line], [horizontal_line, inner_corner]],
        }
    }

    /// `None` if the row misses the line in this quarter.
    #[expect(clippy::indexing_slicing, reason = "a bool indexes two shapes")]
    fn quarter(&self, has_horizontal_wall: bool, has_vertical_wall: bool) -> Option<(i32, i32)> {
        let (start, end) =
            self.shapes[usize::from(has_horizontal_wall)][usize::from(has_vertical_wall)];
        (start < end).then_some((start.into(), end.into()))
    }
}

/// The width of the outline: a fifth of the wall, and at least one pixel.
fn line_width(wall: i32) -> i32 {
    // A Cortex-M0 has no divider. This equals `wall / 5` up to 1,023.
    ((wall * 205) >> 10).max(1)
}

/// The pixels between a post's edge and a circle around its middle, `depth` rows into the post.
fn inset(wall: i32, diameter: i32, depth: i32) -> u8 {
    // Distances are in half pixels, from the middle of the post to the middle of a pixel.
    let squared = |inward: i32| (wall - 2 * inward - 1).pow(2);
    let half = (wall + 1) / 2;
    (0..half).find(|&inward| squared(inward) + squared(depth) <= diameter.pow(2)).unwrap_or(half)
        as u8
}

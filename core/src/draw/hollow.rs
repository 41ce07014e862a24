//! A row of pixels with hollow walls: an outline around each piece, rounded at its ends and corners.

use embedded_graphics_core::prelude::PixelColor;

use super::axis::Span;
use super::bands::{Band, Brush, Stretch, for_each_tile};
use super::fog::Fog;
use super::tiles::{CELLS, Ink, Inks, TileMap};
use crate::grid::Capacity;
use crate::storage::Border;

impl<P: PixelColor, B: Border, F: Fog, C: Capacity> TileMap<'_, P, B, F, C> {
    /// `walls` are those of the band's row of tiles, including the ones that fog hides.
    #[inline(never)]
    pub fn paint_hollow(
        &self,
        band: &Band,
        stretch: &Stretch,
        walls: u32,
        inks: Inks,
        brush: &mut impl Brush,
    ) {
        let (wall, pitch) = (i32::from(self.view.x.wall_size), self.view.x.pitch() as i32);
        if !band.row.is_multiple_of(2) {
            let line = line_width(wall);
            return for_each_tile(stretch, pitch, inks, |_, Span { start, end }, ink| {
                if ink == Ink::Wall {
                    brush.paint(start, start + line, ink);
                    brush.paint(end - line, end, ink);
                } else {
                    brush.paint(start, end, ink);
                }
            });
        }

        // A post's outline depends on the row of cells that this half of it touches.
        let from_top = band.down.start - self.view.y.tile(band.row).start;
        let from_bottom = wall - 1 - from_top;
        let near = if from_top <= from_bottom { band.row.wrapping_sub(1) } else { band.row + 1 };
        let verticals = self.tiles(stretch.x, near).low;
        let outline = Outline::new(wall, from_top.min(from_bottom));
        for_each_tile(stretch, pitch, inks, |bit, Span { start: left, end: right }, ink| {
            if ink == Ink::Wall && bit & CELLS != 0 {
                let quarter = |walls: u32| outline.quarter(walls & bit != 0, verticals & bit != 0);
                if let Some((start, end)) = quarter(walls << 1) {
                    brush.paint(left + start, left + end, ink);
                }
                if let Some((start, end)) = quarter(walls >> 1) {
                    brush.paint(right - end, right - start, ink);
                }
            } else if ink != Ink::Wall || outline.is_along_walls {
                brush.paint(left, right, ink);
            }
        });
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

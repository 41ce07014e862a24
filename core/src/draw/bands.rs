//! Cutting the maze into bands of equal rows of pixels, and painting a band from left to right.

use core::ops::Range;

use embedded_graphics_core::prelude::PixelColor;

use super::axis::{Axis, Span};
use super::fog::Fog;
use super::tiles::{Ink, Inks, TileMap};
use crate::grid::Capacity;
use crate::storage::Border;

/// Of the 32 tiles that are worked out at once, those from this one on are not reliable.
const RELIABLE_TILES: u8 = 28;

/// What a band is painted on. The band starts as floor.
pub(super) trait Brush {
    /// Whether paint must come from left to right. It is faster to paint one ink after the other.
    const NEEDS_ORDER: bool = false;

    /// Paints from `start` up to `end`, which count from the first wanted column of pixels, and may
    /// lie outside the wanted ones. Paint overlaps only if its ink is the same.
    fn paint(&mut self, start: i32, end: i32, ink: Ink);
}

/// The columns of pixels that are wanted.
pub(super) struct Columns {
    /// The first one, as a pixel of the maze.
    left: i32,
    tiles: Range<u8>,
}

impl Columns {
    pub fn new(axis: &Axis, across: Span) -> Self {
        Self { left: across.start, tiles: axis.tiles_in(across) }
    }
}

/// Rows of pixels that are equal, apart from the fog's dots.
pub(super) struct Band {
    pub down: Span,
    /// The row of tiles that the band is in.
    pub row: u8,
}

impl Band {
    /// The empty band from which [`TileMap::next_band`] goes to the one at this row of pixels.
    pub fn before(axis: &Axis, top: i32) -> Self {
        Self { down: Span::new(top, 0), row: axis.tile_at(top) }
    }
}

/// The tiles of a row that one word holds and that are wanted.
pub(super) struct Stretch {
    /// The column of cells at bit 0.
    pub x: u8,
    pub bits: Range<u32>,
    /// The pixels of the first wanted tile, as a [`Brush`] counts them.
    pub first: Span,
}

impl Stretch {
    /// Moves the wanted tiles to the lowest bits, and clears the others.
    #[inline(always)]
    fn wanted(&self, tiles: u32) -> u32 {
        (tiles & !u32::MAX.wrapping_shl(self.bits.end)).wrapping_shr(self.bits.start)
    }
}

impl<P: PixelColor, B: Border, F: Fog, C: Capacity> TileMap<'_, P, B, F, C> {
    /// Moves down to the next band that starts above `bottom`, or returns `None`.
    pub fn next_band(&self, band: &mut Band, bottom: i32) -> Option<()> {
        let start = Some(band.down.end).filter(|&start| start < bottom)?;
        if start >= self.view.y.tile(band.row).end {
            band.row = band.row.wrapping_add(1);
        }
        let has_outlines = self.view.style.hollow && band.row.is_multiple_of(2);
        let end = if has_outlines { start + 1 } else { self.view.y.tile(band.row).end };
        band.down = Span { start, end: end.min(bottom) };
        Some(())
    }

    #[inline(always)]
    pub fn paint<T: Brush>(&self, band: &Band, columns: &Columns, brush: &mut T) {
        let mut next = columns.tiles.start;
        while next < columns.tiles.end {
            let x = (next / 2).saturating_sub(2) & !3;
            let end = (columns.tiles.end - 2 * x).min(RELIABLE_TILES);
            let bits = u32::from(next - 2 * x)..end.into();
            let stretch = Stretch { x, bits, first: self.view.x.tile(next).moved(-columns.left) };
            let tiles = self.tiles(x, band.row);
            let inks = self.cover(tiles, x, band.row);
            if self.view.style.hollow {
                self.paint_hollow(band, &stretch, tiles.low, inks, brush);
            } else if T::NEEDS_ORDER {
                paint_in_order(&stretch, self.view.x.pitch() as i32, inks, brush);
            } else {
                paint_by_ink(&stretch, self.view.x.pitch() as i32, inks, brush);
            }
            next = 2 * x + end;
        }
    }
}

/// Calls `paint` with the bit, the pixels and the ink of each tile that is not floor.
#[inline(always)]
pub(super) fn for_each_tile(
    stretch: &Stretch,
    pitch: i32,
    inks: Inks,
    mut paint: impl FnMut(u32, Span, Ink),
) {
    let mut rest = stretch.wanted(inks.low | inks.high);
    let (mut tile, mut bit) = (stretch.first, 1_u32.wrapping_shl(stretch.bits.start));
    while rest != 0 {
        if rest & 1 != 0 {
            if inks.high & bit == 0 {
                paint(bit, tile, Ink::Wall);
            } else {
                paint(bit, tile, if inks.low & bit == 0 { Ink::Closed } else { Ink::Fog });
            }
        }
        (tile, rest, bit) = (after(tile, pitch), rest >> 1, bit << 1);
    }
}

#[inline(never)]
fn paint_in_order(stretch: &Stretch, pitch: i32, inks: Inks, brush: &mut impl Brush) {
    for_each_tile(stretch, pitch, inks, |_, tile, ink| brush.paint(tile.start, tile.end, ink));
}

#[inline(always)]
fn paint_by_ink(stretch: &Stretch, pitch: i32, inks: Inks, brush: &mut impl Brush) {
    let (low, high) = (stretch.wanted(inks.low), stretch.wanted(inks.high));
    paint_runs(brush, low & !high, stretch.first, pitch, Ink::Wall);
    if high != 0 {
        paint_runs(brush, high & !low, stretch.first, pitch, Ink::Closed);
        paint_runs(brush, high & low, stretch.first, pitch, Ink::Fog);
    }
}

/// Paints each run of set bits at once. The lowest bit is `tile`.
#[inline(never)]
fn paint_runs(brush: &mut impl Brush, mut tiles: u32, mut tile: Span, pitch: i32, ink: Ink) {
    while tiles != 0 {
        while tiles & 1 == 0 {
            (tile, tiles) = (after(tile, pitch), tiles >> 1);
        }
        let start = tile.start;
        while tiles & 1 != 0 {
            (tile, tiles) = (after(tile, pitch), tiles >> 1);
        }
        brush.paint(start, tile.start, ink);
    }
}

/// The pixels of the next tile in a row.
#[inline(always)]
fn after(tile: Span, pitch: i32) -> Span {
    Span { start: tile.end, end: tile.start + pitch }
}

//! A row of pixels, stored as runs of one colour.
//!
//! ```text
//! bit   15..2    1..0
//! run   pixels   Tile
//! ```

use heapless::Vec;

use super::axis::{Axis, Span};
use crate::storage::Tile;

/// A cell takes about one run with solid walls, and up to four with hollow ones. A row that has
/// more runs than this is worked out in several parts.
const MAX_RUNS: usize = 112;
/// The longest run that fits in 14 bits.
const MAX_LENGTH: u32 = (1 << 14) - 1;

/// A part of a row of pixels. It starts as floor, and other tiles are painted on it from left to
/// right.
#[repr(C)] // The list last: a Cortex-M0 reaches only small offsets in one instruction.
pub(super) struct Runs {
    /// The latest paint. It is stored when paint that does not touch it follows.
    pending: Tile,
    pending_end: i32,
    /// The pixel after the last stored run.
    end: i32,
    /// Paint from this pixel on is ignored.
    limit: i32,
    list: Vec<u16, MAX_RUNS, u8>,
}

impl Runs {
    pub const fn new() -> Self {
        Self { pending: Tile::Floor, pending_end: 0, end: 0, limit: 0, list: Vec::new() }
    }

    /// Forgets the runs, and starts on these pixels.
    pub fn begin(&mut self, pixels: Span) {
        self.list.clear();
        self.pending = Tile::Floor;
        self.pending_end = pixels.start;
        self.end = pixels.start;
        self.limit = pixels.clip(Span::new(pixels.start, MAX_LENGTH)).end;
    }

    /// Calls `paint` with each column of cells that can still be stored, and with the pixel on
    /// which the column's west wall starts.
    pub fn for_each_column(&mut self, axis: &Axis, mut paint: impl FnMut(&mut Self, u8, i32)) {
        let pitch = axis.pitch() as i32;
        let mut x = axis.tile_at(self.end).0 / 2;
        let mut left = i32::from(x) * pitch;
        while left < self.limit {
            paint(self, x, left);
            x = x.wrapping_add(1);
            left += pitch;
        }
    }

    /// Paints from `start` up to `end`. It may overlap the previous paint if the tile is the same.
    pub fn paint(&mut self, start: i32, end: i32, tile: Tile) {
        if tile != Tile::Floor {
            if start > self.pending_end || tile != self.pending {
                self.store_up_to(start);
                self.pending = tile;
            }
            self.pending_end = end;
        }
    }

    /// Ends the painting. Returns the pixel after the last run, which is short of the end that
    /// `begin` was given if the row did not fit.
    pub fn finish(&mut self) -> i32 {
        self.store_up_to(self.limit);
        self.end
    }

    /// A run's length and its tile as a number, or `None` after the last run.
    pub fn get(&self, index: usize) -> Option<(u32, usize)> {
        self.list.get(index).map(|&run| (u32::from(run >> 2), usize::from(run & 3)))
    }

    /// Stores the pending paint, and then floor up to a pixel.
    #[inline(never)]
    fn store_up_to(&mut self, pixel: i32) {
        self.push(self.pending, self.pending_end);
        self.push(Tile::Floor, pixel);
    }

    fn push(&mut self, tile: Tile, end: i32) {
        let end = end.min(self.limit);
        if end > self.end {
            let length = end.wrapping_sub(self.end) as u16;
            match self.list.push(length << 2 | tile as u16) {
                Ok(()) => self.end = end,
                Err(_) => self.limit = self.end,
            }
        }
    }
}

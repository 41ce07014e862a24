//! A row of pixels, stored as runs of one colour.
//!
//! ```text
//! bit   15..2    1..0
//! run   pixels   Ink
//! ```

use heapless::Vec;

use super::bands::Brush;
use super::tiles::Ink;

/// A cell takes about one run with solid walls, and up to four with hollow ones. A row that has
/// more runs than this is worked out in several parts.
const MAX_RUNS: usize = 112;
/// The longest run that fits in 14 bits.
const MAX_LENGTH: u32 = (1 << 14) - 1;

/// A part of a row of pixels. It starts as floor, and other inks are painted on it from left to
/// right.
#[repr(C)] // The list last: a Cortex-M0 reaches only small offsets in one instruction.
pub(super) struct Runs {
    /// The latest paint. It is stored when paint that does not touch it follows.
    pending: Ink,
    pending_end: i32,
    /// The pixel after the last stored run.
    end: i32,
    /// Paint from this pixel on is ignored.
    limit: i32,
    list: Vec<u16, MAX_RUNS, u8>,
}

impl Runs {
    pub const fn new() -> Self {
        Self { pending: Ink::Floor, pending_end: 0, end: 0, limit: 0, list: Vec::new() }
    }

    /// Forgets the runs, and starts on so many pixels.
    pub fn begin(&mut self, pixels: u32) {
        self.list.clear();
        (self.pending, self.pending_end, self.end) = (Ink::Floor, 0, 0);
        self.limit = pixels.min(MAX_LENGTH) as i32;
    }

    /// Ends the painting. Returns the length of all the runs, which is less than `begin` was
    /// given if the row did not fit.
    pub fn finish(&mut self) -> i32 {
        self.store_up_to(self.limit);
        self.end
    }

    /// A run's length and its ink as a number, or `None` after the last run.
    pub fn get(&self, index: usize) -> Option<(u32, usize)> {
        self.list.get(index).map(|&run| (u32::from(run >> 2), usize::from(run & 3)))
    }

    /// Stores the pending paint, and then floor up to a pixel.
    #[inline(never)]
    fn store_up_to(&mut self, pixel: i32) {
        self.push(self.pending, self.pending_end);
        self.push(Ink::Floor, pixel);
    }

    fn push(&mut self, ink: Ink, end: i32) {
        let end = end.min(self.limit);
        if end > self.end {
            let length = end.wrapping_sub(self.end) as u16;
            match self.list.push(length << 2 | ink as u16) {
                Ok(()) => self.end = end,
                Err(_) => self.limit = self.end,
            }
        }
    }
}

impl Brush for Runs {
    const NEEDS_ORDER: bool = true;

    fn paint(&mut self, start: i32, end: i32, ink: Ink) {
        if start > self.pending_end || ink != self.pending {
            self.store_up_to(start);
            self.pending = ink;
        }
        self.pending_end = end;
    }
}

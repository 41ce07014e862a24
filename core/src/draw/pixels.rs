//! The pixels of a rectangle of the maze, in reading order.
//!
//! A row of pixels is worked out as [`Runs`], which then serve the other rows of its band.

use embedded_graphics_core::prelude::{DrawTarget, PixelColor};

use super::axis::Span;
use super::bands::{Band, Columns};
use super::clip::Clip;
use super::fog::{Fog, dots_from};
use super::runs::Runs;
use super::tiles::{Ink, TileMap};
use crate::grid::{Capacity, cold_path};
use crate::storage::Border;

impl<P: PixelColor, B: Border, F: Fog, C: Capacity> TileMap<'_, P, B, F, C> {
    /// Sends what shows of these pixels of the maze, in one call.
    pub fn send<D: DrawTarget<Color = P>>(
        &self,
        clip: &Clip,
        across: Span,
        down: Span,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let Some(part) = clip.within(across, down) else { return Ok(()) };
        let mut rows = Rows {
            colors: self.view.style.inks(),
            map: self,
            across: part.across,
            covered: part.across,
            band: Band::before(&self.view.y, part.down.start),
            bottom: part.down.end,
            runs: Runs::new(),
        };
        let color = self.view.style.floor;
        let pixels = Pixels { left: 0, color, dots: 0, run_end: 0, next_run: 0, rows: &mut rows };
        target.fill_contiguous(&part.on_display(), pixels)
    }
}

/// Works out the rows of a rectangle, from top to bottom.
struct Rows<'a, P, B: Border, F, C: Capacity> {
    /// One for each [`Ink`].
    colors: [P; 4],
    map: &'a TileMap<'a, P, B, F, C>,
    across: Span,
    /// The columns that `runs` covers: all of `across`, unless the row has too many runs.
    covered: Span,
    /// The current row of pixels, and the rest of its band.
    band: Band,
    bottom: i32,
    runs: Runs,
}

impl<P: PixelColor, B: Border, F: Fog, C: Capacity> Rows<'_, P, B, F, C> {
    #[expect(clippy::indexing_slicing, reason = "two bits index four colours")]
    fn color(&self, ink: usize) -> P {
        self.colors[ink & 3]
    }

    /// Puts the next pixels in `runs`. Returns `None` after the last.
    #[inline(never)]
    fn advance(&mut self) -> Option<()> {
        let mut start = self.across.start;
        if self.covered.end < self.across.end {
            start = self.covered.end;
        } else if self.band.down.start + 1 < self.band.down.end {
            self.band.down.start += 1;
            if self.covered.start == start {
                return Some(());
            }
        } else {
            self.map.next_band(&mut self.band, self.bottom)?;
        }
        // This stores the runs from `start` on, as many as fit.
        let wanted = Span { start, ..self.across };
        self.runs.begin(wanted.len());
        self.map.paint(&self.band, &Columns::new(&self.map.view.x, wanted), &mut self.runs);
        self.covered = Span { start, end: start + self.runs.finish() };
        debug_assert!(self.covered.len() > 0, "every part of a row has a run");
        Some(())
    }
}

/// The colours of a rectangle's pixels. It is separate from [`Rows`] so that the fields that change
/// with each pixel can stay in registers.
struct Pixels<'r, 'a, P, B: Border, F, C: Capacity> {
    /// Pixels left in the run.
    left: u32,
    color: P,
    /// The fog's dots in the run, from the next pixel on. Only a view with fog uses it.
    dots: u32,
    /// The column after the run. Only a view with fog uses it.
    run_end: i32,
    next_run: usize,
    rows: &'r mut Rows<'a, P, B, F, C>,
}

impl<P: PixelColor, B: Border, F: Fog, C: Capacity> Iterator for Pixels<'_, '_, P, B, F, C> {
    type Item = P;

    // A call for each pixel would cost more than the rest of the drawing.
    #[inline(always)]
    fn next(&mut self) -> Option<P> {
        if self.left == 0 {
            let (length, mut ink) = match self.rows.runs.get(self.next_run) {
                Some(run) => run,
                None => {
                    cold_path();
                    self.rows.advance()?;
                    self.next_run = 0;
                    self.run_end = self.rows.covered.start;
                    self.rows.runs.get(0)?
                }
            };
            if F::CAN_HIDE {
                self.dots = 0;
                if ink == Ink::Fog as usize {
                    self.dots = dots_from(self.run_end, self.rows.band.down.start);
                    ink = Ink::Floor as usize;
                }
                self.run_end += length as i32;
            }
            self.next_run += 1;
            self.left = length;
            self.color = self.rows.color(ink);
        }
        self.left = self.left.wrapping_sub(1);
        let is_dot = F::CAN_HIDE && self.dots & 1 != 0;
        self.dots = self.dots.rotate_right(1);
        Some(if is_dot { self.rows.color(Ink::Fog as usize) } else { self.color })
    }
}

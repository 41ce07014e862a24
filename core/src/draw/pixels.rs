//! The pixels of a rectangle of the maze, in reading order.
//!
//! A row of pixels is worked out as [`Runs`], which then serve every equal row below it.

use embedded_graphics_core::prelude::{DrawTarget, PixelColor};

use super::axis::Span;
use super::clip::Clip;
use super::runs::Runs;
use super::tiles::TileMap;
use crate::grid::{Capacity, cold_path};
use crate::storage::Tile;

impl<P: PixelColor, C: Capacity> TileMap<'_, P, C> {
    /// Sends what shows of these pixels of the maze, in one call.
    pub fn send<D: DrawTarget<Color = P>>(
        &self,
        clip: &Clip,
        across: Span,
        down: Span,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let Some(part) = clip.within(across, down) else { return Ok(()) };
        let mut rows = Rows::new(self, part);
        let pixels = Pixels { left: 0, color: self.view.style.floor, next_run: 0, rows: &mut rows };
        target.fill_contiguous(&part.on_display(), pixels)
    }

    /// Copies a part of the maze to the start of a buffer that holds the floor's colour.
    pub fn copy(&self, part: Clip, buffer: &mut [P]) {
        let mut rows = Rows::new(self, part);
        let mut start = 0;
        while rows.advance().is_some() {
            for (length, tile) in (0..).map_while(|index| rows.runs.get(index)) {
                let end = start + length as usize;
                if tile != Tile::Floor as usize {
                    buffer.get_mut(start..end).unwrap_or_default().fill(rows.color(tile));
                }
                start = end;
            }
        }
    }
}

/// Works out the rows of a rectangle, from top to bottom.
struct Rows<'a, P, C: Capacity> {
    /// One for each [`Tile`], and a spare so that any two bits are an index.
    colors: [P; 4],
    map: &'a TileMap<'a, P, C>,
    across: Span,
    /// The columns that `runs` covers: all of `across`, unless the row has too many runs.
    covered: Span,
    /// The current row of tiles, and how far into it the row of pixels is.
    tile_row: (u8, u32),
    /// How many more rows of pixels equal the current one.
    repeats: u32,
    /// The rows of pixels that follow those.
    below: Span,
    runs: Runs,
}

impl<'a, P: PixelColor, C: Capacity> Rows<'a, P, C> {
    fn new(map: &'a TileMap<'a, P, C>, part: Clip) -> Self {
        let style = &map.view.style;
        let color = |tile| style.tile_color(tile);
        Self {
            colors: [color(Tile::Floor), color(Tile::Wall), color(Tile::Closed), style.floor],
            map,
            across: part.across,
            covered: part.across,
            tile_row: (0, 0),
            repeats: 0,
            below: part.down,
            runs: Runs::new(),
        }
    }

    #[expect(clippy::indexing_slicing, reason = "two bits index four colours")]
    fn color(&self, tile: usize) -> P {
        self.colors[tile & 3]
    }

    /// Puts the next pixels in `runs`. Returns `None` after the last.
    #[inline(never)]
    fn advance(&mut self) -> Option<()> {
        if self.covered.end < self.across.end {
            self.work_out_from(self.covered.end);
        } else if self.repeats > 0 {
            self.repeats -= 1;
            if self.covered.start != self.across.start {
                self.work_out_from(self.across.start);
            }
        } else if self.below.start < self.below.end {
            let view = self.map.view;
            self.tile_row = view.y.tile_at(self.below.start);
            let (row, _) = self.tile_row;
            let has_outlines = view.style.hollow && row.is_multiple_of(2);
            let equal_rows = if has_outlines { 1 } else { view.y.tile(row).clip(self.below).len() };
            self.repeats = equal_rows.saturating_sub(1);
            self.below.start += equal_rows as i32;
            self.work_out_from(self.across.start);
        } else {
            return None;
        }
        Some(())
    }

    /// Stores the runs from this column of pixels on, as many as fit.
    fn work_out_from(&mut self, start: i32) {
        let (row, from_top) = self.tile_row;
        self.runs.begin(Span { start, ..self.across });
        if !self.map.view.style.hollow {
            self.map.paint_solid_row(row, &mut self.runs);
        } else if row.is_multiple_of(2) {
            self.map.paint_hollow_post_row(row, from_top as i32, &mut self.runs);
        } else {
            self.map.paint_hollow_cell_row(row, &mut self.runs);
        }
        self.covered = Span { start, end: self.runs.finish() };
        debug_assert!(self.covered.len() > 0, "every part of a row has a run");
    }
}

/// The colours of a rectangle's pixels. It is separate from [`Rows`] so that the fields that change
/// with each pixel can stay in registers.
struct Pixels<'r, 'a, P, C: Capacity> {
    /// Pixels left in the run.
    left: u32,
    color: P,
    next_run: usize,
    rows: &'r mut Rows<'a, P, C>,
}

impl<P: PixelColor, C: Capacity> Iterator for Pixels<'_, '_, P, C> {
    type Item = P;

    // A call for each pixel would cost more than the rest of the drawing.
    #[inline(always)]
    fn next(&mut self) -> Option<P> {
        if self.left == 0 {
            let (length, tile) = match self.rows.runs.get(self.next_run) {
                Some(run) => run,
                None => {
                    cold_path();
                    self.rows.advance()?;
                    self.next_run = 0;
                    self.rows.runs.get(0)?
                }
            };
            self.next_run += 1;
            self.left = length;
            self.color = self.rows.color(tile);
        }
        self.left = self.left.wrapping_sub(1);
        Some(self.color)
    }
}

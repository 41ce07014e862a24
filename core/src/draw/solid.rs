//! The pixels of solid walls.
//!
//! A row of tiles is worked out once, as runs of one colour, and serves all its rows of pixels.
//!
//! ```text
//! bit   15..2    1..0
//! run   pixels   Tile
//! ```

use embedded_graphics_core::prelude::PixelColor;

use super::axis::Span;
use super::clip::Clip;
use super::tiles::TileMap;
use crate::grid::{Array, Capacity, Cell, Direction, Spot};
use crate::storage::{Maze, Tile};

pub(super) struct SolidRows<'a, P, C: Capacity> {
    /// By [`Tile`], padded so that any two bits are an index.
    colors: [P; 4],
    runs: &'a mut C::Runs,
    run_count: usize,
    map: &'a TileMap<'a, P, C>,
    across: Span,
    /// The pixel rows below the current row of tiles.
    below: Span,
    tile_row: u8,
    /// The pixel rows of that row of tiles that have not been started.
    repeats: u32,
    /// The columns that `runs` covers: all of `across`, unless a row has too many runs.
    covered: Span,
}

impl<'a, P: PixelColor, C: Capacity> SolidRows<'a, P, C> {
    #[inline(always)]
    pub fn new(map: &'a TileMap<'a, P, C>, part: Clip, runs: &'a mut C::Runs) -> Self {
        let color = |tile| map.view.style.tile_color(tile);
        let colors =
            [color(Tile::Floor), color(Tile::Wall), color(Tile::Closed), color(Tile::Wall)];
        Self {
            colors,
            runs,
            run_count: 0,
            map,
            across: part.across,
            below: part.down,
            tile_row: 0,
            repeats: 0,
            covered: part.across,
        }
    }

    #[inline(always)]
    pub fn pixels(&mut self) -> Pixels<'_, 'a, P, C> {
        Pixels { left: 0, color: self.colors[0], next_run: 0, rows: self }
    }

    /// Makes `runs` the next pixels, and returns `None` after the last.
    #[inline(never)]
    fn advance(&mut self) -> Option<()> {
        let mut start = self.covered.end;
        if start >= self.across.end {
            start = self.across.start;
            if let Some(repeats) = self.repeats.checked_sub(1) {
                self.repeats = repeats;
                if self.covered.start == start {
                    return Some(());
                }
            } else {
                let axis = &self.map.view.y;
                self.tile_row = axis.tile_at(self.below.start).0;
                let rows = axis.tile(self.tile_row.into()).clip(self.below);
                (self.repeats, self.below.start) = (rows.len().checked_sub(1)?, rows.end);
            }
        }
        self.work_out(start);
        Some(())
    }

    /// Stores the runs from this column of pixels on, as many as fit.
    #[inline(always)]
    fn work_out(&mut self, start: i32) {
        let (&TileMap { view, maze }, row) = (self.map, self.tile_row);
        let is_plain = view.style.lone_posts && view.tunnels.is_empty();
        let sizes = (u32::from(view.x.wall_size), u32::from(view.x.cell_size));
        let (mut x, mut widths) = match view.x.tile_at(start) {
            (column, skipped) if column % 2 == 0 => (column / 2, (sizes.0 - skipped, sizes.1)),
            (column, skipped) => (column / 2, (0, sizes.1 - skipped)),
        };
        let mut left = self.across.end.abs_diff(start);
        let mut runs = RunWriter { runs: self.runs.items_mut(), count: 0, run: 0 };
        while left > 0 && runs.count + 3 <= C::Runs::LEN {
            let tiles = if is_plain {
                plain_pair(maze, x, row)
            } else {
                (self.map.tile(2 * x, row), self.map.tile(2 * x + 1, row))
            };
            if widths.0 + widths.1 > left {
                widths = (widths.0.min(left), left.saturating_sub(widths.0));
            }
            runs.add(tiles.0, widths.0);
            runs.add(tiles.1, widths.1);
            (x, left, widths) = (x.wrapping_add(1), left - (widths.0 + widths.1), sizes);
        }
        runs.end_run();
        (self.run_count, self.covered) =
            (runs.count, Span { start, end: self.across.end - left as i32 });
    }
}

/// [`Maze::tile`] for tiles `2 * x` and `2 * x + 1` of a row, from one look at the walls.
#[inline(always)]
fn plain_pair<C: Capacity>(maze: &Maze<C>, x: u8, row: u8) -> (Tile, Tile) {
    let cell = Cell::new(x, row / 2);
    if !maze.contains(cell) {
        return (Tile::Wall, Tile::Wall);
    }
    let sides = maze.passages.at(Spot::of(cell));
    let across = |side| if sides.contains(side) { Tile::Floor } else { Tile::Wall };
    if row.is_multiple_of(2) {
        (Tile::Wall, across(Direction::North))
    } else {
        (across(Direction::West), if sides.is_empty() { Tile::Closed } else { Tile::Floor })
    }
}

struct RunWriter<'a> {
    runs: &'a mut [u16],
    count: usize,
    run: u32,
}

impl RunWriter<'_> {
    #[inline(always)]
    fn add(&mut self, tile: Tile, pixels: u32) {
        // A tile has at most 255 pixels, so a run below this has room for one more.
        const NEARLY_FULL: u32 = 1 << 15;
        if self.run & (NEARLY_FULL | 3) != tile as u32 {
            self.end_run();
            self.run = tile as u32;
        }
        self.run += pixels << 2;
    }

    #[inline(always)]
    fn end_run(&mut self) {
        if let Some(slot) = self.runs.get_mut(self.count).filter(|_| self.run > 3) {
            *slot = self.run as u16;
            self.count += 1;
        }
    }
}

/// Apart from the rows, so that the fields that change with each pixel can stay in registers.
pub(super) struct Pixels<'r, 'a, P, C: Capacity> {
    /// Pixels left in the run.
    left: u32,
    color: P,
    next_run: usize,
    rows: &'r mut SolidRows<'a, P, C>,
}

impl<P: PixelColor, C: Capacity> Iterator for Pixels<'_, '_, P, C> {
    type Item = P;

    #[inline(always)]
    #[expect(clippy::indexing_slicing, reason = "two bits index four colours")]
    fn next(&mut self) -> Option<P> {
        if self.left == 0 {
            if self.next_run >= self.rows.run_count {
                core::hint::cold_path();
                self.rows.advance()?;
                self.next_run = 0;
            }
            let run = *self.rows.runs.items().get(self.next_run)?;
            self.next_run += 1;
            (self.left, self.color) = (u32::from(run >> 2), self.rows.colors[usize::from(run & 3)]);
        }
        self.left = self.left.wrapping_sub(1);
        Some(self.color)
    }
}

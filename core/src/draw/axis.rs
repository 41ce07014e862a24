//! A view's geometry, one dimension at a time.

use core::ops::Range;

/// With this many, dividing by the pitch is exact and fits 32 bits for every pixel of any maze.
const RECIPROCAL_BITS: u32 = 25;

/// The pixels from `start` up to, but not including, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub start: i32,
    pub end: i32,
}

impl Span {
    pub fn new(start: i32, length: u32) -> Self {
        Self { start, end: start.saturating_add_unsigned(length) }
    }

    pub fn len(self) -> u32 {
        if self.start < self.end { self.end.abs_diff(self.start) } else { 0 }
    }

    /// Use it only on pixels of a buffer, which count from 0.
    pub fn indexes(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The pixels that are in a buffer of this length. If there are none, it may be backwards.
    #[inline(always)]
    pub fn indexes_below(self, length: usize) -> Range<usize> {
        self.start.max(0) as usize..self.end.min(length as i32).max(0) as usize
    }

    pub fn clip(self, other: Self) -> Self {
        Self { start: self.start.max(other.start), end: self.end.min(other.end) }
    }

    pub fn join(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    /// Use it only on pixels of the maze, whose coordinates are too small to overflow.
    pub fn moved(self, pixels: i32) -> Self {
        Self { start: self.start.wrapping_add(pixels), end: self.end.wrapping_add(pixels) }
    }

    /// Takes this share of the length, rounded down, off each end.
    pub fn trim(self, percent: u32) -> Self {
        let inset = self.len().saturating_mul(percent) / 100;
        Self {
            start: self.start.saturating_add_unsigned(inset),
            end: self.end.saturating_sub_unsigned(inset),
        }
    }

    /// Splits it into three bands, of which the outer two are equal. They are empty if it has
    /// fewer than three pixels.
    pub fn thirds(self) -> [Self; 3] {
        let middle = self.trim(34);
        [Self { end: middle.start, ..self }, middle, Self { start: middle.end, ..self }]
    }
}

/// Where the tiles of [`Maze::tile`](crate::Maze::tile) fall. Pixels *of the maze* count from its
/// own edge, and pixels *of the display* from the display's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Axis {
    screen: Span,
    /// How many pixels of the maze are scrolled off the start of the screen. It is negative if the
    /// maze is smaller than the screen, and centred on it.
    scroll: i32,
    /// One over the pitch, rounded up, in fixed point. A Cortex-M0 is slow to divide.
    reciprocal: u32,
    pub cells: u8,
    pub cell_size: u8,
    pub wall_size: u8,
}

impl Axis {
    pub fn new(screen: Span, cells: u8, (cell_size, wall_size): (u8, u8)) -> Self {
        let mut axis = Self { screen, scroll: 0, reciprocal: 0, cells, cell_size, wall_size };
        axis.reciprocal = (1 << RECIPROCAL_BITS) / axis.pitch() + 1;
        axis.scroll_by(0);
        axis
    }

    /// The pixel of the display on which the maze starts.
    pub fn origin(&self) -> i32 {
        self.screen.start.saturating_sub(self.scroll)
    }

    /// The pixels from one cell to the next.
    pub fn pitch(&self) -> u32 {
        (u32::from(self.cell_size) + u32::from(self.wall_size)).max(1)
    }

    /// The pixels of the maze that show on these pixels of the display.
    pub fn showing(&self, display: Span) -> Span {
        let shown = Span::new(self.origin(), self.length()).clip(self.screen).clip(display);
        Span::new(shown.start.wrapping_sub(self.origin()), shown.len())
    }

    pub fn hidden(&self) -> i32 {
        self.scroll.max(0)
    }

    pub fn is_whole(&self) -> bool {
        self.length() <= self.screen.len()
    }

    /// Where a tile is, in pixels of the maze.
    pub fn tile(&self, index: u8) -> Span {
        let start = (u32::from(index / 2) * self.pitch()) as i32;
        let wall = self.wall_size;
        if index.is_multiple_of(2) {
            Span::new(start, wall.into())
        } else {
            Span::new(start + i32::from(wall), self.cell_size.into())
        }
    }

    /// Where a cell is, in pixels of the maze.
    pub fn cell(&self, index: u8) -> Span {
        let start = u32::from(index) * self.pitch() + u32::from(self.wall_size);
        Span::new(start as i32, self.cell_size.into())
    }

    pub fn cell_on_display(&self, index: u8) -> Span {
        Span::new(self.origin().saturating_add(self.cell(index).start), self.cell_size.into())
    }

    /// The wall before a cell if `offset` is negative, the wall after it if `offset` is positive,
    /// and otherwise the cell.
    pub fn beside_on_display(&self, index: u8, offset: i8) -> Span {
        let cell = self.cell_on_display(index);
        match offset {
            ..0 => {
                Span { start: cell.start.saturating_sub(self.wall_size.into()), end: cell.start }
            }
            0 => cell,
            1.. => Span::new(cell.end, self.wall_size.into()),
        }
    }

    /// The tile under a pixel of the maze.
    pub fn tile_at(&self, pixel: i32) -> u8 {
        let cell = (pixel as u32 * self.reciprocal) >> RECIPROCAL_BITS;
        let offset = pixel as u32 - cell * self.pitch();
        (2 * cell + u32::from(offset >= self.wall_size.into())) as u8
    }

    /// The tiles under these pixels of the maze.
    pub fn tiles_in(&self, pixels: Span) -> Range<u8> {
        if pixels.len() == 0 {
            return 0..0;
        }
        self.tile_at(pixels.start)..self.tile_at(pixels.end - 1) + 1
    }

    /// The cells that are under these pixels of the maze, or whose walls are.
    pub fn cells_in(&self, pixels: Span) -> Range<u8> {
        let tiles = self.tiles_in(pixels);
        tiles.start.saturating_sub(1) / 2..tiles.end.div_ceil(2).min(self.cells)
    }

    /// The cell nearest to a pixel of the display, if the maze shows there.
    pub fn cell_at(&self, pixel: i32) -> Option<u8> {
        let pixel = Some(self.showing(Span::new(pixel, 1))).filter(|span| span.len() > 0)?.start;
        let cell = (pixel as u32).saturating_sub(u32::from(self.wall_size) / 2) / self.pitch();
        Some((cell as u8).min(self.cells.checked_sub(1)?))
    }

    pub fn scroll_by(&mut self, pixels: i32) {
        self.scroll = match self.screen.len().checked_sub(self.length()) {
            Some(spare) => -((spare / 2) as i32),
            None => self
                .scroll
                .saturating_add(pixels)
                .max(0)
                .min((self.length() - self.screen.len()) as i32),
        };
    }

    /// Centres on a cell that has come within a sixth of the screen's edge. One jump now and
    /// then takes far fewer redraws than a scroll at every step.
    pub fn follow(&mut self, index: u8) {
        let cell = self.cell_on_display(index);
        let margin = self.screen.len() / 6;
        let before = cell.start.saturating_sub(self.screen.start);
        let after = self.screen.end.saturating_sub(cell.end);
        if before.min(after) < margin as i32 {
            self.scroll_by(before.saturating_sub(after) / 2);
        }
    }

    /// Brings a pixel of the display to the screen's middle, as `Rectangle::center` rounds it.
    pub fn center_on(&mut self, pixel: i32) {
        let half = self.screen.len().saturating_sub(1) / 2;
        self.scroll_by(pixel.saturating_sub(self.screen.start.saturating_add_unsigned(half)));
    }

    fn length(&self) -> u32 {
        u32::from(self.cells) * self.pitch() + u32::from(self.wall_size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::MAX_SIDE;

    #[test]
    fn both_ends_of_every_tile_give_that_tile_at_every_size() {
        for sizes in (1..=255).flat_map(|cell| [(cell, 1), (cell, 255)]) {
            let axis = Axis::new(Span::new(0, 1), MAX_SIDE, sizes);
            for tile in 0..=2 * MAX_SIDE {
                assert_eq!(axis.tiles_in(axis.tile(tile)), tile..tile + 1);
            }
        }
    }
}

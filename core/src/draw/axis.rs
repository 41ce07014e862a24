//! A view's geometry, one dimension at a time.

/// Pixels from `start` up to `end`. Arithmetic saturates, so no coordinate can overflow.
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

    pub fn clip(self, other: Self) -> Self {
        Self { start: self.start.max(other.start), end: self.end.min(other.end) }
    }

    pub fn join(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    /// Takes this share of the length, rounded down, off each end.
    pub fn trim(self, percent: u32) -> Self {
        let inset = self.len().saturating_mul(percent) / 100;
        Self {
            start: self.start.saturating_add_unsigned(inset),
            end: self.end.saturating_sub_unsigned(inset),
        }
    }

    /// Three bands, the outer two equal. Under three pixels, the middle one is all.
    pub fn thirds(self) -> [Self; 3] {
        let middle = self.trim(34);
        [Self { end: middle.start, ..self }, middle, Self { start: middle.end, ..self }]
    }
}

/// Where the tiles of [`Maze::tile`](crate::Maze::tile) fall on the display.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Axis {
    screen: Span,
    /// The maze's pixels before the screen's first. Negative if it is centred with room to spare.
    scroll: i32,
    length: u32,
    cell: u32,
    wall: u32,
}

impl Axis {
    pub fn new(screen: Span, length: u32, cell_size: u8, wall_size: u8) -> Self {
        let mut axis = Self {
            screen,
            scroll: 0,
            length,
            cell: cell_size.max(1).into(),
            wall: wall_size.max(1).into(),
        };
        axis.scroll_by(0);
        axis
    }

    /// The part of the screen that the maze covers.
    pub fn visible(&self) -> Span {
        Span::new(self.origin(), self.length).clip(self.screen)
    }

    pub fn hidden(&self) -> i32 {
        self.scroll.max(0)
    }

    pub fn is_whole(&self) -> bool {
        self.length <= self.screen.len()
    }

    pub fn tile(&self, index: u32) -> Span {
        let start = self.origin().saturating_add_unsigned(index / 2 * (self.cell + self.wall));
        if index.is_multiple_of(2) {
            Span::new(start, self.wall)
        } else {
            Span::new(start.saturating_add_unsigned(self.wall), self.cell)
        }
    }

    pub fn cell(&self, index: u8) -> Span {
        self.tile(2 * u32::from(index) + 1)
    }

    /// The tile under a visible pixel.
    pub fn tile_at(&self, pixel: i32) -> u8 {
        let (offset, pitch) = (pixel.abs_diff(self.origin()), (self.cell + self.wall).max(1));
        (2 * (offset / pitch) + u32::from(offset % pitch >= self.wall)) as u8
    }

    pub fn scroll_by(&mut self, pixels: i32) {
        self.scroll = match self.screen.len().checked_sub(self.length) {
            Some(spare) => -((spare / 2) as i32),
            None => self
                .scroll
                .saturating_add(pixels)
                .max(0)
                .min((self.length - self.screen.len()) as i32),
        };
    }

    /// Centres on a cell that has come within a sixth of the screen's edge. One jump now and
    /// then takes far fewer redraws than a scroll at every step.
    pub fn follow(&mut self, index: u8) {
        let (cell, margin) = (self.cell(index), self.screen.len() / 6);
        let before = cell.start.saturating_sub(self.screen.start);
        let after = self.screen.end.saturating_sub(cell.end);
        if before.min(after) < margin as i32 {
            self.scroll_by(before.saturating_sub(after) / 2);
        }
    }

    fn origin(&self) -> i32 {
        self.screen.start.saturating_sub(self.scroll)
    }
}

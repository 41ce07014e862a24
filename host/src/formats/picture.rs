//! A picture owns the bits of its closed cells, which the core's `Pattern` only borrows.

use mazegen::{Cell, Pattern, PatternCanvas, Scratch};

use crate::model::cells;

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub width: u8,
    pub height: u8,
    bits: Vec<u8>,
}

impl From<Pattern<'_>> for Picture {
    fn from(pattern: Pattern<'_>) -> Self {
        let (width, height) = (pattern.width(), pattern.height());
        let closed = cells(width, height).filter(|&cell| pattern.is_closed(cell));
        Self::new(width.into(), height.into(), closed).expect("the pattern fits in a maze")
    }
}

impl Picture {
    /// Returns `None` if a side is 0, or longer than any maze's.
    pub fn new(width: usize, height: usize, closed: impl Iterator<Item = Cell>) -> Option<Self> {
        let (width, height) = (width.try_into().ok()?, height.try_into().ok()?);
        let mut bits = vec![0; Pattern::buffer_len(width, height)];
        let mut canvas = PatternCanvas::new(width, height, &mut bits)?;
        closed.for_each(|cell| canvas.set_closed(cell, true));
        Some(Self { width, height, bits })
    }

    pub fn pattern(&self) -> Pattern<'_> {
        Pattern::new(self.width, self.height, &self.bits)
            .expect("the bits were sized for the picture")
    }

    /// Lists the closed cells, row by row.
    pub fn closed_cells(&self) -> impl Iterator<Item = Cell> {
        cells(self.width, self.height).filter(|&cell| self.pattern().is_closed(cell))
    }

    /// Lists the cells that are not closed, row by row.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        cells(self.width, self.height).filter(|&cell| !self.pattern().is_closed(cell))
    }

    /// Lists the closed cells in a maze that has the picture's top left on this cell.
    pub fn closed_cells_at(&self, top_left: Cell) -> impl Iterator<Item = Cell> {
        self.closed_cells().map(move |cell| Cell::new(top_left.x + cell.x, top_left.y + cell.y))
    }

    /// Closes every free cell outside the largest region.
    pub fn with_holes_closed(&self) -> Self {
        let mut bits = self.bits.clone();
        if let Some(mut canvas) = PatternCanvas::new(self.width, self.height, &mut bits) {
            self.closed_cells().for_each(|cell| canvas.set_closed(cell, true));
            canvas.close_cut_off(&mut Scratch::new()).expect("a full scratch holds any picture");
        }
        Self { bits, ..*self }
    }
}

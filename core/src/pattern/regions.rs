//! Finding the free cells that a pattern cuts off.

use super::Placed;
use crate::grid::{self, Capacity, Cell, Sides, Spot};
use crate::search::Flood;
use crate::storage::Scratch;

/// The first free cell outside the largest region. The pattern must fit the grid.
pub(crate) fn first_cut_off(
    pattern: &Placed<'_>,
    width: u8,
    height: u8,
    scratch: &mut Scratch<impl Capacity>,
) -> Option<Cell> {
    // A way round the pattern never needs to go beyond the ring of cells next to it, so a small
    // pattern in a large maze is cleared by a small search.
    let (left, top) = (pattern.top_left.x.saturating_sub(1), pattern.top_left.y.saturating_sub(1));
    let near = Area {
        pattern: &Placed {
            top_left: Cell::new(pattern.top_left.x - left, pattern.top_left.y - top),
            ..*pattern
        },
        width: width.min(pattern.top_left.x + pattern.width + 1) - left,
        height: height.min(pattern.top_left.y + pattern.height + 1) - top,
    };
    near.cut_off(scratch)?;
    Area { pattern, width, height }.cut_off(scratch)
}

/// A grid with no walls but the pattern's. Its sides are at most `MAX_SIDE`.
pub(super) struct Area<'a> {
    pub pattern: &'a Placed<'a>,
    pub width: u8,
    pub height: u8,
}

impl Area<'_> {
    /// The first free cell outside the largest region. Afterwards that region alone is marked.
    pub fn cut_off(&self, scratch: &mut Scratch<impl Capacity>) -> Option<Cell> {
        scratch.marks_and_queue().0.clear(self.height);
        let (mut largest, mut largest_size, mut regions) = (Cell::new(0, 0), 0, 0);
        let mut cells = grid::cells(self.width, self.height);
        while let Some(cell) = self.next_unmarked(&mut cells, scratch) {
            let size = self.flood(cell, scratch);
            if size > largest_size {
                (largest, largest_size) = (cell, size);
            }
            regions += 1;
        }
        if regions < 2 {
            return None;
        }
        scratch.marks_and_queue().0.clear(self.height);
        self.flood(largest, scratch);
        self.next_unmarked(&mut grid::cells(self.width, self.height), scratch)
    }

    fn next_unmarked(
        &self,
        cells: &mut impl Iterator<Item = Cell>,
        scratch: &Scratch<impl Capacity>,
    ) -> Option<Cell> {
        cells.find(|&cell| self.is_free(cell) && scratch.marks().get(Spot::of(cell)) == 0)
    }

    /// Marks the region around a free cell, and returns its size.
    #[inline(never)]
    fn flood(&self, start: Cell, scratch: &mut Scratch<impl Capacity>) -> u16 {
        let mut flood = Flood::new(Spot::of(start), scratch);
        let mut size = 1;
        while let Some(step) = flood.step(|spot| self.openings(spot), self.height, scratch) {
            size += step.reached.count() as u16;
        }
        size
    }

    #[inline(never)]
    fn openings(&self, spot: Spot<impl Capacity>) -> Sides {
        Sides::matching(|side| self.is_free(spot.cell().neighbor(side)))
    }

    #[inline(never)]
    fn is_free(&self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height && !self.pattern.covers(cell)
    }
}

//! Scaling pixels to the cells of a maze.

use std::ops::Range;

use mazegen::Cell;

use super::mask::{Bounds, Mask};
use crate::formats::Picture;
use crate::model::cells;

/// Scales the part of a mask within some bounds to fit a maze, and centres it. Returns the cells
/// that it leaves outside.
pub fn outside_of(mask: &Mask, bounds: &Bounds, (width, height): (u8, u8)) -> Picture {
    let (across, down) = fit(bounds, (width, height));
    let (left, top) = ((usize::from(width) - across) / 2, (usize::from(height) - down) / 2);
    let columns = Axis { pixels: bounds.x.clone(), cells: across };
    let rows = Axis { pixels: bounds.y.clone(), cells: down };
    let covered_area = |x, y| -> usize {
        let in_row = |row| -> usize {
            mask.runs_at(&columns.pixels_of(x), row).iter().map(|run| columns.overlap(x, run)).sum()
        };
        rows.pixels_of(y).map(|row| rows.overlap(y, &(row..row + 1)) * in_row(row)).sum()
    };
    let is_inside = |cell: Cell| {
        let (x, y) =
            (usize::from(cell.x).wrapping_sub(left), usize::from(cell.y).wrapping_sub(top));
        x < across && y < down && 2 * covered_area(x, y) >= bounds.area()
    };
    let closed = cells(width, height).filter(|&cell| !is_inside(cell));
    Picture::new(width.into(), height.into(), closed).expect("the size was checked")
}

/// Returns the most cells across and down that keep the proportions of the bounds.
pub fn fit(bounds: &Bounds, size: (u8, u8)) -> (usize, usize) {
    let (width, height) = (bounds.x.len(), bounds.y.len());
    let (most_across, most_down) = (usize::from(size.0), usize::from(size.1));
    let rounded = |dividend: usize, divisor: usize| ((dividend + divisor / 2) / divisor).max(1);
    (
        rounded(width * most_down, height).min(most_across),
        rounded(height * most_across, width).min(most_down),
    )
}

/// Cells that are laid over pixels, across or down.
struct Axis {
    pixels: Range<usize>,
    cells: usize,
}

impl Axis {
    /// The unit makes a pixel `cells` long, so that nothing is rounded.
    fn span(&self, cell: usize) -> Range<usize> {
        let start = self.pixels.start * self.cells + cell * self.pixels.len();
        start..start + self.pixels.len()
    }

    fn pixels_of(&self, cell: usize) -> Range<usize> {
        let Range { start, end } = self.span(cell);
        start / self.cells..end.div_ceil(self.cells)
    }

    /// Returns the length that a cell shares with some pixels, in the unit of `span`.
    fn overlap(&self, cell: usize, pixels: &Range<usize>) -> usize {
        let Range { start, end } = self.span(cell);
        end.min(pixels.end * self.cells) - start.max(pixels.start * self.cells)
    }
}

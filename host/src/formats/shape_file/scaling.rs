//! Scaling pixels to the cells of a maze.

use mazegen::Cell;

use super::mask::{Bounds, Mask};
use crate::formats::Picture;
use crate::model::cells;

/// Scales the part of a mask within some bounds to fit a maze, and centres it. Returns the cells
/// that it leaves outside.
pub fn outside_of(mask: &Mask, bounds: &Bounds, (width, height): (u8, u8)) -> Picture {
    let (across, down) = fit(bounds, (width, height));
    let (left, top) = ((usize::from(width) - across) / 2, (usize::from(height) - down) / 2);
    let covered_area = |x, y| -> usize {
        let in_row = |row| -> usize {
            let columns = overlaps(x, across, bounds.x.len());
            let covered = columns.filter(|(column, _)| mask.has(bounds.x.start + column, row));
            covered.map(|(_, part)| part).sum()
        };
        overlaps(y, down, bounds.y.len())
            .map(|(row, part)| part * in_row(bounds.y.start + row))
            .sum()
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
fn fit(bounds: &Bounds, size: (u8, u8)) -> (usize, usize) {
    let (width, height) = (bounds.x.len(), bounds.y.len());
    let (most_across, most_down) = (usize::from(size.0), usize::from(size.1));
    let rounded = |dividend: usize, divisor: usize| ((dividend + divisor / 2) / divisor).max(1);
    (
        rounded(width * most_down, height).min(most_across),
        rounded(height * most_across, width).min(most_down),
    )
}

/// Lists the pixels that a cell overlaps along one axis, each with the length of the overlap. The
/// unit makes a cell `pixels` long and a pixel `cells` long, so nothing is rounded.
fn overlaps(cell: usize, cells: usize, pixels: usize) -> impl Iterator<Item = (usize, usize)> {
    let (start, end) = (cell * pixels, (cell + 1) * pixels);
    (start / cells..end.div_ceil(cells))
        .map(move |pixel| (pixel, end.min((pixel + 1) * cells) - start.max(pixel * cells)))
}

//! Shape files: the outline for a maze to fill. Seeds depend on which cells lie inside, so nothing
//! here may change its results.

use std::ops::Range;

use mazegen::Cell;

use super::Picture;
use super::raster::{Raster, SideLimit};
use crate::io::InputError;
use crate::model::cells;

const LIMIT: SideLimit = SideLimit { pixels: 4096, description: "the limit of 4096 pixels a side" };
/// Colours with no more contrast than this always count as the same.
const NOISE: u8 = 16;
/// Colours with more contrast than this always count as different.
const DISTINCT: u8 = 64;
const TRANSPARENT: [u8; 4] = [0; 4];

/// A shape, scaled to a maze.
pub struct Shape {
    /// This is as large as the maze, and its free cells are all joined.
    pub outside: Picture,
    /// This many cells of the shape are closed because they are not joined to its largest piece.
    pub scraps: usize,
    /// The corners are drawn and some of the edge is transparent, as in an H with no margin. The
    /// shape is then the part that was not drawn.
    pub may_be_inverted: bool,
}

impl Shape {
    /// The size must be one that a maze can have.
    pub fn parse(bytes: &[u8], (width, height): (u8, u8)) -> Result<Self, InputError> {
        let raster = Raster::parse(bytes, &LIMIT)?;
        let edge = edge(&raster);
        let background = background(&raster, &edge);
        let mask = Mask::of(&raster, background).ok_or(InputError::new(
            "the picture has no shape: all of it has the colour of its corners",
        ))?;
        let (across, down) = mask.fit(width.into(), height.into());
        let (left, top) = ((usize::from(width) - across) / 2, (usize::from(height) - down) / 2);
        let is_inside = |cell: Cell| {
            let (x, y) =
                (usize::from(cell.x).wrapping_sub(left), usize::from(cell.y).wrapping_sub(top));
            x < across && y < down && mask.covers_half_of((x, y), (across, down))
        };
        let closed = cells(width, height).filter(|&cell| !is_inside(cell));
        let scaled =
            Picture::new(width.into(), height.into(), closed).expect("the size was checked");
        let outside = scaled.with_holes_closed();
        let scraps = outside.closed_cells().count() - scaled.closed_cells().count();
        let may_be_inverted = !is_like(background, TRANSPARENT) && edge.contains(&TRANSPARENT);
        Ok(Self { outside, scraps, may_be_inverted })
    }
}

/// The pixels that differ from the background, cropped to them.
struct Mask {
    rows: Vec<Vec<bool>>,
}

impl Mask {
    fn of(raster: &Raster, background: [u8; 4]) -> Option<Self> {
        let contrasts =
            |y| (0..raster.width).map(move |x| contrast(color(raster, x, y), background));
        // Half of the strongest contrast suits a pale shape. The bounds keep noise out, and the
        // paler parts of a colourful logo in.
        let threshold = ((0..raster.height).flat_map(contrasts).max()? / 2).clamp(NOISE, DISTINCT);
        let rows: Vec<Vec<bool>> = (0..raster.height)
            .map(|y| contrasts(y).map(|contrast| contrast > threshold).collect())
            .collect();

        let down = span(&rows, |row| row.contains(&true))?;
        let spans = || rows.iter().filter_map(|row| span(row, |&pixel| pixel));
        let across = spans().map(|span| span.start).min()?..spans().map(|span| span.end).max()?;
        Some(Self { rows: rows[down].iter().map(|row| row[across.clone()].to_vec()).collect() })
    }

    fn size(&self) -> (usize, usize) {
        (self.rows[0].len(), self.rows.len())
    }

    /// Returns the most cells across and down that keep its proportions.
    fn fit(&self, most_across: usize, most_down: usize) -> (usize, usize) {
        let (width, height) = self.size();
        let rounded = |dividend: usize, divisor: usize| ((dividend + divisor / 2) / divisor).max(1);
        (
            rounded(width * most_down, height).min(most_across),
            rounded(height * most_across, width).min(most_down),
        )
    }

    /// Tells whether the mask, stretched over a grid, covers half of a cell or more.
    fn covers_half_of(&self, (x, y): (usize, usize), (across, down): (usize, usize)) -> bool {
        let (width, height) = self.size();
        let in_row = |row: &[bool]| -> usize {
            overlaps(x, across, width).filter(|&(pixel, _)| row[pixel]).map(|(_, part)| part).sum()
        };
        let area: usize =
            overlaps(y, down, height).map(|(row, part)| part * in_row(&self.rows[row])).sum();
        2 * area >= width * height
    }
}

/// Lists the pixels that a cell overlaps along one axis, each with the length of the overlap. The
/// unit makes a cell `pixels` long and a pixel `cells` long, so nothing is rounded.
fn overlaps(cell: usize, cells: usize, pixels: usize) -> impl Iterator<Item = (usize, usize)> {
    let (start, end) = (cell * pixels, (cell + 1) * pixels);
    (start / cells..end.div_ceil(cells))
        .map(move |pixel| (pixel, end.min((pixel + 1) * cells) - start.max(pixel * cells)))
}

/// Returns the range from the first item that is wanted to the last.
fn span<T>(items: &[T], is_wanted: impl Fn(&T) -> bool) -> Option<Range<usize>> {
    Some(items.iter().position(&is_wanted)?..items.iter().rposition(&is_wanted)? + 1)
}

/// The background is transparent if any corner is, and otherwise has the colour of most corners. If
/// they are evenly split, the rest of the edge decides.
fn background(raster: &Raster, edge: &[[u8; 4]]) -> [u8; 4] {
    let (right, bottom) = (raster.width - 1, raster.height - 1);
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
    let corners = corners.map(|(x, y)| color(raster, x, y));
    let votes =
        |corner, voters: &[[u8; 4]]| voters.iter().filter(|&&voter| is_like(voter, corner)).count();
    let merit = |&corner: &[u8; 4]| {
        (is_like(corner, TRANSPARENT), votes(corner, &corners), votes(corner, edge))
    };
    corners.into_iter().max_by_key(merit).unwrap_or_default()
}

/// Lists the colours of the outermost pixels.
fn edge(raster: &Raster) -> Vec<[u8; 4]> {
    let (right, bottom) = (raster.width - 1, raster.height - 1);
    let rows = (0..=right).flat_map(|x| [(x, 0), (x, bottom)]);
    let columns = (0..=bottom).flat_map(|y| [(0, y), (right, y)]);
    rows.chain(columns).map(|(x, y)| color(raster, x, y)).collect()
}

/// Multiplies a pixel by its alpha, so that all transparent pixels are alike.
fn color(raster: &Raster, x: usize, y: usize) -> [u8; 4] {
    let [red, green, blue, alpha] = raster.pixel(x, y);
    let seen = |sample: u8| (u16::from(sample) * u16::from(alpha) / 255) as u8;
    [seen(red), seen(green), seen(blue), alpha]
}

/// The contrast is the largest difference in any channel.
fn contrast(a: [u8; 4], b: [u8; 4]) -> u8 {
    a.into_iter().zip(b).fold(0, |largest, (a, b)| largest.max(a.abs_diff(b)))
}

fn is_like(a: [u8; 4], b: [u8; 4]) -> bool {
    contrast(a, b) <= NOISE
}

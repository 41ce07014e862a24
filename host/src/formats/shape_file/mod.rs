//! Shape files: the area for a maze to fill. Seeds depend on which cells lie inside, so that must
//! never change, with or without `--fill-shape`.

mod flaw;
mod ink;
mod mask;
mod scaling;

pub use flaw::Flaw;
use scaling::outside_of;

use super::Picture;
use super::raster::{Raster, SideLimit};
use crate::io::InputError;

const LIMIT: SideLimit = SideLimit { pixels: 4096, description: "the limit of 4096 pixels a side" };
/// A shape may lose this many cells as scraps without a warning.
const FEW_SCRAPS: usize = 4;
/// A shape may lose this percentage of its area to a stray mark, or to dropped pieces.
const SMALL_LOSS: usize = 10;
/// A rectangle covers this percentage of its bounds, even with round corners. A disc covers 79.
const RECTANGLE_COVER: usize = 92;
/// A drawing that covers a smaller percentage of its bounds when it is filled is a line.
const LINE_COVER: usize = 25;
/// A rectangle with a shorter side than this has no room for a drawing inside.
const SMALLEST_FRAME: usize = 8;

/// A shape, scaled to a maze.
pub struct Shape {
    /// This is as large as the maze, and its free cells are all joined.
    pub outside: Picture,
    pub flaws: Vec<Flaw>,
}

impl Shape {
    /// The size must be one that a maze can have. With `fills`, as with `--fill-shape`, the shape
    /// is the drawing's silhouette: the largest piece that is left when its outlines are filled.
    pub fn parse(bytes: &[u8], size: (u8, u8), fills: bool) -> Result<Self, InputError> {
        let raster = Raster::parse(bytes, &LIMIT)?;
        let blank =
            || InputError::new("the picture has no shape: all of it has the colour of its corners");
        let ink = ink::find(&raster);
        let ink_bounds = ink.bounds().ok_or_else(blank)?;
        let filled = ink.filled(&ink_bounds);
        let silhouette = filled.largest_piece();
        let bounds = silhouette.bounds().ok_or_else(blank)?;
        let (mask, crop) = if fills { (&silhouette, &bounds) } else { (&ink, &ink_bounds) };
        let scaled = outside_of(mask, crop, size);
        let outside = scaled.with_holes_closed();

        // The flaws are found by comparing the shape with the silhouette.
        let kept = free_cells(&outside);
        let scraps = free_cells(&scaled) - kept;
        let [enclosed, possible] = [crop, &bounds]
            .map(|crop| free_cells(&outside_of(&silhouette, crop, size).with_holes_closed()));
        let cover = 100 * silhouette.area() / bounds.area();
        let dropped = 100 * (filled.area() - silhouette.area()) / filled.area();
        let mut flaws = Vec::from_iter(ink::may_be_inverted(&raster).then_some(Flaw::Inverted));
        if cover >= RECTANGLE_COVER && bounds.x.len().min(bounds.y.len()) >= SMALLEST_FRAME {
            let first = raster.position((bounds.x.start, bounds.y.start));
            let last = raster.position((bounds.x.end - 1, bounds.y.end - 1));
            flaws.push(Flaw::Rectangle(first, last));
        }
        // In a bold outline, the scraps are details such as eyes, which filling would join.
        let is_outline =
            2 * kept < enclosed || scraps > FEW_SCRAPS && 4 * (kept + scraps) < 3 * enclosed;
        let is_shrunk = 100 * kept.max(enclosed) < (100 - SMALL_LOSS) * possible;
        let has_large_rest =
            dropped >= 50 || scraps > FEW_SCRAPS && 100 * scraps > SMALL_LOSS * kept;
        flaws.extend(if cover < LINE_COVER {
            Some(Flaw::OpenLine)
        } else if is_outline {
            Some(Flaw::Outline { kept, enclosed })
        } else if fills && dropped > SMALL_LOSS {
            Some(Flaw::DroppedPieces(dropped))
        } else if is_shrunk && !has_large_rest {
            let farthest = ink.farthest_from(&bounds);
            farthest.map(|point| Flaw::StrayMark { at: raster.position(point), kept, possible })
        } else {
            (scraps > FEW_SCRAPS).then_some(Flaw::Scraps { size, cells: scraps })
        });
        Ok(Self { outside, flaws })
    }
}

fn free_cells(outside: &Picture) -> usize {
    usize::from(outside.width) * usize::from(outside.height) - outside.closed_cells().count()
}

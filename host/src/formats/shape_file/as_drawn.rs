//! A clean drawing is used as it is drawn. Users store seeds, so a picture that counts as clean
//! here must always do so, and must keep its cells.

use super::ink;
use super::mask::{Bounds, Mask};
use super::scaling::outside_of;
use super::silhouette::{RECTANGLE_COVER, SMALL_LOSS, SMALLEST_FRAME};
use crate::formats::Picture;
use crate::formats::raster::Raster;

/// A drawing that covers a smaller percentage of its bounds when it is filled is a line.
const LINE_COVER: usize = 25;
/// A clean drawing loses at most this many cells because they are not joined to the rest.
const FEW_CELLS: usize = 4;

pub struct AsDrawn {
    mask: Mask,
    crop: Bounds,
    /// This is the largest piece that is left when the outlines are filled.
    body: Mask,
    body_bounds: Bounds,
    /// This percentage of the filled drawing is not part of the body.
    rest: usize,
    fills: bool,
}

impl AsDrawn {
    /// With `fills`, only the body is used. Returns `None` if nothing stands out in the picture.
    pub fn new(raster: &Raster, fills: bool) -> Option<Self> {
        let ink = ink::find(raster);
        let ink_bounds = ink.bounds()?;
        let filled = ink.filled(&ink_bounds);
        let body = filled.largest_piece();
        let body_bounds = body.bounds()?;
        let rest = 100 * (filled.area() - body.area()) / filled.area();
        let (mask, crop) =
            if fills { (body.clone(), body_bounds.clone()) } else { (ink, ink_bounds) };
        Some(Self { mask, crop, body, body_bounds, rest, fills })
    }

    /// Returns the cells outside the largest piece, and whether the drawing is clean at this size.
    pub fn scaled(&self, size: (u8, u8)) -> (Picture, bool) {
        let Self { mask, crop, body, body_bounds, rest, fills } = self;
        let all_pieces = outside_of(mask, crop, size);
        let outside = all_pieces.with_holes_closed();
        let kept = outside.free_cells().count();
        let [enclosed, possible] = [crop, body_bounds]
            .map(|crop| outside_of(body, crop, size).with_holes_closed().free_cells().count());
        let cover = 100 * body.area() / body_bounds.area();

        let is_frame = cover >= RECTANGLE_COVER && body_bounds.shorter_side() >= SMALLEST_FRAME;
        let is_outline = cover < LINE_COVER || 2 * kept < enclosed;
        let has_pieces =
            all_pieces.free_cells().count() > kept + FEW_CELLS || *fills && *rest > SMALL_LOSS;
        let has_stray_mark = 100 * kept.max(enclosed) < (100 - SMALL_LOSS) * possible && *rest < 50;
        let is_speck = 50 * kept < usize::from(size.0.min(size.1)).pow(2);
        (outside, !(is_frame || is_outline || has_pieces || has_stray_mark || is_speck))
    }
}

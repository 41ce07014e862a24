//! A silhouette is the shape that a person sees in a picture: outlines are filled, stray marks are
//! left out, and a frame is looked through. Users store seeds, so the results must not change.

use itertools::Itertools;

use super::ink;
use super::mask::{Bounds, Mask};
use crate::formats::raster::Raster;

/// A loss of this percentage of a drawing does not change what it shows.
pub const SMALL_LOSS: usize = 10;
/// A rectangle covers this percentage of its bounds, even with round corners. A disc covers 79.
pub const RECTANGLE_COVER: usize = 92;
/// A page on a table covers less of its bounds, because a camera sees its far edge shorter.
const PAGE_COVER: usize = 85;
/// A rectangle with a shorter side than this has no room for a drawing inside.
pub const SMALLEST_FRAME: usize = 8;
/// A piece or a hole is a detail if the drawing is this many times as large.
const DETAIL: usize = 50;
/// This is enough for a thick frame on a page that lies on a table.
const MOST_FRAMES: usize = 3;

pub struct Silhouette {
    pub mask: Mask,
    pub bounds: Bounds,
}

impl Silhouette {
    /// With `fills`, no hole is kept. Returns `None` if the picture is blank.
    pub fn find(raster: &Raster, fills: bool) -> Option<Self> {
        let whole = Mask::new(raster.width, raster.height, |_, _| true);
        let outermost = Layer::new(without_table(ink::find_faint(raster, &whole), &whole.rim()))?;
        let Layer { ink, mut solid, bounds } = outermost.behind_frames(raster).unwrap_or(outermost);
        if !fills {
            let holes = solid.without(&ink);
            for hole in holes.pieces_over(solid.area() / DETAIL) {
                if is_real_hole(&hole, &ink, &bounds) {
                    solid = solid.without(&hole);
                }
            }
        }
        Some(Self { mask: solid, bounds })
    }
}

/// This is what is drawn on one background.
struct Layer {
    ink: Mask,
    /// The ink is filled here, and has no stray marks.
    solid: Mask,
    bounds: Bounds,
}

impl Layer {
    fn new(ink: Mask) -> Option<Self> {
        let solid = without_stray_marks(&filled(&ink, &ink.bounds()?));
        Some(Self { bounds: solid.bounds()?, ink, solid })
    }

    /// Returns the drawing inside a frame or on a card, or `None` if this layer is no such thing.
    fn behind_frames(&self, raster: &Raster) -> Option<Self> {
        let layers = std::iter::successors(self.inside(raster), |layer| layer.inside(raster));
        layers.take(MOST_FRAMES).find(|layer| !layer.is_rectangle(raster))
    }

    fn inside(&self, raster: &Raster) -> Option<Self> {
        if !self.is_rectangle(raster) {
            return None;
        }
        let area = self.solid.shrunk(self.bounds.shorter_side().div_ceil(25));
        let (inner, rim) = (Self::new(ink::find_faint(raster, &area))?, area.rim());
        let has_margin = 4 * rim.within(&inner.solid).area() < rim.area();
        // The windows of a house and the pips of a playing card are no drawing of their own.
        let largest = inner.solid.largest_piece().area();
        let is_drawing = 4 * largest > inner.solid.area() && DETAIL * largest > area.area();
        (has_margin && is_drawing).then_some(inner)
    }

    /// The rectangle may be tilted, as a page in a photograph is. A long one, such as a pencil, is
    /// no frame.
    fn is_rectangle(&self, raster: &Raster) -> bool {
        const RUN: i64 = 32;
        let cover = if ink::has_blank_background(raster) { RECTANGLE_COVER } else { PAGE_COVER };
        let rim = Vec::from_iter(self.solid.rim().pixels().map(|(x, y)| (x as i64, y as i64)));
        let extent = |dx: i64, dy: i64| {
            let along = rim.iter().map(|(x, y)| x * dx + y * dy).minmax().into_option();
            along.map_or(0, |(first, last)| last - first + RUN)
        };
        let fits_at = |rise| {
            let (across, down) = (extent(RUN, rise), extent(-rise, RUN));
            let area = across * down / (RUN * RUN + rise * rise);
            100 * self.solid.area() >= cover * area as usize
                && 3 * across.min(down) > across.max(down)
        };
        self.bounds.shorter_side() >= SMALLEST_FRAME && (-RUN..RUN).any(fits_at)
    }
}

/// If a page fills most of a photograph, the table shows along the edge, apart from the drawing.
fn without_table(ink: Mask, edge: &Mask) -> Mask {
    let table = ink.pieces_at_edge();
    let drawing = ink.without(&table);
    let enclosed = drawing.bounds().map_or(0, |bounds| drawing.filled(&bounds).area());
    let is_along_edge = 6 * table.within(edge).area() > edge.area();
    let is_apart = |bounds| 2 * drawing.within(&table.filled(&bounds)).area() < drawing.area();
    let is_table =
        is_along_edge && 2 * enclosed > table.area() && ink.bounds().is_some_and(is_apart);
    if is_table { drawing } else { ink }
}

/// A wide gap in an outline is closed only if much of the drawing lies behind it.
fn filled(ink: &Mask, bounds: &Bounds) -> Mask {
    [4, 8, 16].into_iter().fold(ink.filled(bounds), |best, percent| {
        let wider = best.with_bays(bounds.longer_side() * percent / 100).filled(bounds);
        if 2 * wider.area() > 3 * best.area() { wider } else { best }
    })
}

fn without_stray_marks(solid: &Mask) -> Mask {
    let largest = solid.largest_piece();
    let Some(body) = largest.bounds() else { return largest };
    // Small pieces count if they are many, as the rays of a sun are.
    let are_many = 100 * largest.area() < (100 - SMALL_LOSS) * solid.area();
    let pieces = solid.pieces_over(largest.area() / if are_many { DETAIL } else { DETAIL / 2 });
    let is_caption = |Bounds { y, .. }| {
        (y.end <= body.y.start || body.y.end <= y.start) && 5 * y.len() < body.shorter_side()
    };
    let parts = pieces.filter(|piece| !piece.bounds().is_some_and(is_caption));
    parts.fold(largest, |kept, piece| kept.with(&piece))
}

/// The hole of a doughnut has a broad band of ink around it, and no details in it. The inside of an
/// outline lacks one or the other.
fn is_real_hole(hole: &Mask, ink: &Mask, bounds: &Bounds) -> bool {
    let reach = (bounds.shorter_side() * 6).div_ceil(100);
    let grown = hole.grown(reach);
    let (band, details) = (grown.without(hole), grown.shrunk(reach).without(hole));
    100 * band.within(ink).largest_piece().area() >= 85 * band.area()
        && 20 * details.area() < hole.area()
}

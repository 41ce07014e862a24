//! A shape file has the area for a maze to fill. It is read once, and then scaled to any size.

mod as_drawn;
mod ink;
mod joining;
mod mask;
mod scaling;
mod silhouette;

use as_drawn::AsDrawn;
use itertools::Itertools;
use mazegen::{Cell, CellSet, Direction};
use silhouette::Silhouette;

use super::Picture;
use super::raster::{Raster, SideLimit, Source};
use crate::io::InputError;
use crate::model::cells;

const LIMIT: SideLimit =
    SideLimit { pixels: 4096, description: "the limit of 4096 pixels a side; scale it down" };

pub struct Shape {
    as_drawn: Option<AsDrawn>,
    silhouette: Silhouette,
    /// A JPEG is often a photograph, in which a tilted page would pass for a clean drawing.
    may_be_clean: bool,
}

impl Shape {
    /// With `fills`, as with `--fill-shape`, the shape has no holes.
    pub fn parse(bytes: &[u8], fills: bool) -> Result<Self, InputError> {
        let raster = Raster::parse(bytes, &LIMIT)?;
        let silhouette = Silhouette::find(&raster, fills)
            .ok_or(InputError::new("the picture has no shape: all of it has one colour"))?;
        let as_drawn = AsDrawn::new(&raster, fills);
        Ok(Self { as_drawn, silhouette, may_be_clean: raster.source != Source::Jpeg })
    }

    /// Returns the part of a grid that the shape takes when it is scaled to fit.
    pub fn extent_in(&self, size: (u8, u8)) -> (u8, u8) {
        let (across, down) = scaling::fit(&self.silhouette.bounds, size);
        (across as u8, down as u8)
    }

    /// Returns the cells of a maze that lie outside the shape; the others are all joined. Returns
    /// `None` if only a scrap of the shape is left. The size must be one that a maze can have.
    pub fn outside(&self, size: (u8, u8)) -> Option<Picture> {
        let (as_drawn, is_clean) = self.as_drawn.as_ref().map(|drawn| drawn.scaled(size)).unzip();
        if is_clean == Some(true) && self.may_be_clean {
            return as_drawn;
        }
        let Silhouette { mask, bounds } = &self.silhouette;
        let outside = joining::joined(&scaling::outside_of(mask, bounds, size));
        let outside = as_drawn.filter(|drawn| is_alike(drawn, &outside)).unwrap_or(outside);
        (!self.is_scrap(&outside)).then_some(outside)
    }

    /// A scrap takes under an eighth of its grid, or under a quarter if much of it is one cell wide
    /// or missing.
    fn is_scrap(&self, outside: &Picture) -> bool {
        let Silhouette { mask, bounds } = &self.silhouette;
        let (across, down) = scaling::fit(bounds, (outside.width, outside.height));
        let mut free = CellSet::new();
        free.extend(outside.free_cells());
        let is_in_square = |cell: Cell| {
            Direction::ALL.into_iter().circular_tuple_windows().any(|(a, b)| {
                let others = [cell.neighbor(a), cell.neighbor(b), cell.neighbor(a).neighbor(b)];
                others.into_iter().all(|other| free.contains(other))
            })
        };
        let count = outside.free_cells().count();
        let is_thin = 3 * outside.free_cells().filter(|&cell| !is_in_square(cell)).count() >= count;
        let expected = across * down * mask.area() / bounds.area();
        let share = if is_thin || 4 * count < 3 * expected { 4 } else { 8 };
        share * count < across * down
    }
}

/// A drawing that is not clean still keeps its cells if the silhouette would change under 5% of
/// them, so that more stored seeds keep their mazes.
fn is_alike(a: &Picture, b: &Picture) -> bool {
    let differs = |&cell: &Cell| a.pattern().is_closed(cell) != b.pattern().is_closed(cell);
    20 * cells(a.width, a.height).filter(differs).count() <= b.free_cells().count()
}

//! The drawable for the cells of a set.

use embedded_graphics_core::prelude::{DrawTarget, Drawable, PixelColor};

use super::axis::Span;
use super::fog::Fog;
use super::tiles::TileMap;
use super::view::View;
use crate::grid::{Capacity, Cell};
use crate::storage::{Border, CellSet, Maze};

impl<P: PixelColor, B: Border, F: Fog> View<P, B, F> {
    /// What [`maze`](Self::maze) draws for the cells of a set, with their walls and corners. It
    /// leaves every other pixel as it is.
    pub fn cells<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity, B>,
        set: &'a CellSet<impl Capacity>,
    ) -> impl Drawable<Color = P, Output = ()> {
        ShownCells { map: TileMap { view: self, maze }, set }
    }
}

struct ShownCells<'a, P, B: Border, F, C: Capacity, S: Capacity> {
    map: TileMap<'a, P, B, F, C>,
    set: &'a CellSet<S>,
}

impl<P: PixelColor, B: Border, F: Fog, C: Capacity, S: Capacity> Drawable
    for ShownCells<'_, P, B, F, C, S>
{
    type Color = P;
    type Output = ();

    /// Sends one rectangle for each stretch of members along each row of tiles, so that no pixel
    /// is sent twice.
    fn draw<D: DrawTarget<Color = P>>(&self, target: &mut D) -> Result<(), D::Error> {
        let view = self.map.view;
        let clip = view.clip(target.bounding_box());
        let columns = view.x.cells_in(clip.across);
        for row in view.y.tiles_in(clip.down) {
            let mut x = columns.start;
            while let Some(across) = self.next_stretch(row, &mut x, columns.end) {
                self.map.send(&clip, across, view.y.tile(row), target)?;
            }
        }
        Ok(())
    }
}

impl<P: PixelColor, B: Border, F: Fog, C: Capacity, S: Capacity> ShownCells<'_, P, B, F, C, S> {
    /// The pixels of the next members that stand side by side and touch a row of tiles. It looks
    /// from column `x` up to `end`, and leaves `x` after those members.
    #[inline(never)]
    fn next_stretch(&self, row: u8, x: &mut u8, end: u8) -> Option<Span> {
        // A row of walls touches two rows of cells. For any other row, these two are the same.
        let above = row.saturating_sub(1) / 2;
        let below = (row / 2).min(self.map.maze.height().saturating_sub(1));
        let is_shown = |&x: &u8| {
            self.set.contains(Cell::new(x, above)) || self.set.contains(Cell::new(x, below))
        };
        let first = (*x..end).find(is_shown)?;
        *x = (first..end).find(|x| !is_shown(x)).unwrap_or(end);
        Some(self.map.view.x.tile(2 * first).join(self.map.view.x.tile(2 * *x)))
    }
}

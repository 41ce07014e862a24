//! The drawables for the maze, for a rectangle or a cell of it, and for a wall that changed.

use embedded_graphics_core::prelude::{DrawTarget, Drawable, PixelColor};
use embedded_graphics_core::primitives::Rectangle;

use super::View;
use super::clip::Clip;
use super::pixels::send;
use super::tiles::TileMap;
use crate::grid::{Capacity, Cell, Direction};

/// The part of the maze in a rectangle of the display, or all of it if `area` is `None`.
pub(super) struct Area<'a, P, C: Capacity> {
    pub map: TileMap<'a, P, C>,
    pub area: Option<Rectangle>,
}

impl<P: PixelColor, C: Capacity> Drawable for Area<'_, P, C> {
    type Color = P;
    type Output = ();

    fn draw<D: DrawTarget<Color = P>>(&self, target: &mut D) -> Result<(), D::Error> {
        let view = self.map.view;
        let screen = target.bounding_box();
        let wanted = view.clip(self.area.unwrap_or(screen));
        send(&self.map, &view.clip(screen), wanted.across, wanted.down, target)
    }
}

/// One cell, without its walls.
pub(super) struct BareCell<'a, P, C: Capacity> {
    pub map: TileMap<'a, P, C>,
    pub cell: Cell,
}

impl<P: PixelColor, C: Capacity> Drawable for BareCell<'_, P, C> {
    type Color = P;
    type Output = ();

    fn draw<D: DrawTarget<Color = P>>(&self, target: &mut D) -> Result<(), D::Error> {
        if !self.map.maze.contains(self.cell) {
            return Ok(());
        }
        fill_tile(&self.map, tile_of(self.cell), &self.map.view.clip(target.bounding_box()), target)
    }
}

/// Everything that can look different after one wall has opened or closed.
pub(super) struct ChangedWall<'a, P, C: Capacity> {
    pub map: TileMap<'a, P, C>,
    pub wall: Option<(Cell, Direction)>,
}

impl<P: PixelColor, C: Capacity> Drawable for ChangedWall<'_, P, C> {
    type Color = P;
    type Output = ();

    fn draw<D: DrawTarget<Color = P>>(&self, target: &mut D) -> Result<(), D::Error> {
        let TileMap { view, maze } = self.map;
        let Some((cell, side)) = self.wall else { return Ok(()) };
        let cells = [cell, cell.neighbor(side)];
        if !cells.iter().all(|&cell| maze.contains(cell)) {
            return Ok(());
        }
        let clip = view.clip(target.bounding_box());
        self.draw_side(cell, side, &clip, target)?;
        for cell in cells {
            fill_tile(&self.map, tile_of(cell), &clip, target)?;
        }
        if view.tunnels.is_empty() {
            return Ok(());
        }
        // A tunnel is open only while both of its ends are corridors, so both mouths may change.
        for cell in cells {
            for side in Direction::ALL {
                if let Some(end) = view.tunnels.far_end(cell, side, maze.width(), maze.height()) {
                    self.draw_side(cell, side, &clip, target)?;
                    self.draw_side(end, side.opposite(), &clip, target)?;
                }
            }
        }
        Ok(())
    }
}

impl<P: PixelColor, C: Capacity> ChangedWall<'_, P, C> {
    /// Draws one side of a cell, and the posts at its ends if their look depends on it.
    fn draw_side<D: DrawTarget<Color = P>>(
        &self,
        cell: Cell,
        side: Direction,
        clip: &Clip,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let View { style, x, y, .. } = self.map.view;
        let wall = tile_of(cell).neighbor(side);
        if !style.hollow && style.lone_posts {
            return fill_tile(&self.map, wall, clip, target);
        }
        let (a, b) = (wall.neighbor(side.left()), wall.neighbor(side.right()));
        let across = x.tile(a.x.into()).join(x.tile(b.x.into()));
        let down = y.tile(a.y.into()).join(y.tile(b.y.into()));
        send(&self.map, clip, across, down, target)
    }
}

/// A cell's place in the tile map. The cell is in the maze.
fn tile_of(cell: Cell) -> Cell {
    Cell::new(2 * cell.x + 1, 2 * cell.y + 1)
}

/// Draws a tile that has one colour.
fn fill_tile<D: DrawTarget>(
    map: &TileMap<'_, D::Color, impl Capacity>,
    tile: Cell,
    clip: &Clip,
    target: &mut D,
) -> Result<(), D::Error> {
    let View { style, x, y, .. } = map.view;
    let color = style.tile_color(map.tile(tile.x, tile.y));
    clip.fill(x.tile(tile.x.into()), y.tile(tile.y.into()), color, target)
}

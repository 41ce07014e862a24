//! The drawables for the maze, for a rectangle or a cell of it, and for a wall that changed.

use embedded_graphics_core::prelude::{DrawTarget, Drawable, PixelColor};
use embedded_graphics_core::primitives::Rectangle;

use super::axis::Axis;
use super::clip::Clip;
use super::fog::Fog;
use super::tiles::TileMap;
use super::view::View;
use crate::generate::Event;
use crate::grid::{Capacity, Cell, Direction};
use crate::storage::{Border, Maze};

impl<P: PixelColor, B: Border, F: Fog> View<P, B, F> {
    /// The walls, corridors and closed cells. Drawing it covers whatever was there.
    pub fn maze<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity, B>,
    ) -> impl Drawable<Color = P, Output = ()> {
        Area { map: TileMap { view: self, maze }, area: None }
    }

    /// What [`maze`](Self::maze) draws in one rectangle of the display. Draw it to wipe a sprite
    /// off.
    pub fn area<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity, B>,
        area: Rectangle,
    ) -> impl Drawable<Color = P, Output = ()> {
        Area { map: TileMap { view: self, maze }, area: Some(area) }
    }

    /// One cell without its walls. Draw it to wipe a marker off.
    pub fn cell<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity, B>,
        cell: Cell,
    ) -> impl Drawable<Color = P, Output = ()> {
        Area { map: TileMap { view: self, maze }, area: Some(self.cell_area(cell)) }
    }

    /// What one step of a [`Generator`](crate::Generator) changed: a wall, its two cells and the
    /// mouths of their tunnels, or nothing.
    pub fn event<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity, B>,
        event: Event,
    ) -> impl Drawable<Color = P, Output = ()> {
        ChangedWall { map: TileMap { view: self, maze }, event }
    }
}

/// The part of the maze in a rectangle of the display, or all of it if `area` is `None`.
struct Area<'a, P, B: Border, F, C: Capacity> {
    map: TileMap<'a, P, B, F, C>,
    area: Option<Rectangle>,
}

impl<P: PixelColor, B: Border, F: Fog, C: Capacity> Drawable for Area<'_, P, B, F, C> {
    type Color = P;
    type Output = ();

    fn draw<D: DrawTarget<Color = P>>(&self, target: &mut D) -> Result<(), D::Error> {
        let screen = target.bounding_box();
        let wanted = self.map.view.clip(self.area.unwrap_or(screen));
        self.map.send(&self.map.view.clip(screen), wanted.across, wanted.down, target)
    }
}

struct ChangedWall<'a, P, B: Border, F, C: Capacity> {
    map: TileMap<'a, P, B, F, C>,
    event: Event,
}

impl<P: PixelColor, B: Border, F: Fog, C: Capacity> Drawable for ChangedWall<'_, P, B, F, C> {
    type Color = P;
    type Output = ();

    fn draw<D: DrawTarget<Color = P>>(&self, target: &mut D) -> Result<(), D::Error> {
        let map @ TileMap { view, maze } = &self.map;
        let (cell, side) = match self.event {
            Event::Opened(cell, side) | Event::Closed(cell, side) => (cell, side),
            Event::Visited(_) => return Ok(()),
        };
        let cells = [cell, cell.neighbor(side)];
        if !cells.iter().all(|&cell| maze.contains(cell)) {
            return Ok(());
        }
        let clip = view.clip(target.bounding_box());
        let posts_change = view.style.hollow || !view.style.lone_posts;
        // In fog, a corridor that opens or closes decides whether the cells around it are rock.
        let margin = if F::CAN_HIDE { 3 } else { u8::from(posts_change) };
        map.send_tiles(cells.map(tile_of), margin, &clip, target)?;
        if !B::HAS_TUNNELS {
            return Ok(());
        }
        // A tunnel is open only while both of its ends are corridors, so both mouths may change.
        for cell in cells {
            for side in Direction::ALL {
                if let Some(end) =
                    maze.border.tunnels().far_end(cell, side, maze.width(), maze.height())
                {
                    for (end, side) in [(cell, side), (end, side.opposite())] {
                        let mouth = tile_of(end).neighbor(side);
                        map.send_tiles([mouth; 2], posts_change.into(), &clip, target)?;
                    }
                }
            }
        }
        Ok(())
    }
}

impl<P: PixelColor, B: Border, F: Fog, C: Capacity> TileMap<'_, P, B, F, C> {
    /// Sends the rectangle that holds two tiles, and so many more tiles on each side.
    fn send_tiles<D: DrawTarget<Color = P>>(
        &self,
        [a, b]: [Cell; 2],
        margin: u8,
        clip: &Clip,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let span = |axis: &Axis, a: u8, b: u8| {
            axis.tile(a.min(b).saturating_sub(margin)).join(axis.tile(a.max(b) + margin))
        };
        self.send(clip, span(&self.view.x, a.x, b.x), span(&self.view.y, a.y, b.y), target)
    }
}

/// A cell's place in the tile map. The cell is in the maze.
fn tile_of(cell: Cell) -> Cell {
    Cell::new(2 * cell.x + 1, 2 * cell.y + 1)
}

//! The drawables for the maze, for a rectangle or a cell of it, and for a wall that changed.

use embedded_graphics_core::prelude::{DrawTarget, Drawable, PixelColor, Point, Size};
use embedded_graphics_core::primitives::Rectangle;

use super::clip::Clip;
use super::tiles::TileMap;
use super::view::View;
use crate::generate::Event;
use crate::grid::{Capacity, Cell, Direction};
use crate::storage::Maze;

impl<P: PixelColor> View<P> {
    /// The walls, corridors and closed cells. Drawing it covers whatever was there.
    pub fn maze<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
    ) -> impl Drawable<Color = P, Output = ()> {
        Area { map: TileMap { view: self, maze }, area: None }
    }

    /// What [`maze`](Self::maze) draws in one rectangle of the display. Draw it to wipe a sprite
    /// off.
    pub fn area<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
        area: Rectangle,
    ) -> impl Drawable<Color = P, Output = ()> {
        Area { map: TileMap { view: self, maze }, area: Some(area) }
    }

    /// Fills a buffer with the row of pixels from `start` rightward, for DMA or to draw sprites
    /// over. Where the view shows no maze, it puts the floor's colour.
    pub fn fill_row(&self, maze: &Maze<impl Capacity>, start: Point, pixels: &mut [P]) {
        pixels.fill(self.style.floor);
        let clip = self.clip(Rectangle::new(start, Size::new(pixels.len() as u32, 1)));
        if let Some(part) = clip.within(clip.across, clip.down)
            && let Some(rest) =
                pixels.get_mut(part.on_display().top_left.x.abs_diff(start.x) as usize..)
        {
            TileMap { view: self, maze }.copy(part, rest);
        }
    }

    /// One cell without its walls. Draw it to wipe a marker off.
    pub fn cell<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
        cell: Cell,
    ) -> impl Drawable<Color = P, Output = ()> {
        BareCell { map: TileMap { view: self, maze }, cell }
    }

    /// What one step of a [`Generator`](crate::Generator) changed: a wall, its two cells and the
    /// mouths of their tunnels, or nothing.
    pub fn event<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
        event: Event,
    ) -> impl Drawable<Color = P, Output = ()> {
        ChangedWall { map: TileMap { view: self, maze }, event }
    }
}

/// The part of the maze in a rectangle of the display, or all of it if `area` is `None`.
struct Area<'a, P, C: Capacity> {
    map: TileMap<'a, P, C>,
    area: Option<Rectangle>,
}

impl<P: PixelColor, C: Capacity> Drawable for Area<'_, P, C> {
    type Color = P;
    type Output = ();

    fn draw<D: DrawTarget<Color = P>>(&self, target: &mut D) -> Result<(), D::Error> {
        let screen = target.bounding_box();
        let wanted = self.map.view.clip(self.area.unwrap_or(screen));
        self.map.send(&self.map.view.clip(screen), wanted.across, wanted.down, target)
    }
}

struct BareCell<'a, P, C: Capacity> {
    map: TileMap<'a, P, C>,
    cell: Cell,
}

impl<P: PixelColor, C: Capacity> Drawable for BareCell<'_, P, C> {
    type Color = P;
    type Output = ();

    fn draw<D: DrawTarget<Color = P>>(&self, target: &mut D) -> Result<(), D::Error> {
        if !self.map.maze.contains(self.cell) {
            return Ok(());
        }
        self.map.fill_tile(tile_of(self.cell), &self.map.view.clip(target.bounding_box()), target)
    }
}

struct ChangedWall<'a, P, C: Capacity> {
    map: TileMap<'a, P, C>,
    event: Event,
}

impl<P: PixelColor, C: Capacity> Drawable for ChangedWall<'_, P, C> {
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
        map.draw_side(cell, side, &clip, target)?;
        for cell in cells {
            map.fill_tile(tile_of(cell), &clip, target)?;
            if view.tunnels.is_empty() {
                continue;
            }
            // A tunnel is open only while both of its ends are corridors, so both mouths may change.
            for side in Direction::ALL {
                if let Some(end) = view.tunnels.far_end(cell, side, maze.width(), maze.height()) {
                    map.draw_side(cell, side, &clip, target)?;
                    map.draw_side(end, side.opposite(), &clip, target)?;
                }
            }
        }
        Ok(())
    }
}

impl<P: PixelColor, C: Capacity> TileMap<'_, P, C> {
    /// Draws one side of a cell, and the posts at its ends if their look depends on it.
    fn draw_side<D: DrawTarget<Color = P>>(
        &self,
        cell: Cell,
        side: Direction,
        clip: &Clip,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let View { style, x, y, .. } = self.view;
        let wall = tile_of(cell).neighbor(side);
        if !style.hollow && style.lone_posts {
            return self.fill_tile(wall, clip, target);
        }
        let (a, b) = (wall.neighbor(side.left()), wall.neighbor(side.right()));
        self.send(clip, x.tile(a.x).join(x.tile(b.x)), y.tile(a.y).join(y.tile(b.y)), target)
    }

    /// Draws a tile that has one colour.
    fn fill_tile<D>(&self, tile: Cell, clip: &Clip, target: &mut D) -> Result<(), D::Error>
    where
        D: DrawTarget<Color = P>,
    {
        let color = self.view.style.tile_color(self.tile(tile.x, tile.y));
        clip.fill(self.view.x.tile(tile.x), self.view.y.tile(tile.y), color, target)
    }
}

/// A cell's place in the tile map. The cell is in the maze.
fn tile_of(cell: Cell) -> Cell {
    Cell::new(2 * cell.x + 1, 2 * cell.y + 1)
}

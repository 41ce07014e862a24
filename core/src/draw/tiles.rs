//! The maze's tiles as a view shows them, and the drawables that send them.

use embedded_graphics_core::prelude::{DrawTarget, Drawable, PixelColor};
use embedded_graphics_core::primitives::Rectangle;

use super::View;
use super::clip::Clip;
use super::hollow::HollowPixels;
use super::solid::SolidRows;
use crate::grid::{Array, Capacity, Cell, Direction};
use crate::storage::{Maze, Tile};

/// [`Maze::tile`], with the view's tunnels open and, if its style says so, no lone posts.
pub(super) struct TileMap<'a, P, C: Capacity> {
    pub view: &'a View<P>,
    pub maze: &'a Maze<C>,
}

impl<P: PixelColor, C: Capacity> TileMap<'_, P, C> {
    pub fn tile(&self, x: u8, y: u8) -> Tile {
        let (maze, tunnels) = (self.maze, &self.view.tunnels);
        let is_on_edge = |tile: u8, cells: u8| tile == 0 || tile == 2 * cells;
        let is_tunnel = |end, side| tunnels.through(maze, end, side).is_some();
        let is_floor = match (x % 2, y % 2) {
            (0, 0) => !self.view.style.lone_posts && maze.is_lone_post(Cell::new(x / 2, y / 2)),
            (0, _) => {
                is_on_edge(x, maze.width()) && is_tunnel(Cell::new(0, y / 2), Direction::West)
            }
            (_, 0) => {
                is_on_edge(y, maze.height()) && is_tunnel(Cell::new(x / 2, 0), Direction::North)
            }
            _ => false,
        };
        if is_floor { Tile::Floor } else { maze.tile(x, y) }
    }

    /// Sends a part of the maze in one call.
    fn send<D: DrawTarget<Color = P>>(
        &self,
        part: Option<Clip>,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let Some(part) = part else { return Ok(()) };
        if self.view.style.hollow {
            target.fill_contiguous(&part.on_display(), HollowPixels::new(self, part))
        } else {
            let mut runs = C::Runs::ZEROS;
            let mut rows = SolidRows::new(self, part, &mut runs);
            target.fill_contiguous(&part.on_display(), rows.pixels())
        }
    }

    /// Copies a part of one pixel row to the start of a buffer.
    pub fn copy(&self, part: Clip, buffer: &mut [P]) {
        if self.view.style.hollow {
            buffer
                .iter_mut()
                .zip(HollowPixels::new(self, part))
                .for_each(|(pixel, color)| *pixel = color);
        } else {
            let mut runs = C::Runs::ZEROS;
            let mut rows = SolidRows::new(self, part, &mut runs);
            buffer.iter_mut().zip(rows.pixels()).for_each(|(pixel, color)| *pixel = color);
        }
    }
}

/// What shows in a rectangle of the display, or everywhere.
pub(super) struct Area<'a, P, C: Capacity> {
    pub map: TileMap<'a, P, C>,
    pub area: Option<Rectangle>,
}

impl<P: PixelColor, C: Capacity> Drawable for Area<'_, P, C> {
    type Color = P;
    type Output = ();

    fn draw<D: DrawTarget<Color = P>>(&self, target: &mut D) -> Result<(), D::Error> {
        let (view, screen) = (self.map.view, target.bounding_box());
        let wanted = view.clip(self.area.unwrap_or(screen));
        self.map.send(view.clip(screen).within(wanted.across, wanted.down), target)
    }
}

/// The tiles from one cell to another next to it, or to itself.
pub(super) struct Cells<'a, P, C: Capacity> {
    pub map: TileMap<'a, P, C>,
    pub between: Option<(Cell, Cell)>,
}

impl<P: PixelColor, C: Capacity> Drawable for Cells<'_, P, C> {
    type Color = P;
    type Output = ();

    fn draw<D: DrawTarget<Color = P>>(&self, target: &mut D) -> Result<(), D::Error> {
        let TileMap { view, maze } = self.map;
        let Some((a, b)) = self.between.filter(|&(a, b)| maze.contains(a) && maze.contains(b))
        else {
            return Ok(());
        };
        let (View { style, x, y, .. }, clip) = (view, view.clip(target.bounding_box()));
        let tiles = |a: u8, b: u8| 2 * a.min(b) + 1..2 * a.max(b) + 2;
        if a != b && (style.hollow || !style.lone_posts) {
            // The posts at the ends of the wall change with it.
            let [across, down] =
                [(x, tiles(a.x, b.x)), (y, tiles(a.y, b.y))].map(|(axis, tiles)| {
                    let margin = u32::from(tiles.len() == 1);
                    axis.tile(u32::from(tiles.start) - margin)
                        .join(axis.tile(u32::from(tiles.end) - 1 + margin))
                });
            return self.map.send(clip.within(across, down), target);
        }
        for row in tiles(a.y, b.y) {
            for column in tiles(a.x, b.x) {
                let color = style.tile_color(maze.tile(column, row));
                clip.fill(x.tile(column.into()), y.tile(row.into()), color, target)?;
            }
        }
        Ok(())
    }
}

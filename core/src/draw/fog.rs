//! The drawable for all that has not been seen.

use embedded_graphics_core::prelude::{DrawTarget, Drawable, PixelColor};

use super::axis::Span;
use super::clip::Clip;
use super::view::View;
use crate::grid::{Capacity, Cell};
use crate::storage::{CellSet, Maze};

impl<P: PixelColor> View<P> {
    /// Every pixel of the maze that [`cells`](Self::cells) leaves out for the same set. Closed
    /// cells next to a seen corridor are solid rock, and the rest is dotted with the colour of the
    /// trail. Fog, rock and floor therefore differ on a one-bit display too.
    pub fn fog<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
        seen: &'a CellSet<impl Capacity>,
    ) -> impl Drawable<Color = P, Output = ()> {
        Fog { view: self, maze, seen }
    }
}

struct Fog<'a, P, C: Capacity, S: Capacity> {
    view: &'a View<P>,
    maze: &'a Maze<C>,
    seen: &'a CellSet<S>,
}

/// What the player knows of a cell. A wall or a post takes the greatest of the cells around it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Known {
    Nothing,
    Rock,
    Seen,
}

impl<P: PixelColor, C: Capacity, S: Capacity> Drawable for Fog<'_, P, C, S> {
    type Color = P;
    type Output = ();

    /// Sends one rectangle for each stretch of fog or rock along each row of tiles.
    fn draw<D: DrawTarget<Color = P>>(&self, target: &mut D) -> Result<(), D::Error> {
        let View { x: columns, y: rows, .. } = self.view;
        let clip = self.view.clip(target.bounding_box());
        for row in rows.tiles_in(clip.down) {
            let down = rows.tile(row);
            let (mut stretch, mut start) = (Known::Nothing, 0);
            for x in columns.cells_in(clip.across) {
                let known = self.in_row(x, row);
                if known != stretch {
                    let wall = columns.tile(2 * x);
                    let end = if known > stretch { wall.start } else { wall.end };
                    self.send(stretch, clip.within(Span { start, end }, down), target)?;
                    (stretch, start) = (known, end);
                }
            }
            self.send(stretch, clip.within(Span { start, ..clip.across }, down), target)?;
        }
        Ok(())
    }
}

impl<P: PixelColor, C: Capacity, S: Capacity> Fog<'_, P, C, S> {
    /// What is known of the one or two cells in column `x` that touch a row of tiles.
    fn in_row(&self, x: u8, row: u8) -> Known {
        let last = self.maze.height().saturating_sub(1);
        let touching = row.saturating_sub(1) / 2..(row / 2).min(last) + 1;
        touching.map(|y| self.known(Cell::new(x, y))).max().unwrap_or(Known::Nothing)
    }

    fn known(&self, cell: Cell) -> Known {
        let around = |middle: u8| middle.saturating_sub(1)..middle.saturating_add(2);
        let is_seen_corridor = |cell| self.seen.contains(cell) && self.maze.is_corridor(cell);
        if self.seen.contains(cell) {
            Known::Seen
        } else if !self.maze.is_corridor(cell)
            && around(cell.y).any(|y| around(cell.x).any(|x| is_seen_corridor(Cell::new(x, y))))
        {
            Known::Rock
        } else {
            Known::Nothing
        }
    }

    fn send<D>(&self, known: Known, part: Option<Clip>, target: &mut D) -> Result<(), D::Error>
    where
        D: DrawTarget<Color = P>,
    {
        let Some(part @ Clip { across, down, .. }) = part else { return Ok(()) };
        let style = &self.view.style;
        // The dots are placed in pixels of the maze, so that they scroll with it.
        let color = |x: i32, y: i32| match (x & 3, y & 3) {
            (0, 0) | (2, 2) => style.trail,
            _ => style.floor,
        };
        let row = |y| (across.start..across.end).map(move |x| color(x, y));
        match known {
            Known::Nothing => {
                target.fill_contiguous(&part.on_display(), (down.start..down.end).flat_map(row))
            }
            Known::Rock => target.fill_solid(&part.on_display(), style.closed),
            Known::Seen => Ok(()),
        }
    }
}

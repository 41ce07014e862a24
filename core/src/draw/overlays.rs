//! What goes on top of the maze: lines and markers.

use embedded_graphics_core::prelude::{DrawTarget, Drawable, PixelColor};

use super::axis::Span;
use super::fog::Fog;
use super::style::Marker;
use super::view::View;
use crate::grid::{Cell, Direction, cold_path};
use crate::storage::Border;

impl<P: PixelColor, B: Border, F: Fog> View<P, B, F> {
    /// A line along the steps of a [`Path`](crate::Path), or along any others.
    pub fn path(
        &self,
        start: Cell,
        steps: impl Iterator<Item = Direction> + Clone,
    ) -> impl Drawable<Color = P, Output = ()> {
        Steps { view: self, start, steps, color: self.style.path }
    }

    /// A line along one step, to show where a search or a player has been.
    pub fn trail(&self, from: Cell, step: Direction) -> impl Drawable<Color = P, Output = ()> {
        Steps { view: self, start: from, steps: core::iter::once(step), color: self.style.trail }
    }

    /// A marker, which covers its whole cell.
    pub fn marker(&self, marker: Marker, cell: Cell) -> impl Drawable<Color = P, Output = ()> {
        MarkerOn { view: self, marker, cell }
    }
}

struct Steps<'a, P, B, F, I> {
    view: &'a View<P, B, F>,
    start: Cell,
    steps: I,
    color: P,
}

impl<P: PixelColor, B: Border, F: Fog, I: Iterator<Item = Direction> + Clone> Drawable
    for Steps<'_, P, B, F, I>
{
    type Color = P;
    type Output = ();

    fn draw<D: DrawTarget<Color = P>>(&self, target: &mut D) -> Result<(), D::Error> {
        let View { style, x, y, border, fog } = self.view;
        let clip = self.view.clip(target.bounding_box());
        // On a one-colour display, an unbroken line would look like a wall.
        let is_dotted = style.has_symbols();
        // A line covers the middle of each tile. Trimming divides, which is slow, so only the first
        // wall and the first cell are trimmed, and the results are moved to the other tiles.
        let margin = if is_dotted { 40 } else { 34 };
        let wall = x.tile(0).trim(margin);
        let cell = x.tile(1).trim(margin);
        let pitch = x.pitch() as i32;
        let middle = |of: Span, index: i32| of.moved(index * pitch);
        // Draws one step. The cell that it leads to may be just outside the maze.
        let mut line = |(x, y): (i32, i32), step: Direction| {
            let (dx, dy) = step.offset();
            let (across, down) = (middle(cell, x), middle(cell, y));
            let (next_across, next_down) = (middle(across, dx.into()), middle(down, dy.into()));
            let mut fill = |(across, down)| clip.fill(across, down, self.color, target);
            if !is_dotted {
                return fill((across.join(next_across), down.join(next_down)));
            }
            let halfway = |own, index, by: i8| {
                if by == 0 { own } else { middle(wall, index + i32::from(by > 0)) }
            };
            let between = (halfway(across, x, dx), halfway(down, y, dy));
            [(across, down), between, (next_across, next_down)].into_iter().try_for_each(fill)
        };

        let mut from = self.start;
        for step in self.steps.clone() {
            let far_end = B::HAS_TUNNELS
                .then(|| border.tunnels().far_end(from, step, x.cells, y.cells))
                .flatten();
            let next = far_end.unwrap_or(from.neighbor(step));
            let is_shown = fog.shows(from) && fog.shows(next);
            if far_end.is_some() {
                cold_path();
                if is_shown {
                    line((next.x.into(), next.y.into()), step.opposite())?;
                }
            } else if next.x.abs_diff(from.x) > 1 || next.y.abs_diff(from.y) > 1 {
                // The step went below coordinate 0 or above 255, and wrapped around.
                break;
            }
            if is_shown {
                line((from.x.into(), from.y.into()), step)?;
            }
            from = next;
        }
        Ok(())
    }
}

struct MarkerOn<'a, P, B, F> {
    view: &'a View<P, B, F>,
    marker: Marker,
    cell: Cell,
}

impl<P: PixelColor, B: Border, F: Fog> Drawable for MarkerOn<'_, P, B, F> {
    type Color = P;
    type Output = ();

    fn draw<D: DrawTarget<Color = P>>(&self, target: &mut D) -> Result<(), D::Error> {
        let View { style, x, y, fog, .. } = self.view;
        if !fog.shows(self.cell) {
            return Ok(());
        }
        let clip = self.view.clip(target.bounding_box());
        let (across, down) = (x.cell(self.cell.x), y.cell(self.cell.y));
        let (ink, symbol) = style.marker(self.marker);
        if !style.has_symbols() {
            return clip.fill(across, down, ink, target);
        }
        clip.fill(across, down, style.floor, target)?;
        // Where there is room, the symbol keeps clear of the walls.
        let [columns, rows] = [across, down].map(|span| span.trim(20).thirds());
        for (down, bits) in rows.into_iter().zip(symbol) {
            for (across, bit) in columns.into_iter().zip([0b100, 0b010, 0b001]) {
                if bits & bit != 0 {
                    clip.fill(across, down, ink, target)?;
                }
            }
        }
        Ok(())
    }
}

//! Turning what a [`View`] shows into fills.

use core::iter;

use embedded_graphics_core::prelude::{DrawTarget, Drawable, PixelColor, Point, Size};
use embedded_graphics_core::primitives::Rectangle;

use super::axis::Span;
use super::{Marker, View};
use crate::grid::{Capacity, Cell, Direction};
use crate::storage::Maze;

pub(super) fn spans_of(area: Rectangle) -> (Span, Span) {
    (Span::new(area.top_left.x, area.size.width), Span::new(area.top_left.y, area.size.height))
}

pub(super) fn rectangle(across: Span, down: Span) -> Rectangle {
    Rectangle::new(Point::new(across.start, down.start), Size::new(across.len(), down.len()))
}

impl<C: PixelColor> View<C> {
    /// Some drivers panic or wrap on pixels that are off their screen, so none is sent.
    fn clip(&self, across: Span, down: Span, target: &impl DrawTarget) -> Option<(Span, Span)> {
        let (target_across, target_down) = spans_of(target.bounding_box());
        let across = across.clip(self.x.visible()).clip(target_across);
        let down = down.clip(self.y.visible()).clip(target_down);
        (across.len() > 0 && down.len() > 0).then_some((across, down))
    }

    fn fill<D: DrawTarget<Color = C>>(
        &self,
        across: Span,
        down: Span,
        color: C,
        target: &mut D,
    ) -> Result<(), D::Error> {
        match self.clip(across, down, target) {
            Some((across, down)) => target.fill_solid(&rectangle(across, down), color),
            None => Ok(()),
        }
    }
}

pub(super) struct WholeMaze<'a, C, S: Capacity> {
    pub view: &'a View<C>,
    pub maze: &'a Maze<S>,
}

impl<C: PixelColor, S: Capacity> Drawable for WholeMaze<'_, C, S> {
    type Color = C;
    type Output = ();

    fn draw<D: DrawTarget<Color = C>>(&self, target: &mut D) -> Result<(), D::Error> {
        let View { style, x, y } = self.view;
        let Some((across, down)) = self.view.clip(x.visible(), y.visible(), target) else {
            return Ok(());
        };
        let (first, last) = (x.tile_at(across.start), x.tile_at(across.end - 1));
        let colors = (down.start..down.end).map(|pixel| y.tile_at(pixel)).flat_map(|row| {
            (first..=last).flat_map(move |column| {
                let pixels = x.tile(column.into()).clip(across).len();
                iter::repeat_n(style.tile_color(self.maze.tile(column, row)), pixels as usize)
            })
        });
        target.fill_contiguous(&rectangle(across, down), colors)
    }
}

/// The tiles from one cell to another next to it, or to itself.
pub(super) struct Tiles<'a, C, S: Capacity> {
    pub view: &'a View<C>,
    pub maze: &'a Maze<S>,
    pub between: Option<(Cell, Cell)>,
}

impl<C: PixelColor, S: Capacity> Drawable for Tiles<'_, C, S> {
    type Color = C;
    type Output = ();

    fn draw<D: DrawTarget<Color = C>>(&self, target: &mut D) -> Result<(), D::Error> {
        let Some((a, b)) =
            self.between.filter(|&(a, b)| self.maze.contains(a) && self.maze.contains(b))
        else {
            return Ok(());
        };
        let tiles = |a: u8, b: u8| 2 * a.min(b) + 1..2 * a.max(b) + 2;
        let View { style, x, y } = self.view;
        for row in tiles(a.y, b.y) {
            for column in tiles(a.x, b.x) {
                let color = style.tile_color(self.maze.tile(column, row));
                self.view.fill(x.tile(column.into()), y.tile(row.into()), color, target)?;
            }
        }
        Ok(())
    }
}

pub(super) struct Steps<'a, C, I> {
    pub view: &'a View<C>,
    pub start: Cell,
    pub steps: I,
    pub color: C,
}

impl<C: PixelColor, I: Iterator<Item = Direction> + Clone> Drawable for Steps<'_, C, I> {
    type Color = C;
    type Output = ();

    fn draw<D: DrawTarget<Color = C>>(&self, target: &mut D) -> Result<(), D::Error> {
        let View { style, x, y } = self.view;
        // In one colour, an unbroken line would pass for a wall.
        let is_dotted = style.has_symbols();
        let margin = if is_dotted { 40 } else { 34 };
        // The middle of the tile halfway between two cells, which may be the same one.
        let middle = |a: Cell, b: Cell| {
            let halfway = |a: u8, b: u8| u32::from(a) + u32::from(b) + 1;
            (x.tile(halfway(a.x, b.x)).trim(margin), y.tile(halfway(a.y, b.y)).trim(margin))
        };
        let mut cell = self.start;
        for step in self.steps.clone() {
            let next = cell.neighbor(step);
            if next.x.abs_diff(cell.x) > 1 || next.y.abs_diff(cell.y) > 1 {
                // The step has wrapped round the range of coordinates.
                break;
            }
            let (from, to) = (middle(cell, cell), middle(next, next));
            if is_dotted {
                for (across, down) in [from, middle(cell, next), to] {
                    self.view.fill(across, down, self.color, target)?;
                }
            } else {
                self.view.fill(from.0.join(to.0), from.1.join(to.1), self.color, target)?;
            }
            cell = next;
        }
        Ok(())
    }
}

pub(super) struct MarkerOn<'a, C> {
    pub view: &'a View<C>,
    pub marker: Marker,
    pub cell: Cell,
}

impl<C: PixelColor> Drawable for MarkerOn<'_, C> {
    type Color = C;
    type Output = ();

    fn draw<D: DrawTarget<Color = C>>(&self, target: &mut D) -> Result<(), D::Error> {
        let View { style, x, y } = self.view;
        let (across, down) = (x.cell(self.cell.x), y.cell(self.cell.y));
        let (ink, symbol) = style.marker(self.marker);
        if !style.has_symbols() {
            return self.view.fill(across, down, ink, target);
        }
        self.view.fill(across, down, style.floor, target)?;
        // Where there is room, the symbol keeps clear of the walls.
        let [columns, rows] = [across, down].map(|span| span.trim(20).thirds());
        for (down, bits) in rows.into_iter().zip(symbol) {
            for (across, bit) in columns.into_iter().zip([0b100, 0b010, 0b001]) {
                if bits & bit != 0 {
                    self.view.fill(across, down, ink, target)?;
                }
            }
        }
        Ok(())
    }
}

//! Drawing any part of the demo from its state, so that no display has to remember the picture.

use embedded_graphics::mono_font::{MonoTextStyleBuilder, ascii::FONT_7X13_BOLD};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Alignment, Text};
use mazegen::draw::Marker;
use mazegen::{Cell, Search};

use super::{Activity, Demo, ENTRY};

impl<P: PixelColor> Demo<'_, P> {
    /// Draws what the last tick changed.
    pub(super) fn draw<D: DrawTarget<Color = P>>(&self, display: &mut D) -> Result<(), D::Error> {
        if self.is_new_view {
            display.clear(self.style.floor)?;
        }
        self.changes.iter().try_for_each(|area| {
            let part = &mut display.clipped(area);
            // A trail only grows, and wiping it would make it flicker.
            if !matches!(self.activity, Activity::Searching(_)) || *area == self.screen {
                self.view.maze(self.maze).draw(part)?;
            }
            self.draw_over_maze(part)
        })
    }

    pub(super) fn draw_over_maze<D: DrawTarget<Color = P>>(
        &self,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let (view, exit) = (&self.view, self.exit());
        let (path, player) = match &self.activity {
            Activity::Starting | Activity::Generating(_) => return Ok(()),
            Activity::Searching(search) => {
                self.draw_trail(search, target)?;
                (None, None)
            }
            Activity::Admiring { search, .. } => (Some((search, ENTRY)), None),
            Activity::Playing { player, hint, .. } => {
                (hint.as_ref().map(|search| (search, player.cell())), Some(player.cell()))
            }
            Activity::Won { .. } => (None, Some(exit)),
        };
        if let Some((search, start)) = path
            && let Some(path) = search.distances(self.maze, self.scratch).path_from(start)
        {
            view.path(start, path).draw(target)?;
        }
        view.marker(Marker::Entry, ENTRY).draw(target)?;
        view.marker(Marker::Exit, exit).draw(target)?;
        if let Some(cell) = player {
            view.marker(Marker::Player, cell).draw(target)?;
        }
        if let Activity::Won { .. } = self.activity {
            let banner = MonoTextStyleBuilder::new()
                .font(&FONT_7X13_BOLD)
                .text_color(self.style.floor)
                .background_color(self.style.wall);
            Text::with_alignment(
                " Well done! ",
                self.screen.center(),
                banner.build(),
                Alignment::Center,
            )
            .draw(target)?;
        }
        Ok(())
    }

    /// Draws the step back from each reached cell that is on the target or next to it.
    fn draw_trail<D: DrawTarget<Color = P>>(
        &self,
        search: &Search,
        target: &mut D,
    ) -> Result<(), D::Error> {
        let Rectangle { top_left, size } = target.bounding_box();
        let origin = self.view.cell_area(ENTRY).top_left;
        let pitch = self.view.cell_area(Cell::new(1, 0)).top_left.x - origin.x;
        let first = ((top_left - origin) / pitch - Point::new(1, 1)).component_max(Point::zero());
        let last = (top_left + size - origin) / pitch + Point::new(1, 1);
        let distances = search.distances(self.maze, self.scratch);
        for point in Rectangle::with_corners(first, last).points() {
            let cell = Cell::new(point.x as u8, point.y as u8);
            if let Some(back) = distances.next_step(cell) {
                self.view.trail(cell, back).draw(target)?;
            }
        }
        Ok(())
    }
}

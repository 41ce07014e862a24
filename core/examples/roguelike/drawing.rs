//! The hero is a ring, the key a plus, the stairs a cross, and a monster or the guard a block.

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use mazegen::Sight;
use mazegen::draw::{Marker, Style, View};

use super::{Game, SIGHT};

impl Game {
    pub fn draw<D: DrawTarget<Color = BinaryColor>>(
        &self,
        display: &mut D,
    ) -> Result<(), D::Error> {
        let Self { maze, seen, lock, .. } = self;
        let mut style = Style::monochrome(BinaryColor::On, BinaryColor::Off).with_sizes(5, 1);
        style.lone_posts = false;
        let mut view = View::new(maze, style, display.bounding_box()).with_fog(seen);
        view.center_on(view.cell_area(self.hero).center());
        view.maze(maze).draw(display)?;

        if seen.contains(lock.cell) && !maze.is_open(lock.cell, lock.side) {
            // The door is thicker than a wall.
            display.fill_solid(&view.wall_area(lock.cell, lock.side).offset(1), style.wall)?;
        }
        if !self.has_key {
            view.marker(Marker::Entry, lock.key).draw(display)?;
        }
        view.marker(Marker::Exit, self.stairs).draw(display)?;
        let sight = Sight::new(self.hero, SIGHT);
        for &monster in self.monsters.iter().filter(|&&monster| sight.sees(maze, monster)) {
            display.fill_solid(&view.cell_area(monster).offset(-1), style.player)?;
        }
        if sight.sees(maze, self.guard.body.cell()) {
            display.fill_solid(&view.body_area(&self.guard.body), style.player)?;
        }
        view.marker(Marker::Player, self.hero).draw(display)
    }
}

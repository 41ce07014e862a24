//! Bringing the display up to date with the game.
//!
//! Each rectangle that changed is sent in its final colours. Nothing is wiped first, so nothing
//! flickers.

use embedded_graphics::mono_font::{MonoTextStyleBuilder, ascii::FONT_7X13_BOLD};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Baseline, Text};
use mazegen::{CellSet, Maze};

use super::board;
use super::game::Game;
use super::scene::{SCREEN, SPRITE_SIZE, Scene};
use super::sprite::{SIDE, Sprite};
use super::status::{Status, status_of};

/// What the display shows.
pub struct Screen {
    maze: Maze<board::Size>,
    pellets: CellSet<board::Size>,
    status: Status,
    /// `None` while the display's content is unknown.
    sprites: Option<[Sprite; 5]>,
}

impl Screen {
    pub const fn new() -> Self {
        Self { maze: Maze::empty(), pellets: CellSet::empty(), status: [0; _], sprites: None }
    }

    pub fn update<D: DrawTarget<Color: From<Rgb888>>>(
        &mut self,
        game: &Game,
        display: &mut D,
    ) -> Result<(), D::Error> {
        let top_left = Rectangle::with_center(display.bounding_box().center(), SCREEN).top_left;
        let scene = Scene::new(game, top_left);
        let shown = self.sprites.take();
        if shown.is_none() {
            display.clear(Rgb888::BLACK.into())?;
            self.status = [0; _];
        }
        match shown.filter(|_| self.maze == game.board.maze) {
            Some(sprites) => self.draw_changes(&sprites, &scene, display)?,
            None => {
                scene.draw(scene.area, display)?;
                self.maze.clone_from(&game.board.maze);
            }
        }
        self.draw_status(status_of(game), top_left, display)?;
        (self.pellets, self.sprites) = (game.board.pellets.clone(), Some(scene.sprites));
        Ok(())
    }

    fn draw_changes<D: DrawTarget<Color: From<Rgb888>>>(
        &self,
        sprites: &[Sprite],
        scene: &Scene<'_, D::Color>,
        display: &mut D,
    ) -> Result<(), D::Error> {
        let pellets = &scene.game.board.pellets;
        for cell in
            self.maze.cells().filter(|&cell| self.pellets.contains(cell) != pellets.contains(cell))
        {
            scene.draw(scene.view.cell_area(cell), display)?;
        }
        for (old, new) in sprites.iter().zip(&scene.sprites).filter(|(old, new)| old != new) {
            for (old, new) in scene.places_of(old).into_iter().zip(scene.places_of(new)) {
                let (first, last) = (old.component_min(new), old.component_max(new));
                if (last - first).x + (last - first).y < SIDE {
                    scene.draw(
                        Rectangle::with_corners(first, last + SPRITE_SIZE - Point::new(1, 1)),
                        display,
                    )?;
                } else {
                    scene.draw(Rectangle::new(old, SPRITE_SIZE), display)?;
                    scene.draw(Rectangle::new(new, SPRITE_SIZE), display)?;
                }
            }
        }
        Ok(())
    }

    fn draw_status<D: DrawTarget<Color: From<Rgb888>>>(
        &mut self,
        status: Status,
        top_left: Point,
        display: &mut D,
    ) -> Result<(), D::Error> {
        let style = MonoTextStyleBuilder::new()
            .font(&FONT_7X13_BOLD)
            .text_color(Rgb888::WHITE.into())
            .background_color(Rgb888::BLACK.into())
            .build();
        for (column, (old, new)) in (0..).zip(self.status.iter().zip(status)) {
            if *old != new {
                let place = top_left + Point::new(1 + 7 * column, 2);
                Text::with_baseline(
                    char::from(new).encode_utf8(&mut [0; 4]),
                    place,
                    style,
                    Baseline::Top,
                )
                .draw(display)?;
            }
        }
        self.status = status;
        Ok(())
    }
}

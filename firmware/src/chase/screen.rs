//! Bringing the display up to date with the game.
//!
//! Each rectangle that changed is composed a row at a time, from the walls up to the sprites, and
//! sent in its final colours. Nothing is wiped first, so nothing flickers.

use embedded_graphics::mono_font::{MonoTextStyleBuilder, ascii::FONT_7X13_BOLD};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Baseline, Text};
use mazegen::draw::{Style, View};
use mazegen::{Cell, CellSet, Maze};

use super::board::{self, CORNERS, HOUSE, TUNNELS};
use super::game::Game;
use super::mover::LAP;
use super::sprite::{SIDE, Sprite};
use super::status::{Status, status_of};

const SCREEN: Size = Size::new(240, 240);
const STATUS_HEIGHT: u32 = 18;
/// The widest strip that is composed at once.
const STRIP: usize = 24;
const SPRITE_SIZE: Size = Size::new_equal(SIDE as u32);
const PELLET_COLOR: Rgb888 = Rgb888::new(0xff, 0xd8, 0xb0);
const DOOR_COLOR: Rgb888 = Rgb888::new(0xff, 0x80, 0xe0);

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

/// The colour of every pixel of the board.
struct Scene<'a, C> {
    game: &'a Game,
    area: Rectangle,
    view: View<C>,
    first_cell: Point,
    door: Rectangle,
    sprites: [Sprite; 5],
}

impl<'a, C: PixelColor + From<Rgb888>> Scene<'a, C> {
    fn new(game: &'a Game, top_left: Point) -> Self {
        let status = Size::new(0, STATUS_HEIGHT);
        let area = Rectangle::new(top_left + status, SCREEN - status);
        let view = View::new(&game.board.maze, Style::arcade(), area).with_tunnels(TUNNELS);
        let door = Rectangle::new(
            view.cell_area(HOUSE.door()).top_left - Point::new(0, 4),
            Size::new(SIDE as u32, 2),
        );
        Self {
            game,
            area,
            view,
            first_cell: view.cell_area(Cell::new(0, 0)).top_left,
            door,
            sprites: Sprite::all_in(game),
        }
    }

    /// A sprite in the tunnel shows at both ends. Elsewhere, its second place is off the board.
    fn places_of(&self, sprite: &Sprite) -> [Point; 2] {
        [0, LAP].map(|back| self.first_cell + sprite.position - Point::new(back, 0))
    }

    fn draw<D: DrawTarget<Color = C>>(
        &self,
        area: Rectangle,
        display: &mut D,
    ) -> Result<(), D::Error> {
        let area = area.intersection(&self.area).intersection(&display.bounding_box());
        for left in area.columns().step_by(STRIP) {
            let width = STRIP.min((area.columns().end - left) as usize);
            let strip = Rectangle::new(
                Point::new(left, area.top_left.y),
                Size::new(width as u32, area.size.height),
            );
            let colors = strip
                .rows()
                .flat_map(|y| self.row(Point::new(left, y), width).into_iter().take(width));
            display.fill_contiguous(&strip, colors)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn row(&self, start: Point, width: usize) -> [C; STRIP] {
        let mut pixels = [Rgb888::BLACK.into(); STRIP];
        let row = &mut pixels[..width];
        self.view.fill_row(&self.game.board.maze, start, row);
        overlay(row, start, self.door, |_, _| Some(DOOR_COLOR));
        if let (Some(first), Some(last)) =
            (self.view.cell_at(start), self.view.cell_at(start + Point::new(width as i32 - 1, 0)))
        {
            for cell in (first.x..=last.x)
                .map(|x| Cell::new(x, first.y))
                .filter(|&cell| self.game.board.pellets.contains(cell))
            {
                // A disc, measured in half pixels from the middle of the cell.
                let radius = if CORNERS.contains(&cell) { 8 } else { 3 };
                let is_inside = |x: i32, y: i32| {
                    (2 * x + 1 - SIDE).pow(2) + (2 * y + 1 - SIDE).pow(2) <= radius * radius + 1
                };
                overlay(row, start, self.view.cell_area(cell), |x, y| {
                    is_inside(x, y).then_some(PELLET_COLOR)
                });
            }
        }
        for sprite in &self.sprites {
            for place in self.places_of(sprite) {
                overlay(row, start, Rectangle::new(place, SPRITE_SIZE), |x, y| {
                    sprite.color_at(x, y)
                });
            }
        }
        pixels
    }
}

/// Puts a picture that covers `area` over the row of pixels that begins at `start`.
fn overlay<C: From<Rgb888>>(
    row: &mut [C],
    start: Point,
    area: Rectangle,
    color_at: impl Fn(i32, i32) -> Option<Rgb888>,
) {
    let offset = start - area.top_left;
    if (0..area.size.height as i32).contains(&offset.y) {
        for (x, pixel) in (offset.x..area.size.width as i32).zip(row) {
            if x >= 0
                && let Some(color) = color_at(x, offset.y)
            {
                *pixel = color.into();
            }
        }
    }
}

//! Composing any rectangle of the board a row at a time, from the walls up to the sprites.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::Cell;
use mazegen::draw::{Style, View};

use super::board::{CORNERS, HOUSE, TUNNELS};
use super::game::Game;
use super::mover::LAP;
use super::sprite::{SIDE, Sprite};

pub const SCREEN: Size = Size::new(240, 240);
const STATUS_HEIGHT: u32 = 18;
/// The widest strip that is composed at once.
const STRIP: usize = 24;
pub const SPRITE_SIZE: Size = Size::new_equal(SIDE as u32);
const PELLET_COLOR: Rgb888 = Rgb888::new(0xff, 0xd8, 0xb0);
const DOOR_COLOR: Rgb888 = Rgb888::new(0xff, 0x80, 0xe0);

/// The colour of every pixel of the board.
pub struct Scene<'a, C> {
    pub game: &'a Game,
    pub area: Rectangle,
    pub view: View<C>,
    first_cell: Point,
    door: Rectangle,
    pub sprites: [Sprite; 5],
}

impl<'a, C: PixelColor + From<Rgb888>> Scene<'a, C> {
    pub fn new(game: &'a Game, top_left: Point) -> Self {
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
    pub fn places_of(&self, sprite: &Sprite) -> [Point; 2] {
        [0, LAP].map(|back| self.first_cell + sprite.position - Point::new(back, 0))
    }

    pub fn draw<D: DrawTarget<Color = C>>(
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

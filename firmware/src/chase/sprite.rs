//! What the player and the ghosts look like.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::Direction;

use super::art::{Art, Bitmap, row_of};
use super::game::{Game, Stage};
use super::ghost::{Ghost, Mood};
use super::layout::Layout;
use super::mover::{Mover, PITCH};
use super::stamp::{Buffer, Color, Stamper};

const BEETLE_COLOR: Rgb888 = Rgb888::new(0xb0, 0xff, 0x30);
const GHOST_COLORS: [Rgb888; 4] = [
    Rgb888::new(0xff, 0x30, 0x30),
    Rgb888::new(0xff, 0x80, 0xe0),
    Rgb888::new(0x20, 0xe0, 0xf0),
    Rgb888::new(0xff, 0xa0, 0x30),
];
const FRIGHTENED_COLOR: Rgb888 = Rgb888::new(0x60, 0x40, 0xd0);
const FLASHING_COLOR: Rgb888 = Rgb888::new(0xc0, 0xc0, 0xc0);
/// A frightened ghost flashes for these last ticks.
const WARNING_TICKS: u16 = 70;

/// Two sprites that are equal have the same pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Sprite {
    /// In pixels from the first cell.
    position: Point,
    heading: Direction,
    frame: usize,
    /// `None` for a ghost that is only its eye, and for a beetle that blinks.
    body: Option<Rgb888>,
    is_ghost: bool,
}

impl Sprite {
    /// From the lowest to the topmost.
    pub fn all_in(game: &Game, layout: &Layout) -> [Self; 5] {
        let sprite = |mover: &Mover, body, is_ghost| {
            let (x, y) = mover.position(&layout.plan);
            let units_a_frame = if is_ghost { 9 } else { 6 };
            Self {
                position: Point::new(x, y) * layout.art.pitch() / PITCH,
                heading: mover.heading,
                frame: (x + y) as usize / units_a_frame % 2,
                body,
                is_ghost,
            }
        };
        let is_hidden = game.stage == Stage::Caught && game.age % 10 >= 5;
        let player = sprite(&game.player, (!is_hidden).then_some(BEETLE_COLOR), false);
        let ghost = |ghost: &Ghost| sprite(&ghost.mover, body_of(ghost, game.fright), true);
        let [a, b, c, d] = game.ghosts.each_ref().map(ghost);
        [player, d, c, b, a]
    }

    /// A sprite in the tunnel shows at both ends. Elsewhere, its second place is off the board.
    pub fn places(&self, layout: &Layout) -> [Rectangle; 2] {
        let lap = Point::new(i32::from(layout.plan.width) * layout.art.pitch(), 0);
        [layout.square(self.position), layout.square(self.position - lap)]
    }

    pub fn paint<B: Buffer>(&self, place: Rectangle, art: &Art, stamper: &mut Stamper<'_, B>) {
        if self.is_ghost {
            self.paint_ghost(place, art, stamper);
        } else if let Some(color) = self.body {
            stamper.stamp(place, color, &|y| turned_row(art.beetle[self.frame], self.heading, y));
        }
    }

    fn paint_ghost<B: Buffer>(&self, place: Rectangle, art: &Art, stamper: &mut Stamper<'_, B>) {
        let (mut eye, mut pupil) = (Rgb888::WHITE, Rgb888::BLACK);
        if let Some(color) = self.body {
            let body = |y| row_of(art.ghost[self.frame], y);
            stamper.stamp(place, color, &body);
            // With no colours, a frightened ghost is checkered, and an eye is dark on the body.
            if B::Color::is_one_bit() {
                core::mem::swap(&mut eye, &mut pupil);
                if color == FRIGHTENED_COLOR {
                    stamper.stamp(place, Rgb888::BLACK, &|y| body(y) & 0xaaaa >> (y % 2));
                }
            }
        }
        stamper.stamp(place, eye, &|y| row_of(art.eye, y));
        let (dx, dy) = self.heading.offset();
        let glance = Point::new(dx.into(), dy.into()) * art.glance;
        stamper.stamp(place.translate(glance), pupil, &|y| row_of(art.pupil, y));
    }
}

fn body_of(ghost: &Ghost, fright: u16) -> Option<Rgb888> {
    match ghost.mood {
        Mood::Hunting => Some(GHOST_COLORS[ghost.character as usize]),
        Mood::Frightened if fright < WARNING_TICKS && fright % 14 < 7 => Some(FLASHING_COLOR),
        Mood::Frightened => Some(FRIGHTENED_COLOR),
        Mood::Eaten => None,
    }
}

/// A row of a square bitmap that faces east, once it is turned to face `heading`.
fn turned_row(bitmap: Bitmap, heading: Direction, y: usize) -> u16 {
    let side = bitmap.len();
    let column = |bit| bitmap.iter().fold(0, |bits, row| bits << 1 | row >> bit & 1);
    match heading {
        Direction::East => bitmap[y],
        Direction::West => bitmap[y].reverse_bits() >> (16 - side),
        Direction::South => column(side - 1 - y),
        Direction::North => column(y),
    }
}

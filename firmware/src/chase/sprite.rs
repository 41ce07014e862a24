//! What the player and the ghosts look like.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use mazegen::Direction;

use super::game::{Game, Stage};
use super::ghost::{Ghost, Mood};

/// Pixels across a sprite, and across a corridor.
pub const SIDE: i32 = 12;

type Bitmap = [u16; SIDE as usize];

/// A beetle that faces east, with its jaws open and shut.
const BEETLE: [Bitmap; 2] = [
    [0x248, 0x1f3, 0x3fe, 0x7ec, 0xff8, 0xff0, 0xff0, 0xff8, 0x7ec, 0x3fe, 0x1f3, 0x248],
    [0x490, 0x1f0, 0x3fc, 0x7ee, 0xffb, 0xff1, 0xff1, 0xffb, 0x7ee, 0x3fc, 0x1f0, 0x490],
];
/// A one-eyed ghost with horns, and its hem in two positions.
const GHOST: [Bitmap; 2] = [
    [0x606, 0x7fe, 0x7fe, 0xfff, 0xfff, 0xfff, 0xfff, 0xfff, 0xfff, 0x7fe, 0x6db, 0x249],
    [0x606, 0x7fe, 0x7fe, 0xfff, 0xfff, 0xfff, 0xfff, 0xfff, 0xfff, 0x7fe, 0xdb6, 0x924],
];
const EYE: Bitmap = [0, 0, 0x0f0, 0x1f8, 0x1f8, 0x1f8, 0x1f8, 0x0f0, 0, 0, 0, 0];
const PUPIL: Bitmap = [0, 0, 0, 0, 0x060, 0x060, 0, 0, 0, 0, 0, 0];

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
    pub position: Point,
    heading: Direction,
    frame: usize,
    /// `None` for a ghost that is only its eye, and for a beetle that blinks.
    body: Option<Rgb888>,
    is_ghost: bool,
}

impl Sprite {
    /// From the lowest to the topmost.
    pub fn all_in(game: &Game) -> [Self; 5] {
        let (x, y) = game.player.position();
        let is_hidden = game.stage == Stage::Caught && game.age % 10 >= 5;
        let player = Self {
            position: Point::new(x, y),
            heading: game.player.heading,
            frame: (x + y) as usize / 6 % 2,
            body: (!is_hidden).then_some(BEETLE_COLOR),
            is_ghost: false,
        };
        let [a, b, c, d] = game.ghosts.each_ref().map(|ghost| Self::of_ghost(ghost, game.fright));
        [player, d, c, b, a]
    }

    fn of_ghost(ghost: &Ghost, fright: u16) -> Self {
        let body = match ghost.mood {
            Mood::Hunting => Some(GHOST_COLORS[ghost.character as usize]),
            Mood::Frightened if fright < WARNING_TICKS && fright % 14 < 7 => Some(FLASHING_COLOR),
            Mood::Frightened => Some(FRIGHTENED_COLOR),
            Mood::Eaten => None,
        };
        let (x, y) = ghost.mover.position();
        Self {
            position: Point::new(x, y),
            heading: ghost.mover.heading,
            frame: (x + y) as usize / 9 % 2,
            body,
            is_ghost: true,
        }
    }

    /// `None` where it lets the board show.
    pub fn color_at(&self, x: i32, y: i32) -> Option<Rgb888> {
        if !self.is_ghost {
            let (x, y) = match self.heading {
                Direction::East => (x, y),
                Direction::West => (SIDE - 1 - x, y),
                Direction::South => (y, x),
                Direction::North => (SIDE - 1 - y, x),
            };
            return self.body.filter(|_| is_set(&BEETLE[self.frame], x, y));
        }
        let (dx, dy) = self.heading.offset();
        if !is_set(&EYE, x, y) {
            self.body.filter(|_| is_set(&GHOST[self.frame], x, y))
        } else if is_set(&PUPIL, x - 2 * i32::from(dx), y - 2 * i32::from(dy)) {
            Some(Rgb888::BLACK)
        } else {
            Some(Rgb888::WHITE)
        }
    }
}

fn is_set(bitmap: &Bitmap, x: i32, y: i32) -> bool {
    (0..SIDE).contains(&x)
        && bitmap.get(y as usize).is_some_and(|row| row >> (SIDE - 1 - x) & 1 != 0)
}

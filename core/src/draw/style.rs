//! Colours and sizes.

use embedded_graphics_core::pixelcolor::Rgb888;
use embedded_graphics_core::prelude::{PixelColor, Size};

use crate::grid::{Capacity, MAX_SIDE};
use crate::storage::{Border, Maze};

/// The smallest cell that has room for a symbol, and for a path that clears the walls.
const MIN_SYMBOL_SIZE: u8 = 3;

/// Something that stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Marker {
    /// Its symbol is a plus.
    Entry,
    /// Its symbol is a cross.
    Exit,
    /// Its symbol is a ring, or a diamond in cells under 5 pixels.
    Player,
}

/// How a maze looks. Start from a constructor, and change any field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style<P> {
    /// Corridors and passages.
    pub floor: P,
    /// Walls and corners.
    pub wall: P,
    /// Cells with four walls: the pattern, and what is not carved yet.
    pub closed: P,
    /// [`Marker::Entry`].
    pub entry: P,
    /// [`Marker::Exit`].
    pub exit: P,
    /// [`Marker::Player`].
    pub player: P,
    /// [`View::path`](super::View::path).
    pub path: P,
    /// [`View::trail`](super::View::trail), and the dots of [the fog](super::View::with_fog).
    pub trail: P,
    /// Pixels across a cell, between its walls. 0 counts as 1.
    pub cell_size: u8,
    /// Pixels across a wall. 0 counts as 1.
    pub wall_size: u8,
    /// Whether lines are dotted and markers are symbols, so that they differ without colour. It
    /// needs cells of at least 3 pixels.
    pub symbols: bool,
    /// Whether walls are rounded outlines with the floor's colour inside. It needs walls of at
    /// least 3 pixels.
    pub hollow: bool,
    /// Whether to draw a corner that no wall touches. On a board, such a post looks like a pellet.
    pub lone_posts: bool,
}

impl<P: PixelColor> Style<P> {
    /// For one-bit displays: 3-pixel cells, 1-pixel walls, and [`symbols`](Self::symbols).
    pub const fn monochrome(ink: P, floor: P) -> Self {
        Self {
            floor,
            wall: ink,
            closed: ink,
            entry: ink,
            exit: ink,
            player: ink,
            path: ink,
            trail: ink,
            cell_size: MIN_SYMBOL_SIZE,
            wall_size: 1,
            symbols: true,
            hollow: false,
            lone_posts: true,
        }
    }

    /// Changes the sizes, in pixels.
    #[must_use]
    pub const fn with_sizes(self, cell_size: u8, wall_size: u8) -> Self {
        Self { cell_size, wall_size, ..self }
    }

    /// Takes the largest cells with which the maze fits in `room`, but no smaller than 3 pixels.
    /// If it still does not fit, let the [`View`](super::View) scroll.
    #[must_use]
    pub fn fit(self, maze: &Maze<impl Capacity, impl Border>, room: Size) -> Self {
        let wall = u32::from(self.sizes().1);
        let largest = |pixels: u32, cells: u8| {
            (pixels.saturating_sub(wall) / u32::from(cells).max(1)).saturating_sub(wall)
        };
        let cell = largest(room.width, maze.width()).min(largest(room.height, maze.height()));
        Self { cell_size: cell.clamp(MIN_SYMBOL_SIZE.into(), u8::MAX.into()) as u8, ..self }
    }

    /// The pixels that the whole maze takes.
    pub fn size_of(&self, maze: &Maze<impl Capacity, impl Border>) -> Size {
        let (cell, wall) = (u32::from(self.sizes().0), u32::from(self.sizes().1));
        let length = |cells: u8| u32::from(cells) * (cell + wall) + wall;
        Size::new(length(maze.width()), length(maze.height()))
    }

    /// The width and height of the largest maze that fits in `room`. Either may be 0.
    pub fn cells_in(&self, room: Size) -> (u8, u8) {
        let (cell, wall) = (u32::from(self.sizes().0), u32::from(self.sizes().1));
        let cells = |pixels: u32| {
            (pixels.saturating_sub(wall) / (cell + wall).max(1)).min(MAX_SIDE.into()) as u8
        };
        (cells(room.width), cells(room.height))
    }

    /// The pixels across a cell and across a wall, each at least 1.
    pub(super) fn sizes(&self) -> (u8, u8) {
        (self.cell_size.max(1), self.wall_size.max(1))
    }

    pub(super) fn has_symbols(&self) -> bool {
        self.symbols && self.cell_size >= MIN_SYMBOL_SIZE
    }

    /// The colour of each `Ink`. For the fog, it is that of the dots.
    pub(super) fn inks(&self) -> [P; 4] {
        [self.floor, self.wall, self.closed, self.trail]
    }

    /// The marker's colour, and its symbol as three rows of three bits.
    pub(super) fn marker(&self, marker: Marker) -> (P, [u8; 3]) {
        match marker {
            Marker::Entry => (self.entry, [0b010, 0b111, 0b010]),
            Marker::Exit => (self.exit, [0b101, 0b010, 0b101]),
            // In a small cell the symbol reaches the walls, and a square ring would merge with them.
            Marker::Player if self.cell_size < 5 => (self.player, [0b010, 0b101, 0b010]),
            Marker::Player => (self.player, [0b111, 0b101, 0b111]),
        }
    }
}

/// If the colour type cannot tell one of a style's colours from the floor, as on a one-bit display,
/// that colour becomes white or black, and [`symbols`](Self::symbols) is set.
impl<P: PixelColor + From<Rgb888>> Style<P> {
    /// For colour panels: pale walls on near black, with 9-pixel cells and 2-pixel walls.
    pub fn dark() -> Self {
        Self {
            closed: rgb(0x8a4fd8),
            entry: rgb(0x2ecc71),
            exit: rgb(0xff4d4d),
            player: rgb(0xffe14d),
            path: rgb(0x3db8ff),
            trail: rgb(0x4a5a78),
            symbols: false,
            ..Self::monochrome(rgb(0xd0d6e0), rgb(0x101420)).with_sizes(9, 2)
        }
        .or_ink(0xffffff)
    }

    /// For arcade boards: hollow blue walls on black, with 12-pixel cells and 6-pixel walls.
    pub fn arcade() -> Self {
        Self {
            floor: rgb(0x000000),
            wall: rgb(0x3050ff),
            hollow: true,
            lone_posts: false,
            ..Self::dark().with_sizes(12, 6)
        }
        .or_ink(0xffffff)
    }

    /// For paper: black walls on white, with 9-pixel cells and 2-pixel walls.
    pub fn light() -> Self {
        Self {
            floor: rgb(0xffffff),
            wall: rgb(0x000000),
            entry: rgb(0x1fa855),
            exit: rgb(0xe02f2f),
            player: rgb(0xf29900),
            path: rgb(0x1e7fe0),
            trail: rgb(0xc5d0e0),
            ..Self::dark()
        }
        .or_ink(0x000000)
    }

    /// Replaces each colour that equals the floor's.
    fn or_ink(mut self, ink: u32) -> Self {
        let Self { floor, wall, closed, entry, exit, player, path, trail, symbols, .. } = &mut self;
        for color in [wall, closed, entry, exit, player, path, trail] {
            if color == floor {
                *color = rgb(ink);
                *symbols = true;
            }
        }
        self
    }
}

fn rgb<P: From<Rgb888>>(color: u32) -> P {
    let [_, red, green, blue] = color.to_be_bytes();
    Rgb888::new(red, green, blue).into()
}

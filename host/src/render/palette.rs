//! Each part of a scene has a symbol and a colour on a terminal.

use embedded_graphics::prelude::PixelColor;
use mazegen::draw::Style;

use crate::model::Mark;

/// A position is a cell, a wall or a corner, and its ink says what is there. The core draws with
/// inks as it would with colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Blank,
    Floor,
    Wall,
    Closed,
    Entry,
    Exit,
    Path,
    Trail,
    Player,
    /// An animation has not carved this cell yet.
    Uncarved,
    Fault(Mark),
    SelectedFault,
}

impl PixelColor for Ink {
    type Raw = ();
}

pub(super) const LEGEND: [(Ink, &str); 4] =
    [(Ink::Entry, "entry"), (Ink::Exit, "exit"), (Ink::Path, "path"), (Ink::Closed, "pattern")];

impl Ink {
    /// This style draws one pixel for each position.
    pub fn style() -> Style<Self> {
        let mut style = Style::monochrome(Self::Wall, Self::Floor).with_sizes(1, 1);
        style.closed = Self::Closed;
        style.entry = Self::Entry;
        style.exit = Self::Exit;
        style.path = Self::Path;
        style.trail = Self::Trail;
        style.player = Self::Player;
        style
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Blank | Self::Floor => ' ',
            Self::Wall => '█',
            Self::Closed => '░',
            Self::Entry => 'E',
            Self::Exit => 'X',
            Self::Path => '*',
            Self::Trail => '·',
            Self::Player => '@',
            Self::Uncarved => '▒',
            Self::Fault(mark) => mark.legend_entry().symbol,
            Self::SelectedFault => '◆',
        }
    }
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub has_color: bool,
    wall_color: usize,
}

impl Palette {
    const WALLS: [(u8, &str); 4] = [(245, "grey"), (27, "blue"), (30, "teal"), (130, "brown")];

    pub fn new(has_color: bool) -> Self {
        Self { has_color, wall_color: 0 }
    }

    pub fn next_wall_color(&mut self) {
        self.wall_color = (self.wall_color + 1) % Self::WALLS.len();
    }

    pub fn describe_walls(self) -> String {
        format!(
            "Wall colour: {}{}",
            Self::WALLS[self.wall_color].1,
            if self.has_color { "." } else { " (colour is off)." }
        )
    }

    /// The floor is painted too, and themes leave numbers above 15 alone, so the maze looks the
    /// same on a light terminal as on a dark one.
    pub fn color(self, ink: Ink) -> Option<u8> {
        let color = match ink {
            Ink::Blank => return None,
            Ink::Floor => 233,
            Ink::Wall => Self::WALLS[self.wall_color].0,
            Ink::Closed => 92,
            Ink::Entry => 40,
            Ink::Exit => 196,
            Ink::Path => 220,
            Ink::Trail => 213,
            Ink::Player | Ink::SelectedFault => 51,
            Ink::Uncarved => 237,
            Ink::Fault(Mark::WrongPath) => 208,
            Ink::Fault(_) => 231,
        };
        self.has_color.then_some(color)
    }
}

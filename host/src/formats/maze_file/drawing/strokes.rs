//! The lines that each character of a drawing draws.

use mazegen::Direction::{self, East, North, South, West};

/// The index of a group is the sum of the sides that its lines reach, as in a hex digit.
const BY_SIDES: [&str; 16] = [
    "",
    "╵╹",
    "╶╺",
    "└┕┖┗╘╙╚╰",
    "╷╻",
    "|│┃┆┇┊┋╎╏║╽╿",
    "┌┍┎┏╒╓╔╭",
    "├┝┞┟┠┡┢┣╞╟╠",
    "╴╸",
    "┘┙┚┛╛╜╝╯",
    "-=_–—─━┄┅┈┉╌╍═╼╾",
    "┴┵┶┷┸┹┺┻╧╨╩",
    "┐┑┒┓╕╖╗╮",
    "┤┥┦┧┨┩┪┫╡╢╣",
    "┬┭┮┯┰┱┲┳╤╥╦",
    "┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬",
];

#[derive(Clone, Copy)]
pub struct Stroke {
    pub mark: char,
    sides: u8,
    /// Walls meet or end at a post.
    pub is_post: bool,
}

impl Stroke {
    pub const BLANK: Self = Self { mark: ' ', sides: 0, is_post: false };

    /// `post` is the drawing's plain post, `+` or `o`, which says nothing about the walls around it.
    pub fn of(mark: char, post: char) -> Self {
        let sides = BY_SIDES.iter().position(|group| group.contains(mark)).unwrap_or(0) as u8;
        let is_plain = [0, North.bit() | South.bit(), East.bit() | West.bit()].contains(&sides);
        Self { mark, sides, is_post: mark == post || !is_plain }
    }

    pub fn reaches(self, side: Direction) -> bool {
        self.sides & side.bit() != 0
    }

    pub fn is_upright(self) -> bool {
        self.reaches(North) || self.reaches(South)
    }

    pub fn is_level(self) -> bool {
        self.reaches(East) || self.reaches(West)
    }
}

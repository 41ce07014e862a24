//! Places and directions.

use core::fmt;

/// A place in a maze, counted from 0 at the top left. Displayed as `x,y`.
///
/// Cells sort by column, and then by row. For reading order, sort them by [`index`](Self::index).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cell {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The next cell in a direction, whatever the walls and tunnels. To move someone, use
    /// [`Maze::step`](crate::Maze::step).
    ///
    /// Coordinates wrap, so a step off the top or the left gives a cell that is in no maze.
    #[must_use]
    pub const fn neighbor(self, direction: Direction) -> Self {
        let Self { x, y } = self;
        match direction {
            Direction::North => Self::new(x, y.wrapping_sub(1)),
            Direction::East => Self::new(x.wrapping_add(1), y),
            Direction::South => Self::new(x, y.wrapping_add(1)),
            Direction::West => Self::new(x.wrapping_sub(1), y),
        }
    }

    /// The same as [`neighbor`](Self::neighbor), with no branch for a processor to mispredict.
    #[inline(always)]
    pub(crate) fn offset_by(self, direction: Direction) -> Self {
        let (right, down) = direction.offset();
        Self::new(self.x.wrapping_add_signed(right), self.y.wrapping_add_signed(down))
    }

    /// The cell's place in reading order, in a grid of this width: `y * width + x`.
    pub const fn index(self, width: u8) -> usize {
        self.y as usize * width as usize + self.x as usize
    }

    /// The cell that has this [`index`](Self::index). `None` if the width is 0, or the row would be
    /// over 255.
    pub const fn from_index(index: usize, width: u8) -> Option<Self> {
        match index.checked_div(width as usize) {
            Some(y @ ..=255) => Some(Self::new((index - y * width as usize) as u8, y as u8)),
            _ => None,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A side of a cell, or a step through it. Displayed as `north`, `east`, `south` or `west`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Direction {
    /// Up, toward row 0.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left, toward column 0.
    West,
}

impl Direction {
    /// All four, in the order that decides between equally short paths.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction for which `direction as u8` gives this number: north is 0, east 1, south 2 and
    /// west 3, in every release. `None` for any other number.
    pub const fn from_index(index: u8) -> Option<Self> {
        if index < 4 { Some(Self::from_low_bits(index as u32)) } else { None }
    }

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        self.right().right()
    }

    /// The direction after a left turn.
    #[must_use]
    pub const fn left(self) -> Self {
        Self::from_low_bits(self as u32 + 3)
    }

    /// The direction after a right turn.
    #[must_use]
    pub const fn right(self) -> Self {
        Self::from_low_bits(self as u32 + 1)
    }

    /// What a step adds to x and to y: north is `(0, -1)`.
    #[inline]
    pub const fn offset(self) -> (i8, i8) {
        self.select(&[(0, -1), (1, 0), (0, 1), (-1, 0)])
    }

    /// This side's bit in [`Maze::walls`](crate::Maze::walls): north 1, east 2, south 4, west 8.
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// `N`, `E`, `S` or `W`.
    pub const fn letter(self) -> char {
        match self {
            Self::North => 'N',
            Self::East => 'E',
            Self::South => 'S',
            Self::West => 'W',
        }
    }

    /// This side's entry in a table in N, E, S, W order.
    #[expect(clippy::indexing_slicing, reason = "there are four directions")]
    pub(crate) const fn select<T: Copy>(self, table: &[T; 4]) -> T {
        table[self as usize]
    }

    pub(crate) const fn from_low_bits(bits: u32) -> Self {
        match bits & 3 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
        })
    }
}

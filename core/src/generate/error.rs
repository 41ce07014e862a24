//! Why no maze can be generated.

use core::error::Error;
use core::fmt::{self, Display, Formatter};

use super::arcade::MIN_SIDE;
use crate::grid::Cell;
use crate::storage::SizeError;

/// No maze can meet the [`Settings`](crate::Settings). Of several causes, the first listed is
/// reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum GenerateError {
    /// A side is out of range.
    Size(SizeError),
    /// The entry is not in the grid.
    EntryOutside(Cell),
    /// The exit is not in the grid.
    ExitOutside(Cell),
    /// The entry and the exit are this one cell.
    EntryIsExit(Cell),
    /// A Pac-Man board needs `(width - 1) * (height - 1) >= 2`.
    TooSmallForBoard,
    /// The pattern does not lie within the grid.
    PatternTooLarge,
    /// There are fewer than two corridor cells.
    TooFewCorridors,
    /// The pattern closes this corner of a Pac-Man board.
    CornerClosed(Cell),
    /// The pattern closes the centre of a Pac-Man board.
    CenterClosed(Cell),
    /// The pattern separates this cell from the largest region of corridors.
    CutOff(Cell),
    /// The pattern leaves a Pac-Man board no room for two loops.
    NoRoomForLoops,
    /// The pattern covers the entry.
    EntryOnPattern(Cell),
    /// The pattern covers the exit.
    ExitOnPattern(Cell),
    /// The buffer of [`Kruskal`](crate::Kruskal) or [`GrowingTree`](crate::GrowingTree) is too
    /// short, or a dungeon's array of rooms is.
    BufferTooSmall {
        /// The length that this maze needs.
        needed: u16,
    },
    /// An [`Arcade`](crate::Arcade) board needs at least 9x9 cells. Only a side that is out of
    /// range is reported before this.
    TooSmallForArcade,
    /// The pattern closes this cell of an arcade board's house, or of the corridor around it.
    PatternOnHouse(Cell),
    /// The pattern closes this cell of a mirrored arcade board, but not its mirror image.
    PatternNotMirrored(Cell),
    /// The range of a [`Dungeon`](crate::Dungeon)'s room sides is empty, or starts below 2.
    RoomSides,
    /// The dungeon has space for fewer rooms.
    TooManyRooms {
        /// The most that fit, whatever the seed.
        max: u8,
    },
}

impl From<SizeError> for GenerateError {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}

impl Display for GenerateError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(error) => error.fmt(f),
            Self::EntryOutside(cell) => write!(f, "the entry {cell} is outside the maze"),
            Self::ExitOutside(cell) => write!(f, "the exit {cell} is outside the maze"),
            Self::EntryIsExit(cell) => write!(f, "the entry and the exit are both {cell}"),
            Self::TooSmallForBoard => {
                f.write_str("a Pac-Man board needs at least 2x3 or 3x2 cells")
            }
            Self::PatternTooLarge => f.write_str("the pattern does not fit in the maze"),
            Self::TooFewCorridors => f.write_str("a maze needs at least two corridor cells"),
            Self::CornerClosed(cell) => write!(f, "the pattern closes the board's corner {cell}"),
            Self::CenterClosed(cell) => write!(f, "the pattern closes the board's centre {cell}"),
            Self::CutOff(cell) => write!(f, "the pattern cuts cell {cell} off from the rest"),
            Self::NoRoomForLoops => f.write_str("the pattern leaves no room for two loops"),
            Self::EntryOnPattern(cell) => write!(f, "the pattern covers the entry {cell}"),
            Self::ExitOnPattern(cell) => write!(f, "the pattern covers the exit {cell}"),
            Self::BufferTooSmall { needed } => write!(f, "the buffer needs {needed} elements"),
            Self::TooSmallForArcade => {
                write!(f, "an arcade board needs at least {MIN_SIDE}x{MIN_SIDE} cells")
            }
            Self::PatternOnHouse(cell) => {
                write!(f, "the pattern closes cell {cell}, in or beside the house")
            }
            Self::PatternNotMirrored(cell) => {
                write!(f, "the pattern closes cell {cell}, but not its mirror image")
            }
            Self::RoomSides => f.write_str("the range of room sides is empty, or starts below 2"),
            Self::TooManyRooms { max } => {
                write!(f, "the dungeon has space for {max} rooms at most")
            }
        }
    }
}

impl Error for GenerateError {}

//! Why a search fails.

use core::error::Error;
use core::fmt::{self, Display, Formatter};

use crate::grid::Cell;

/// A search cannot start, or finds no way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SolveError {
    /// This cell is not in the maze.
    Outside(Cell),
    /// This cell has four walls.
    Closed(Cell),
    /// No corridors join the two cells.
    Unreachable,
    /// The list of targets is empty.
    NoTarget,
}

impl Display for SolveError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Outside(cell) => write!(f, "cell {cell} is outside the maze"),
            Self::Closed(cell) => write!(f, "cell {cell} has four walls"),
            Self::Unreachable => f.write_str("no corridors join the two cells"),
            Self::NoTarget => f.write_str("there is no target to search from"),
        }
    }
}

impl Error for SolveError {}

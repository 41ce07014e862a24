//! Why a search fails.

use core::error::Error;
use core::fmt::{self, Display, Formatter};

use crate::grid::Cell;

/// A search cannot start, or finds no way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SolveError {
    /// The maze has no cells. It was never made, its generator gave up, or it was too small for the
    /// tunnels that it was given.
    EmptyMaze,
    /// This cell is not in the maze.
    Outside(Cell),
    /// This cell has four walls.
    Closed(Cell),
    /// No corridors join the two cells, or every route between them has a forbidden step.
    Unreachable,
    /// The list of targets is empty.
    NoTarget,
    /// The table or the [`Router`](crate::Router) holds fewer cells than the maze has.
    BufferTooSmall {
        /// The cells in the maze.
        needed: u16,
    },
    /// A [`CostMap`](crate::CostMap) cannot hold the cost of this cell: it is 0, or the cell is a
    /// target and costs over 32,767.
    Cost(Cell),
    /// The [`Router`](crate::Router)'s queue is too short for this search.
    QueueFull,
    /// No single passage separates the two cells, so a lock could be walked around. A dead end's
    /// only opening cannot be locked, because that cell would get four walls.
    NoChokepoint,
}

impl Display for SolveError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyMaze => f.write_str(
                "the maze is empty: it was never made, its generator gave up, or a tunnel was outside it",
            ),
            Self::Outside(cell) => write!(f, "cell {cell} is outside the maze"),
            Self::Closed(cell) => write!(f, "cell {cell} has four walls"),
            Self::Unreachable => f.write_str("walls or forbidden steps block every route"),
            Self::NoTarget => f.write_str("there is no target to search from"),
            Self::BufferTooSmall { needed } => write!(f, "the buffer needs {needed} elements"),
            Self::Cost(cell) => write!(f, "cell {cell} costs 0, or is a target and costs over 32767"),
            Self::QueueFull => f.write_str("the router's queue is full"),
            Self::NoChokepoint => f.write_str("no single passage separates the two cells"),
        }
    }
}

impl Error for SolveError {}

//! What a generator reports.

use crate::grid::{Cell, Direction};

/// What one step of a [`Generator`](crate::Generator) did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Event {
    /// The wall on this side of this cell was removed.
    Opened(Cell, Direction),
    /// The wall on this side of this cell was built: to break up an open 3x3 block, or as part of
    /// an arcade board.
    Closed(Cell, Direction),
    /// No wall changed: the algorithm went back to, wandered to or looked at this cell.
    Visited(Cell),
}

/// What a [`Generator`](crate::Generator) does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Phase {
    /// Joining the corridors into a perfect maze.
    Carving,
    /// Opening the dead ends of a Pac-Man board.
    Braiding,
    /// Nothing: the maze is finished, or the generator
    /// [has given up](crate::Generator::has_given_up).
    Done,
}

//! The kinds of maze, and the rules that they keep.

use crate::grid::{Capacity, Cell, Sides, Spot};
use crate::storage::{Border, Maze};

/// The fewest independent loops that a Pac-Man board may have.
pub(crate) const MIN_LOOPS: u16 = 2;

/// The two kinds of maze. In both, every corridor is reachable and no 3x3 block is open inside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Kind {
    /// Exactly one way between any two corridors.
    #[default]
    Perfect,
    /// At least two loops, open corners and centre, and no dead end that could be opened.
    PacMan,
}

/// A way in which a maze breaks the rules of its [`Kind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Violation {
    /// This corridor cannot be reached.
    Unreachable(Cell),
    /// The 3x3 block around this cell has no inner wall.
    OpenBlock(Cell),
    /// The maze has a loop, so it is not perfect, but too few of them for a board.
    TooFewLoops,
    /// A real dead end, on a board that has more than
    /// [`Analysis::TOLERATED_DEAD_ENDS`](crate::Analysis::TOLERATED_DEAD_ENDS).
    DeadEnd(Cell),
    /// This corner of a board is closed.
    CornerClosed(Cell),
    /// A board's centre, which is this cell, is closed. If the width or the height is even, there
    /// are several middle cells, and all of them are closed.
    CenterClosed(Cell),
}

/// Whether all 12 inner walls of the 3x3 block around `middle` are gone.
#[inline(always)]
pub(crate) fn is_open_block<C: Capacity>(maze: &Maze<C, impl Border>, middle: Spot<C>) -> bool {
    // Each cell beside the middle may have its outer wall, and no other.
    let is_open_inward = |side| maze.passages.at(middle.toward(side)).with(side) == Sides::ALL;
    maze.passages.at(middle) == Sides::ALL && Sides::ALL.into_iter().all(is_open_inward)
}

/// Whether the cell has one opening, and a wall that faces another corridor.
pub(crate) fn is_real_dead_end(maze: &Maze<impl Capacity, impl Border>, cell: Cell) -> bool {
    let openings = maze.ways(cell);
    openings.is_single()
        && Sides::ALL.without(openings).any(|side| maze.is_corridor(cell.neighbor(side)))
}

//! How the backtracker goes back after its stack has overflowed.

use crate::grid::{Direction, MAX_SIDE, Sides};

/// Follows the left-hand wall of the tree carved so far.
///
/// This passes the cells that the stack dropped, in the order in which the stack would have given
/// them. In between it walks through finished branches, where nothing is left to carve, so the maze
/// comes out the same. A tour of the whole tree takes at most two moves a cell.
#[derive(Clone, Debug)]
pub(super) struct WallFollower {
    heading: Direction,
    /// A limit on the tour, which could go on for ever if the caller changed the maze between
    /// steps.
    moves_left: u16,
}

impl WallFollower {
    pub const fn new() -> Self {
        Self { heading: Direction::North, moves_left: 0 }
    }

    /// Allows one more whole tour.
    #[inline]
    pub fn allow_tour(&mut self) {
        self.moves_left = 2 * u16::from(MAX_SIDE) * u16::from(MAX_SIDE);
    }

    /// The next move from a cell with these openings.
    #[inline(never)] // It is seldom needed, and the carver's loop needs the registers.
    pub fn next_move(&mut self, Sides(openings): Sides) -> Option<Direction> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        // Rotates the four bits of the openings so that the left-hand side comes first.
        let left = (self.heading as u32 + 3) % 4;
        let turn = Sides((openings << 4 | openings) >> left & 15).next()?;
        self.heading = Direction::from_low_bits(left + turn as u32);
        Some(self.heading)
    }
}

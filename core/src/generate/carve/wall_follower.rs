//! The backtracker's way back when its stack has forgotten it.

use crate::grid::{Direction, MAX_SIDE, Sides};

/// Follows the left-hand wall of the tree carved so far.
///
/// That tour passes only finished branches before each cell that the forgotten steps led back to,
/// so the maze comes out the same, and it takes at most two moves a cell.
#[derive(Clone, Debug)]
pub(super) struct WallFollower {
    heading: Direction,
    /// Ends the tour of a maze that was tampered with.
    moves_left: u16,
}

impl WallFollower {
    pub const fn new() -> Self {
        Self { heading: Direction::North, moves_left: 0 }
    }

    /// Allows one more whole tour.
    #[inline(always)]
    pub fn allow_tour(&mut self) {
        self.moves_left = 2 * u16::from(MAX_SIDE) * u16::from(MAX_SIDE);
    }

    /// The next move from a cell with these openings.
    #[inline(always)]
    pub fn next_move(&mut self, Sides(openings): Sides) -> Option<Direction> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        // The openings twice over, turned so that the left-hand one comes first.
        let left = (self.heading as u32 + 3) % 4;
        let turn = Sides((openings << 4 | openings) >> left & 15).next()?;
        self.heading = Direction::from_low_bits(left + turn as u32);
        Some(self.heading)
    }
}

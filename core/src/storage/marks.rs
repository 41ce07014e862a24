//! A number from 0 to 3 for each cell, stored in a scratch's bytes.
//!
//! ```text
//! bit   7 6   5 4   3 2   1 0
//! cell  x+3   x+2   x+1    x      x is a multiple of 4
//! ```

use crate::grid::{Array, Capacity, Direction, Spot};

/// The marks, to read.
#[derive(Clone, Copy)]
pub(crate) struct Marks<'a, C: Capacity>(pub(super) &'a C::Work);

/// The marks, to change.
pub(crate) struct MarksMut<'a, C: Capacity>(pub(super) &'a mut C::Work);

impl<C: Capacity> Marks<'_, C> {
    /// The cell's mark, or 0 for a spot beyond the scratch.
    pub fn get(self, spot: Spot<C>) -> u32 {
        self.0.items().get(spot.0 / 4).map_or(0, |&byte| u32::from(byte) >> shift(spot) & 3)
    }

    /// The marks of 16 cells in a row, the first in the lowest bits. They start at `spot`, rounded
    /// down to a multiple of 4.
    pub fn sixteen_from(self, spot: Spot<C>) -> u32 {
        let bytes = self.0.items().get(spot.0 / 4..).and_then(<[u8]>::first_chunk);
        bytes.map_or(0, |&bytes| u32::from_le_bytes(bytes))
    }
}

impl<C: Capacity> MarksMut<'_, C> {
    /// Sets the marks in the first `rows` rows to 0.
    pub fn clear(&mut self, rows: u8) {
        let used = usize::from(rows) * (C::STRIDE / 4);
        self.0.items_mut().iter_mut().take(used).for_each(|byte| *byte = 0);
    }

    /// Gives each cell of a grid this mark, and the cells around the grid 0.
    pub fn fill(&mut self, width: u8, height: u8, mark: u32) {
        self.clear(height.saturating_add(1));
        for row in self.0.items_mut().chunks_exact_mut(C::STRIDE / 4).take(height.into()) {
            let mut columns = width;
            for byte in row {
                *byte = ((mark * 0x55) >> (2 * 4_u8.saturating_sub(columns))) as u8;
                columns = columns.saturating_sub(4);
            }
        }
    }

    pub fn read(&self) -> Marks<'_, C> {
        Marks(self.0)
    }

    pub fn set(&mut self, spot: Spot<C>, mark: u32) {
        debug_assert!(mark < 4);
        if let Some(byte) = self.0.items_mut().get_mut(spot.0 / 4) {
            *byte = *byte & !(3 << shift(spot)) | (mark << shift(spot)) as u8;
        }
    }

    /// Walks from `at`, and marks each cell with the direction in which the walk leaves it.
    ///
    /// `sides` lists the moves from its lowest bits up, two bits each, and a single 1 bit ends the
    /// list. The walk stops when it enters a cell marked 0, or runs out of moves. It returns the
    /// cell where it stopped, and the rest of the list, starting with the move that it made last.
    #[inline(always)]
    pub fn walk(&mut self, mut at: Spot<C>, mut sides: u32) -> (Spot<C>, u32) {
        let bytes = self.0.items_mut();
        let Some(mut byte) = bytes.get_mut(at.0 / 4) else { return (at, sides) };
        let mut position = shift(at);
        let mut old = u32::from(*byte) >> position & 3;
        loop {
            *byte ^= ((old ^ sides & 3) << position) as u8;
            at = at.toward(Direction::from_low_bits(sides));
            let Some(next) = bytes.get_mut(at.0 / 4) else { return (at, sides) };
            byte = next;
            position = shift(at);
            old = u32::from(*byte) >> position & 3;
            if old == 0 || sides < 8 {
                return (at, sides);
            }
            sides >>= 2;
        }
    }

    /// Marks a cell and returns `true`, if its mark was 0.
    #[inline(always)]
    pub fn claim(&mut self, spot: Spot<C>, mark: u32) -> bool {
        debug_assert!(matches!(mark, 1..=3));
        match self.0.items_mut().get_mut(spot.0 / 4) {
            Some(byte) if u32::from(*byte) >> shift(spot) & 3 == 0 => {
                *byte |= (mark << shift(spot)) as u8;
                true
            }
            _ => false,
        }
    }
}

fn shift<C>(spot: Spot<C>) -> usize {
    spot.0 % 4 * 2
}

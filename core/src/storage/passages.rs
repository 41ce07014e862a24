//! The walls, packed in two bits a cell.
//!
//! ```text
//! bit   7 6   5 4   3 2   1 0
//!       S E   S E   S E   S E     set: the cell's south or east side is open
//! cell  x+3   x+2   x+1    x      x is a multiple of 4
//! ```
//!
//! A cell's north and west sides belong to its neighbours. A row of zeros comes before the maze,
//! and the spare columns are zeros, so the border reads as walls.

use crate::grid::{Array, Capacity, Direction, Sides, Spot};

/// Only the maze's rows, and one above and below them, are valid. Later rows may still hold the
/// walls of an earlier, taller maze.
#[derive(Clone)]
pub(crate) struct Passages<C: Capacity>(C::Passages);

impl<C: Capacity> Passages<C> {
    const ROW_BYTES: usize = C::STRIDE / 4;

    pub const fn new() -> Self {
        Self(C::Passages::ZEROS)
    }

    /// Builds every wall in the rows that a maze of this height uses.
    pub fn clear(&mut self, height: u8) {
        let used = (usize::from(height) + 2) * Self::ROW_BYTES;
        self.0.items_mut().iter_mut().take(used).for_each(|byte| *byte = 0);
    }

    /// Opens every inner wall of a maze that has just been cleared.
    pub fn open_all(&mut self, width: u8, height: u8) {
        let rows = self.0.items_mut().chunks_exact_mut(Self::ROW_BYTES).skip(1);
        for (rows_below, row) in (0..height).rev().zip(rows) {
            let mut columns = width;
            for byte in row {
                let first = |cells: u8| 0x55_u32 >> (2 * 4_u32.saturating_sub(cells.into()));
                let south = if rows_below > 0 { first(columns) << 1 } else { 0 };
                *byte = (first(columns.saturating_sub(1)) | south) as u8;
                columns = columns.saturating_sub(4);
            }
        }
    }

    /// The open sides of a cell in the maze or next to it.
    #[inline(always)]
    pub fn at(&self, spot: Spot<C>) -> Sides {
        // Where each side is in `word`, once the cell is shifted to the bottom of its byte.
        const SOUTH_OF_ABOVE: u32 = 1;
        const EAST_OF_BEFORE: u32 = 14;
        const OWN_EAST: u32 = 16;
        const OWN_SOUTH: u32 = 17;
        // Reading all three bytes through one slice takes only one bounds check.
        let Some(&[above, .., before, own]) = self.window(spot, Self::ROW_BYTES + 1) else {
            return Sides::NONE;
        };
        let word = u32::from_le_bytes([above, before, own, 0]) >> (spot.0 % 4 * 2);
        Sides::gather(word, [SOUTH_OF_ABOVE, OWN_EAST, OWN_SOUTH, EAST_OF_BEFORE])
    }

    /// Whether the cell has an open side. This takes fewer instructions than [`Self::at`].
    #[inline(always)]
    pub fn has_opening(&self, spot: Spot<C>) -> bool {
        let Some(&[above, .., before, own]) = self.window(spot, Self::ROW_BYTES + 1) else {
            return false;
        };
        // The north side is the south bit of the cell above, so it is merged into the cell's own
        // south bit. One mask then tests that bit, the cell's east bit, and the east bit of the
        // cell before.
        let word = u32::from(before) | u32::from(own | above & 0xaa) << 8;
        word >> (spot.0 % 4 * 2) & 0b11_01 << 6 != 0
    }

    /// One word each for the north, east, south and west sides of 16 cells in a row. The cells
    /// start at `spot`, rounded down to a multiple of 4. Bit `2 * i` is set if that side of cell
    /// `i` is open. The odd bits mean nothing.
    pub fn sixteen_from(&self, spot: Spot<C>) -> [u32; 4] {
        let Some(window @ &[.., before, a, b, c, d]) = self.window(spot, Self::ROW_BYTES + 4)
        else {
            return [0; 4];
        };
        let above = window.first_chunk().map_or(0, |&bytes| u32::from_le_bytes(bytes));
        let own = u32::from_le_bytes([a, b, c, d]);
        [above >> 1, own, own >> 1, own << 2 | u32::from(before) >> 6]
    }

    pub fn open(&mut self, spot: Spot<C>, side: Direction) {
        let bit = Self::bit_of(spot, side);
        if let Some(byte) = self.0.items_mut().get_mut(bit / 8) {
            *byte |= 1 << (bit % 8);
        }
    }

    pub fn close(&mut self, spot: Spot<C>, side: Direction) {
        let bit = Self::bit_of(spot, side);
        if let Some(byte) = self.0.items_mut().get_mut(bit / 8) {
            *byte &= !(1 << (bit % 8));
        }
    }

    fn window(&self, spot: Spot<C>, length: usize) -> Option<&[u8]> {
        self.0.items().get(spot.0 / 4..)?.get(..length)
    }

    fn bit_of(spot: Spot<C>, side: Direction) -> usize {
        // North and west are the south and east of a neighbour.
        let offsets = &const {
            let own = 2 * C::STRIDE as u8;
            [1, own, own + 1, own - 2]
        };
        spot.0.wrapping_mul(2).wrapping_add(side.select(offsets).into())
    }
}

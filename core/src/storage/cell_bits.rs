//! A set of cells, stored in a scratch's bytes.
//!
//! ```text
//! bit    7    6    5    4    3    2    1    0
//! cell  x+7  x+6  x+5  x+4  x+3  x+2  x+1   x      x is a multiple of 8
//! ```
//!
//! An empty row lies above the maze and one below, and the spare columns are empty, so every cell
//! has four neighbours to read.

use core::marker::PhantomData;

use crate::grid::{Capacity, Sides, Spot};

pub(crate) struct CellBits<'a, C>(&'a mut [u8], PhantomData<C>);

impl<'a, C: Capacity> CellBits<'a, C> {
    pub const ROW_BYTES: usize = C::STRIDE / 8;
    pub(super) const BYTES: usize = (C::HEIGHT as usize + 2) * Self::ROW_BYTES;

    /// Uses the first of `bytes` as a set, and also returns the remaining bytes. `Scratch::empty`
    /// checks at compile time that there are enough.
    pub(super) fn split_off(bytes: &'a mut [u8]) -> (Self, &'a mut [u8]) {
        let (set, rest) = bytes.split_at_mut(Self::BYTES);
        (Self(set, PhantomData), rest)
    }

    /// Empties the rows that a maze of this height uses.
    pub fn clear(&mut self, height: u8) {
        let used = (usize::from(height) + 2) * Self::ROW_BYTES;
        self.0.iter_mut().take(used).for_each(|byte| *byte = 0);
    }

    /// Makes this the set of all cells in a grid.
    pub fn fill(&mut self, width: u8, height: u8) {
        debug_assert!(width <= C::WIDTH && height <= C::HEIGHT);
        self.clear(height);
        // `chunks_exact_mut` would link a division routine on a Cortex-M0.
        for y in 1..usize::from(height) + 1 {
            let row = self.0.get_mut(y * Self::ROW_BYTES..).unwrap_or_default();
            let mut columns = width;
            for byte in row {
                if columns < 8 {
                    *byte = (1 << columns) - 1;
                    break;
                }
                *byte = 0xff;
                columns -= 8;
            }
        }
    }

    pub fn insert(&mut self, spot: Spot<C>) {
        if let Some(byte) = self.0.get_mut(spot.0 / 8 + Self::ROW_BYTES) {
            *byte |= 1 << (spot.0 % 8);
        }
    }

    pub fn remove(&mut self, spot: Spot<C>) {
        if let Some(byte) = self.0.get_mut(spot.0 / 8 + Self::ROW_BYTES) {
            *byte &= !(1 << (spot.0 % 8));
        }
    }

    /// Inserts a cell's neighbours on these sides.
    #[inline(always)]
    pub fn insert_around(&mut self, spot: Spot<C>, Sides(sides): Sides) {
        let middle = Self::ROW_BYTES;
        let shift = spot.0 % 8;
        let rest = self.0.get_mut(spot.0 / 8..);
        let Some(window) = rest.and_then(|rest| rest.get_mut(..2 * middle + 1)) else { return };
        // The bits of the west and east neighbours, within three bytes: the one before the cell's,
        // the cell's own, and the one after.
        let across = (sides >> 3 << 7 | (sides & 2) << 8) << shift;
        let mut insert = |index: usize, bits: u32| {
            if let Some(byte) = window.get_mut(index) {
                *byte |= bits as u8;
            }
        };
        insert(0, (sides & 1) << shift);
        insert(middle - 1, across);
        insert(middle, across >> 8);
        insert(middle + 1, across >> 16);
        insert(2 * middle, (sides >> 2 & 1) << shift);
    }

    /// Removes up to eight cells of a row: `first` if bit 0 is set, the next for bit 1, and so on.
    pub fn remove_eight(&mut self, first: Spot<C>, bits: u8) {
        let kept = (!(u16::from(bits) << (first.0 % 8))).to_le_bytes();
        let bytes =
            self.0.get_mut(first.0 / 8 + Self::ROW_BYTES..).and_then(<[u8]>::first_chunk_mut);
        if let Some([low, high]) = bytes {
            *low &= kept[0];
            *high &= kept[1];
        }
    }

    pub fn contains(&self, spot: Spot<C>) -> bool {
        self.0.get(spot.0 / 8 + Self::ROW_BYTES).is_some_and(|byte| byte >> (spot.0 % 8) & 1 != 0)
    }

    /// The first member from `spot` on, in a grid of this height.
    pub fn first_from(&self, mut spot: Spot<C>, height: u8) -> Option<Spot<C>> {
        while spot.0 < usize::from(height) * C::STRIDE {
            match self.0.get(spot.0 / 8 + Self::ROW_BYTES)? >> (spot.0 % 8) {
                0 => spot.0 = (spot.0 | 7) + 1,
                bits if bits & 1 == 0 => spot.0 += 1,
                _ => return Some(spot),
            }
        }
        None
    }

    /// All the bytes, from the empty row above the maze.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        self.0
    }

    /// The members in one row.
    pub fn row(&self, y: u8) -> &[u8] {
        let start = (usize::from(y) + 1) * Self::ROW_BYTES;
        self.0.get(start..start + Self::ROW_BYTES).unwrap_or_default()
    }

    /// The sides on which a cell's neighbour is a member.
    #[inline(always)]
    pub fn around(&self, spot: Spot<C>) -> Sides {
        let window = self.0.get(spot.0 / 8..).and_then(|rest| rest.get(..=2 * Self::ROW_BYTES));
        window.map_or(Sides::NONE, |window| Self::neighbors(window, spot))
    }

    /// `window` runs from the byte above the cell's to the byte below it.
    #[inline(always)]
    fn neighbors(window: &[u8], spot: Spot<C>) -> Sides {
        // All five bytes go in one word, so that one shift lines up all four neighbours:
        //
        //     bit   31..25   24..17   16       15..8   7..0
        //           after    own      before   below   above
        const ABOVE: u32 = 0;
        const BELOW: u32 = 8;
        const OWN: u32 = 17;
        let byte = |index| window.get(index).map_or(0, |&byte| u32::from(byte));
        let middle = Self::ROW_BYTES;
        let word = byte(0) << ABOVE
            | byte(2 * middle) << BELOW
            | byte(middle - 1) >> 7 << (OWN - 1)
            | byte(middle) << OWN
            | byte(middle + 1) << (OWN + 8);
        Sides::gather(word >> (spot.0 % 8), [ABOVE, OWN + 1, BELOW, OWN - 1])
    }
}

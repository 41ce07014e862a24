//! A set of cells, one bit each.

use crate::generate::Settings;
use crate::grid::{Cell, MAX_ROWS, STRIDE, Sides, Spot};
use crate::storage::Scratch;

const ROW_BYTES: usize = STRIDE / 8;
/// With an empty row above the maze and one below.
pub(crate) const SET_BYTES: usize = (MAX_ROWS + 2) * ROW_BYTES;

pub(crate) struct CellSet<'a>(&'a mut [u8]);

impl<'a> CellSet<'a> {
    /// The set at the start of the scratch, and the bytes after it.
    #[inline(always)]
    pub fn in_scratch(scratch: &'a mut Scratch) -> (Self, &'a mut [u8]) {
        Self::split(&mut scratch.marks.0)
    }

    #[inline(always)]
    pub fn split(bytes: &'a mut [u8]) -> (Self, &'a mut [u8]) {
        let (set, rest) = bytes.split_at_mut_checked(SET_BYTES).unwrap_or_default();
        (Self(set), rest)
    }

    /// Empties the rows that a maze of this height uses.
    pub fn clear(&mut self, height: u8) {
        let used = (usize::from(height) + 2) * ROW_BYTES;
        self.0.iter_mut().take(used).for_each(|byte| *byte = 0);
    }

    /// Makes this the set of all corridors.
    #[inline(always)]
    pub fn fill_with_corridors(&mut self, settings: &Settings<'_>) {
        self.fill(settings.width, settings.height);
        if let Some(pattern) = settings.placed_pattern() {
            pattern.closed_cells().for_each(|cell| self.remove(Spot::of(cell)));
        }
    }

    fn fill(&mut self, width: u8, height: u8) {
        self.clear(height);
        let rows = self.0.as_chunks_mut::<ROW_BYTES>().0;
        for row in rows.iter_mut().skip(1).take(height.into()) {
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

    #[inline(always)]
    pub fn insert(&mut self, spot: Spot) {
        if let Some(byte) = self.0.get_mut(spot.0 / 8 + ROW_BYTES) {
            *byte |= 1 << (spot.0 % 8);
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, spot: Spot) {
        if let Some(byte) = self.0.get_mut(spot.0 / 8 + ROW_BYTES) {
            *byte &= !(1 << (spot.0 % 8));
        }
    }

    /// The members in one row; bit `x % 8` of byte `x / 8` is column `x`.
    pub fn row(&self, y: u8) -> &[u8] {
        let start = Spot::of(Cell::new(0, y)).0 / 8 + ROW_BYTES;
        self.0.get(start..start + ROW_BYTES).unwrap_or_default()
    }

    /// The sides on which a cell's neighbour is a member.
    #[inline(always)]
    pub fn around(&self, spot: Spot) -> Sides {
        let window = self.0.get(spot.0 / 8..).and_then(<[u8]>::first_chunk);
        window.map_or(Sides::NONE, |window| neighbors(window, spot))
    }

    /// [`Self::remove`] and [`Self::around`] for the price of one address and one bounds check.
    #[inline(always)]
    pub fn remove_and_look_around(&mut self, spot: Spot) -> Sides {
        let Some(window) = self.0.get_mut(spot.0 / 8..).and_then(<[u8]>::first_chunk_mut) else {
            return Sides::NONE;
        };
        let sides = neighbors(window, spot);
        window[ROW_BYTES] &= !(1 << (spot.0 % 8));
        sides
    }
}

/// `window` runs from the byte above the cell's to the byte below it.
#[inline(always)]
fn neighbors(window: &[u8; 2 * ROW_BYTES + 1], spot: Spot) -> Sides {
    let (above, below) = (u32::from(window[0]), u32::from(window[2 * ROW_BYTES]));
    let before = u32::from(window[ROW_BYTES - 1]);
    let (own, after) = (u32::from(window[ROW_BYTES]), u32::from(window[ROW_BYTES + 1]));
    // All five bytes in one word, so that one shift lines up all four neighbours.
    let word = above | below << 8 | before >> 7 << 16 | own << 17 | after << 25;
    Sides::gather(word >> (spot.0 % 8), [0, 18, 8, 16])
}

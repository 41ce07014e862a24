//! Two bits for each cell.

use crate::grid::{STRIDE, Spot};
use crate::storage::SCRATCH_BYTES;

#[derive(Clone)]
pub(crate) struct Marks(pub [u8; SCRATCH_BYTES]);

impl Marks {
    /// Zeroes the rows that a maze of this height uses.
    pub fn clear(&mut self, height: u8) {
        self.0.iter_mut().take(usize::from(height) * STRIDE / 4).for_each(|byte| *byte = 0);
    }

    #[inline(always)]
    pub fn get(&self, spot: Spot) -> u32 {
        self.0.get(spot.0 / 4).map_or(0, |&byte| u32::from(byte) >> shift(spot) & 3)
    }

    #[inline(always)]
    pub fn set(&mut self, spot: Spot, mark: u32) {
        if let Some(byte) = self.0.get_mut(spot.0 / 4) {
            *byte = *byte & !(3 << shift(spot)) | (mark << shift(spot)) as u8;
        }
    }

    /// Marks a cell and returns `true`, if its mark was 0.
    #[inline(always)]
    pub fn claim(&mut self, spot: Spot, mark: u32) -> bool {
        match self.0.get_mut(spot.0 / 4) {
            Some(byte) if u32::from(*byte) >> shift(spot) & 3 == 0 => {
                *byte |= (mark << shift(spot)) as u8;
                true
            }
            _ => false,
        }
    }
}

#[inline(always)]
fn shift(spot: Spot) -> usize {
    spot.0 % 4 * 2
}

//! A number from 0 to 3 for each cell, laid over a scratch.
//!
//! ```text
//! bit   7 6   5 4   3 2   1 0
//! cell  x+3   x+2   x+1    x      x is a multiple of 4
//! ```

use crate::grid::{Array, Capacity, Spot};

/// The marks, to read.
#[derive(Clone, Copy)]
pub(crate) struct Marks<'a, C: Capacity>(pub(super) &'a C::Work);

/// The marks, to change.
pub(crate) struct MarksMut<'a, C: Capacity>(pub(super) &'a mut C::Work);

impl<C: Capacity> Marks<'_, C> {
    /// 0 beyond the scratch.
    #[inline(always)]
    pub fn get(self, spot: Spot<C>) -> u32 {
        self.0.items().get(spot.0 / 4).map_or(0, |&byte| u32::from(byte) >> shift(spot) & 3)
    }
}

impl<C: Capacity> MarksMut<'_, C> {
    /// Zeroes so many rows.
    pub fn clear(&mut self, rows: u8) {
        let used = usize::from(rows) * (C::STRIDE / 4);
        self.0.items_mut().iter_mut().take(used).for_each(|byte| *byte = 0);
    }

    #[inline(always)]
    pub fn read(&self) -> Marks<'_, C> {
        Marks(self.0)
    }

    #[inline(always)]
    pub fn set(&mut self, spot: Spot<C>, mark: u32) {
        if let Some(byte) = self.0.items_mut().get_mut(spot.0 / 4) {
            *byte = *byte & !(3 << shift(spot)) | (mark << shift(spot)) as u8;
        }
    }

    /// Marks a cell and returns `true`, if its mark was 0.
    #[inline(always)]
    pub fn claim(&mut self, spot: Spot<C>, mark: u32) -> bool {
        match self.0.items_mut().get_mut(spot.0 / 4) {
            Some(byte) if u32::from(*byte) >> shift(spot) & 3 == 0 => {
                *byte |= (mark << shift(spot)) as u8;
                true
            }
            _ => false,
        }
    }
}

#[inline(always)]
fn shift<C>(spot: Spot<C>) -> usize {
    spot.0 % 4 * 2
}

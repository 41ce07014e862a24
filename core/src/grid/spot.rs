//! How the inner loops name a cell: as one integer.

use core::marker::PhantomData;

use super::{Capacity, Cell, Direction};

/// A cell as `y * STRIDE + x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot<C>(pub usize, PhantomData<C>);

impl<C: Capacity> Spot<C> {
    /// What to add to a spot to get its north, east, south and west neighbour.
    pub const OFFSETS: [isize; 4] = [-(C::STRIDE as isize), 1, C::STRIDE as isize, -1];

    pub const fn new(index: usize) -> Self {
        Self(index, PhantomData)
    }

    pub const fn of(cell: Cell) -> Self {
        Self::new(cell.y as usize * C::STRIDE + cell.x as usize)
    }

    pub const fn cell(self) -> Cell {
        // Divides by `STRIDE` with a multiplication, because a Cortex-M0 cannot divide. The result
        // is exact for every cell of the grid.
        let reciprocal = const { (1 << 20) / C::STRIDE as u32 + 1 };
        let y = ((self.0 as u32).wrapping_mul(reciprocal) >> 20) as usize;
        Cell::new(self.0.wrapping_sub(y.wrapping_mul(C::STRIDE)) as u8, y as u8)
    }

    pub fn toward(self, side: Direction) -> Self {
        self.plus(side.select(&Self::OFFSETS))
    }

    pub fn away_from(self, side: Direction) -> Self {
        self.plus(-side.select(&Self::OFFSETS))
    }

    pub fn plus(self, offset: isize) -> Self {
        Self::new(self.0.wrapping_add_signed(offset))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{MAX_SIDE, cells};

    fn gives_cells_back<C: Capacity>() {
        for cell in cells(C::STRIDE as u8, MAX_SIDE + 1) {
            assert_eq!(Spot::<C>::of(cell).cell(), cell);
        }
    }

    #[test]
    fn every_spot_gives_its_cell_back_at_every_stride() {
        macro_rules! widths {
            ($($width:literal)*) => { $(gives_cells_back::<crate::capacity!($width, 100)>();)* };
        }
        widths!(7 15 23 31 39 47 55 63 71 79 87 95 100);
    }
}

//! The geometry of the grid, and how the inner loops name a cell: as one integer.

mod cell;
mod sides;

pub use cell::{Cell, Direction};
pub(crate) use sides::{SLOTS, Sides, Step};

/// The most cells that a maze has across or down.
pub const MAX_SIDE: u8 = 100;

/// Cells from one row to the next in every packed array, whatever the maze's width.
///
/// A multiple of 8, so that the cells above and below sit at the same bit of another byte. The
/// spare columns stand in for the border, so no inner loop compares coordinates.
pub(crate) const STRIDE: usize = 104;
pub(crate) const MAX_ROWS: usize = MAX_SIDE as usize;
pub(crate) const MAX_CELLS: usize = MAX_ROWS * MAX_ROWS;

/// A cell as `y * STRIDE + x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot(pub usize);

impl Spot {
    #[inline(always)]
    pub const fn of(cell: Cell) -> Self {
        Self(cell.y as usize * STRIDE + cell.x as usize)
    }

    #[inline(always)]
    pub const fn cell(self) -> Cell {
        // A Cortex-M0 has no divider; this reciprocal is exact for every cell of the grid.
        const RECIPROCAL: u32 = (1 << 20) / STRIDE as u32 + 1;
        let y = ((self.0 as u32).wrapping_mul(RECIPROCAL) >> 20) as usize;
        Cell::new(self.0.wrapping_sub(y * STRIDE) as u8, y as u8)
    }

    #[inline(always)]
    pub fn toward(self, side: Direction) -> Self {
        self.plus(by_side(&OFFSETS, side))
    }

    #[inline(always)]
    pub fn away_from(self, side: Direction) -> Self {
        self.plus(-by_side(&OFFSETS, side))
    }

    #[inline(always)]
    pub fn plus(self, offset: isize) -> Self {
        Self(self.0.wrapping_add_signed(offset))
    }
}

/// From a spot to its neighbour in each direction.
pub(crate) const OFFSETS: [isize; 4] = [-(STRIDE as isize), 1, STRIDE as isize, -1];

#[inline(always)]
#[expect(clippy::indexing_slicing, reason = "there are four directions")]
pub(crate) fn by_side<T: Copy>(table: &[T; 4], side: Direction) -> T {
    table[side as usize]
}

/// Every cell of a grid, row by row.
pub(crate) fn cells(width: u8, height: u8) -> impl Iterator<Item = Cell> + Clone {
    let mut next = Cell::new(0, 0);
    core::iter::from_fn(move || {
        let cell = next;
        if cell.x >= width || cell.y >= height {
            return None;
        }
        next = if cell.x + 1 < width {
            Cell::new(cell.x + 1, cell.y)
        } else {
            Cell::new(0, cell.y + 1)
        };
        Some(cell)
    })
}

/// The cell after `cell` in reading order; after the last comes the first.
pub(crate) fn next_wrapping(cell: Cell, width: u8, height: u8) -> Cell {
    let (x, y) = (cell.x.wrapping_add(1), cell.y.wrapping_add(1));
    match (x < width, y < height) {
        (true, _) => Cell::new(x, cell.y),
        (false, true) => Cell::new(0, y),
        (false, false) => Cell::new(0, 0),
    }
}

/// Top left, top right, bottom left and bottom right.
pub(crate) fn corners(width: u8, height: u8) -> [Cell; 4] {
    let (right, bottom) = (width.saturating_sub(1), height.saturating_sub(1));
    [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| Cell::new(x, y))
}

pub(crate) const fn center(width: u8, height: u8) -> Cell {
    Cell::new(width / 2, height / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spot_gives_its_cell_back() {
        for cell in cells(STRIDE as u8, MAX_SIDE + 1) {
            assert_eq!(Spot::of(cell).cell(), cell);
        }
    }
}

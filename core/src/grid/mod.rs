//! Places, directions, and the size of the storage.
//!
//! A [`Cell`] is a place, counted from the top left, and a [`Direction`] is one of its sides or a
//! step through it. A [`Capacity`] is the largest maze that some storage holds. Name one with
//! [`capacity!`](crate::capacity) to use less RAM than the default, [`Full`].
//!
//! ```
//! use mazegen::{Cell, Direction};
//!
//! let heading = Direction::North.right();
//! assert_eq!(Cell::new(2, 5).neighbor(heading), Cell::new(3, 5));
//! ```

mod bits;
mod capacity;
mod cell;
mod sides;
mod spot;
mod step;

pub(crate) use bits::{count_ones, lowest_bit};
pub(crate) use capacity::{Array, List};
pub use capacity::{Capacity, Full};
#[doc(hidden)]
pub use capacity::{Lengths, UpTo};
pub use cell::{Cell, Direction};
pub(crate) use sides::Sides;
pub(crate) use spot::Spot;
pub(crate) use step::{SLOTS, Step};

/// The most cells that a maze has across or down.
pub const MAX_SIDE: u8 = 100;

/// Every cell of a grid, row by row.
pub(crate) fn cells(width: u8, height: u8) -> impl Iterator<Item = Cell> + Clone {
    let mut next = Cell::new(0, 0);
    core::iter::from_fn(move || {
        let cell = next;
        if cell.x >= width || cell.y >= height {
            return None;
        }
        next = next_cell(cell, width);
        Some(cell)
    })
}

/// The cell after this one in reading order. `cell` must be in the grid.
#[inline]
pub(crate) fn next_cell(cell: Cell, width: u8) -> Cell {
    if cell.x + 1 < width { Cell::new(cell.x + 1, cell.y) } else { Cell::new(0, cell.y + 1) }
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

/// Tells the compiler that a branch is rare. `core::hint::cold_path` would need Rust 1.95.
#[cold]
#[inline]
pub(crate) const fn cold_path() {}

//! Placing the rooms, with no retry.
//!
//! The grid is split into as many plots as there are rooms, and each room goes somewhere in its own
//! plot. The last column and row of a plot stay free, so rooms never touch. No such gap is needed
//! at the right and bottom borders, so the plots extend one column and one row beyond the grid.

use rand_core::Rng;

use super::Dungeon;
use crate::generate::Dice;
use crate::grid::{self, Cell};

/// A rectangle of cells in a [`Dungeon`], with no wall inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Room {
    columns: Extent,
    rows: Extent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Extent {
    start: u8,
    len: u8,
}

impl Room {
    /// A room with no cells, to fill an array for
    /// [`Maze::generate_dungeon_with`](crate::Maze::generate_dungeon_with).
    pub const EMPTY: Self = Self::new(Cell::new(0, 0), 0, 0);

    /// A room of this size, for a restored game or a level of your own. It changes no maze. What
    /// would lie past column or row 254 is left out.
    pub const fn new(top_left: Cell, width: u8, height: u8) -> Self {
        Self { columns: Extent::new(top_left.x, width), rows: Extent::new(top_left.y, height) }
    }

    /// The room's first cell.
    pub const fn top_left(&self) -> Cell {
        Cell::new(self.columns.start, self.rows.start)
    }

    /// Cells across.
    pub const fn width(&self) -> u8 {
        self.columns.len
    }

    /// Cells down.
    pub const fn height(&self) -> u8 {
        self.rows.len
    }

    /// The middle cell. With an even side, it is the second of the two.
    pub const fn center(&self) -> Cell {
        Cell::new(self.columns.start + self.width() / 2, self.rows.start + self.height() / 2)
    }

    /// Whether the cell is in the room.
    pub const fn contains(&self, cell: Cell) -> bool {
        cell.x.wrapping_sub(self.columns.start) < self.width()
            && cell.y.wrapping_sub(self.rows.start) < self.height()
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let Cell { x, y } = self.top_left();
        grid::cells(self.width(), self.height()).map(move |cell| Cell::new(x + cell.x, y + cell.y))
    }
}

/// Fills `rooms`. The dungeon must have been checked. Until the last loop, `rooms` holds the plots.
pub(super) fn place(dungeon: Dungeon, rooms: &mut [Room], rng: &mut impl Rng) {
    let Some(first) = rooms.first_mut() else { return };
    let whole = |cells: u8| Extent { start: 0, len: cells + 1 };
    *first = Room { columns: whole(dungeon.width), rows: whole(dungeon.height) };
    for count in 1..rooms.len() {
        let Some((plots, [other, ..])) = rooms.split_at_mut_checked(count) else { return };
        let largest = (plots.iter_mut())
            .filter(|plot| u16::from(plot.width().max(plot.height())) >= 2 * dungeon.pitch())
            .max_by_key(|plot| u16::from(plot.width()) * u16::from(plot.height()));
        let Some(plot) = largest else { return };
        *other = *plot;
        if plot.width() >= plot.height() {
            other.columns = plot.columns.split_off(dungeon, rng);
        } else {
            other.rows = plot.rows.split_off(dungeon, rng);
        }
    }
    for plot in rooms {
        plot.columns.shrink_to_room(dungeon, dungeon.width, rng);
        plot.rows.shrink_to_room(dungeon, dungeon.height, rng);
    }
}

impl Extent {
    const fn new(start: u8, len: u8) -> Self {
        Self { start, len: start.saturating_add(len) - start }
    }

    /// Cuts near the middle, and returns the second part. The cut is placed so that as many rooms
    /// of the smallest size fit in the two parts as in the whole. So splitting can always reach
    /// [`Dungeon::max_rooms`] plots.
    fn split_off(&mut self, dungeon: Dungeon, rng: &mut impl Rng) -> Self {
        let len = u16::from(self.len);
        let wanted = len / 3 + rng.below((len / 3 + 2).into()) as u16;
        let pitch = dungeon.pitch();
        let spare = len % pitch;
        let least = (wanted / pitch).min(len / pitch - 1).max(1) * pitch;
        let cut = wanted.max(least).min(least + spare) as u8;
        let second = Self { start: self.start + cut, len: self.len - cut };
        self.len = cut;
        second
    }

    /// Shrinks a plot to a room of random length and position. `grid_len` is the dungeon's size
    /// along this axis. The room stays shorter, so that it cannot reach from border to border.
    fn shrink_to_room(&mut self, dungeon: Dungeon, grid_len: u8, rng: &mut impl Rng) {
        let free = self.len - 1;
        let longest = dungeon.max_side.min(free).min(grid_len - 1);
        self.len = dungeon.min_side + rng.below(u32::from(longest - dungeon.min_side) + 1) as u8;
        self.start += rng.below(u32::from(free - self.len) + 1) as u8;
    }
}

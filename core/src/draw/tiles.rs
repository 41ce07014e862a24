//! What a view shows on each tile, worked out for 32 tiles of a row at once.
//!
//! ```text
//! bit           ...   3            2           1            0
//! an even row   ...   north side   post        north side   post
//! an odd row    ...   cell         west side   cell         west side
//! column              x + 1        x + 1       x            x
//! ```
//!
//! `x` is a multiple of 4, because the maze stores four cells in a byte. A tile depends on its
//! neighbours, so the first four bits are right only if `x` is 0, and the last four are not.

use embedded_graphics_core::prelude::PixelColor;

use super::fog::Fog;
use super::view::View;
use crate::grid::{Capacity, Cell, Direction, Spot};
use crate::storage::{Border, Maze};

/// A bit for each of 16 cells, at the place of its post or its west side.
pub(super) const CELLS: u32 = 0x5555_5555;

/// What covers a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Floor,
    Wall,
    Closed,
    Fog,
}

/// The two bits of the [`Ink`] of 32 tiles.
#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub low: u32,
    pub high: u32,
}

/// [`Maze::tile`], with the view's fog, and with no lone posts if its style says so.
pub(super) struct TileMap<'a, P, B: Border, F, C: Capacity> {
    pub view: &'a View<P, B, F>,
    pub maze: &'a Maze<C, B>,
}

impl<P: PixelColor, B: Border, F: Fog, C: Capacity> TileMap<'_, P, B, F, C> {
    /// The tiles as they are with no fog. There are none in a row outside the map.
    #[inline(never)]
    pub fn tiles(&self, x: u8, row: u8) -> Inks {
        let (y, width, height) = (row / 2, self.maze.width(), self.maze.height());
        let inside = self.inside(x);
        // The east border lies after the last cell.
        let narrow = inside << 2 | 1;
        let [north, east, south, west] = self.open_sides(x, y);
        let (mut walls, mut closed) = (0, 0);
        if row.is_multiple_of(2) {
            walls = narrow | (inside & !north) << 1;
            if !self.view.style.lone_posts {
                let [.., west_above] = self.open_sides(x, y.wrapping_sub(1));
                walls &= !(north & north << 2 & west & west_above & inside);
            }
        } else if y < height {
            walls = narrow & !(west & inside);
            closed = (inside & !(north | east | south | west)) << 1;
        }
        if B::HAS_TUNNELS {
            let bit = |column: u8| 1_u32.unbounded_shl(2 * u32::from(column.wrapping_sub(x)));
            let is_open = |end, side| self.maze.mouths(end).contains(side);
            if row == 0 || row == self.maze.tile_height() - 1 {
                for column in x..width.min(x.saturating_add(16)) {
                    if is_open(Cell::new(column, 0), Direction::North) {
                        walls &= !(bit(column) << 1);
                    }
                }
            } else if row % 2 == 1 && is_open(Cell::new(0, y), Direction::West) {
                walls &= !(bit(0) | bit(width));
            }
        }
        Inks { low: walls, high: closed }
    }

    /// Covers the tiles that touch no seen cell: with rock if they touch some, and else with fog.
    #[inline(always)]
    pub fn cover(&self, tiles: Inks, x: u8, row: u8) -> Inks {
        if !F::CAN_HIDE {
            return tiles;
        }
        let (mut seen, mut rock) = (0, 0);
        // A row of walls touches two rows of cells.
        for y in row.saturating_sub(1) / 2..(row / 2 + 1).min(self.maze.height()) {
            seen |= self.view.fog.sixteen_from(Cell::new(x, y));
            rock |= self.rock(x, y);
        }
        let with_sides = |cells: u32| cells | cells << 1 | cells << 2;
        let hidden = !with_sides(seen & self.inside(x));
        Inks { low: tiles.low & !hidden | hidden & !with_sides(rock), high: tiles.high | hidden }
    }

    /// The closed cells that have a seen corridor among their eight neighbours.
    fn rock(&self, x: u8, y: u8) -> u32 {
        let closed = self.inside(x) & !self.corridors(x, y);
        if closed == 0 {
            return 0;
        }
        let mut near = 0;
        for y in y.saturating_sub(1)..y + 2 {
            let seen = self.view.fog.sixteen_from(Cell::new(x, y));
            if seen != 0 {
                near |= seen & self.corridors(x, y);
            }
        }
        closed & (near | near << 2 | near >> 2)
    }

    fn corridors(&self, x: u8, y: u8) -> u32 {
        let [north, east, south, west] = self.open_sides(x, y);
        (north | east | south | west) & self.inside(x)
    }

    /// The cells that are left of the east border.
    #[inline(always)]
    fn inside(&self, x: u8) -> u32 {
        CELLS & !u32::MAX.unbounded_shl(2 * u32::from(self.maze.width().saturating_sub(x)))
    }

    /// Only the bits of [`Self::inside`] mean something.
    #[inline(always)]
    fn open_sides(&self, x: u8, y: u8) -> [u32; 4] {
        if y >= self.maze.height() {
            return [0; 4];
        }
        self.maze.passages.sixteen_from(Spot::of(Cell::new(x, y)))
    }
}

//! What can be seen in a maze.
//!
//! For a view from above, [`Maze::reveal`] lifts the fog around a cell. For a first-person view,
//! [`Maze::cast_ray`] finds the wall behind each column of pixels. Walls have no thickness here, and
//! nothing needs a scratch.
//!
//! ```
//! use mazegen::{Cell, CellSet, Direction, Maze};
//!
//! let mut maze = Maze::new();
//! let mut seen = CellSet::new();
//! maze.reset_open(5, 1)?;
//! maze.close_wall(Cell::new(2, 0), Direction::East)?;
//! maze.reveal(Cell::new(0, 0), 8, &mut seen);
//! assert_eq!(seen.len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ray;

pub use ray::{Hit, Ray};

use crate::grid::{self, Capacity, Cell, Direction};
use crate::storage::{CellSet, Maze};

impl<C: Capacity> Maze<C> {
    /// Adds to `seen` each cell that can be seen from `from` and is at most `radius` cells away. That
    /// includes `from`.
    ///
    /// Two cells see each other if the straight line between their centres crosses no wall. It may
    /// touch the end of a wall, but not pass between two walls that meet.
    ///
    /// Nothing is removed, so the set grows into a map of all that has been seen. For only what is
    /// in sight now, clear it first.
    pub fn reveal(&self, from: Cell, radius: u8, seen: &mut CellSet<C>) {
        let (left, top) = (from.x.saturating_sub(radius), from.y.saturating_sub(radius));
        let span = |first: u8, center: u8, cells: u8| {
            center.saturating_add(radius).saturating_add(1).min(cells).saturating_sub(first)
        };
        let square = |length: u8| u32::from(length) * u32::from(length);
        let is_near = |cell: Cell| {
            square(cell.x.abs_diff(from.x)) + square(cell.y.abs_diff(from.y)) <= square(radius)
        };
        let around =
            grid::cells(span(left, from.x, self.width()), span(top, from.y, self.height()));
        for cell in around.map(|offset| Cell::new(left + offset.x, top + offset.y)) {
            if is_near(cell) && self.can_see(from, cell) {
                seen.insert(cell);
            }
        }
    }

    fn can_see(&self, from: Cell, to: Cell) -> bool {
        let across = if to.x < from.x { Direction::West } else { Direction::East };
        let down = if to.y < from.y { Direction::North } else { Direction::South };
        let columns = i16::from(from.x.abs_diff(to.x));
        let rows = i16::from(from.y.abs_diff(to.y));
        // Positive if the line enters the next column before the next row, and 0 at a corner.
        let mut lead = columns - rows;
        let mut at = from;
        while at != to {
            let next = match lead {
                1.. => self.step(at, across),
                ..0 => self.step(at, down),
                0 => {
                    let by_way_of = |first, second| self.step(self.step(at, first)?, second);
                    by_way_of(across, down).or_else(|| by_way_of(down, across))
                }
            };
            let Some(next) = next else { return false };
            if next.x != at.x {
                lead -= 2 * rows;
            }
            if next.y != at.y {
                lead += 2 * columns;
            }
            at = next;
        }
        self.contains(from)
    }
}

//! What can be seen in a maze.
//!
//! For a view from above, [`Maze::reveal`] lifts the fog around a cell, and a [`Sight`] tells
//! whether a guard sees one cell. For a first-person view,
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

use crate::grid::{Capacity, Cell, Direction};
use crate::storage::{Border, CellSet, Maze};

impl<C: Capacity, B: Border> Maze<C, B> {
    /// Adds to `seen` each cell that can be seen from `from` and is at most `radius` cells away. That
    /// includes `from`.
    ///
    /// Two cells see each other if the straight line between their centres crosses no wall. It may
    /// touch the end of a wall, but not pass between two walls that meet. It goes through tunnels.
    ///
    /// Nothing is removed, so the set grows into a map of all that has been seen. For only what is
    /// in sight now, clear it first.
    pub fn reveal(&self, from: Cell, radius: u8, seen: &mut CellSet<C>) {
        let [across, down] =
            [(from.x, self.width()), (from.y, self.height())].map(|(at, cells)| {
                // Through a tunnel, a line goes less than once round the maze.
                let last = cells.saturating_sub(1);
                let (before, after) =
                    if B::HAS_TUNNELS { (last, last) } else { (at, last.saturating_sub(at)) };
                -i16::from(before.min(radius))..i16::from(after.min(radius)) + 1
            });
        for dy in down {
            for dx in across.clone().filter(|&dx| is_within(radius, dx, dy)) {
                if let Some(cell) = end_of_line(self, from, dx, dy) {
                    seen.insert(cell);
                }
            }
        }
    }
}

/// What someone on a cell can see, by the rule of [`Maze::reveal`].
///
/// ```
/// use mazegen::{Cell, Direction, Maze, Sight};
///
/// let mut maze = Maze::new();
/// maze.reset_open(5, 5)?;
/// let guard = Sight::new(Cell::new(2, 2), 4).facing(Direction::East);
/// assert!(guard.sees(&maze, Cell::new(4, 1)) && !guard.sees(&maze, Cell::new(1, 2)));
/// # Ok::<(), mazegen::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Sight {
    from: Cell,
    radius: u8,
    facing: Option<Direction>,
}

impl Sight {
    /// Looks all round, up to `radius` cells away.
    pub const fn new(from: Cell, radius: u8) -> Self {
        Self { from, radius, facing: None }
    }

    /// Looks only ahead, and up to 45 degrees to each side. Its own cell is still seen.
    pub const fn facing(self, direction: Direction) -> Self {
        Self { facing: Some(direction), ..self }
    }

    /// Whether the cell is in sight.
    pub fn sees<B: Border>(&self, maze: &Maze<impl Capacity, B>, cell: Cell) -> bool {
        // Along each axis, a line goes straight there, or the other way round through a tunnel.
        let offset = |from: u8, to: u8, cells: u8, goes_round: bool| {
            let straight = i16::from(to) - i16::from(from);
            if goes_round { straight - straight.signum() * i16::from(cells) } else { straight }
        };
        (0..if B::HAS_TUNNELS { 4 } else { 1 }).any(|line: u8| {
            let dx = offset(self.from.x, cell.x, maze.width(), line & 1 != 0);
            let dy = offset(self.from.y, cell.y, maze.height(), line & 2 != 0);
            self.covers(dx, dy) && end_of_line(maze, self.from, dx, dy) == Some(cell)
        })
    }

    fn covers(&self, dx: i16, dy: i16) -> bool {
        let is_ahead = |(right, down): (i8, i8)| {
            dx * i16::from(right) + dy * i16::from(down) >= dx.abs().max(dy.abs())
        };
        is_within(self.radius, dx, dy) && self.facing.map(Direction::offset).is_none_or(is_ahead)
    }
}

#[inline]
fn is_within(radius: u8, dx: i16, dy: i16) -> bool {
    let square = |length: i16| i32::from(length) * i32::from(length);
    square(dx) + square(dy) <= square(radius.into())
}

/// The cell that is `dx` columns and `dy` rows from `from`, if no wall crosses the line to it.
fn end_of_line(
    maze: &Maze<impl Capacity, impl Border>,
    from: Cell,
    dx: i16,
    dy: i16,
) -> Option<Cell> {
    let across = if dx < 0 { Direction::West } else { Direction::East };
    let down = if dy < 0 { Direction::North } else { Direction::South };
    let (columns, rows) = (i32::from(dx).abs(), i32::from(dy).abs());
    // Positive if the line enters the next column before the next row, and 0 at a corner.
    let mut lead = columns - rows;
    let mut steps_left = columns + rows;
    let mut at = from;
    while steps_left > 0 {
        let by_way_of = |first, second| maze.step(maze.step(at, first)?, second);
        let (next, steps, change) = match lead {
            1.. => (maze.step(at, across), 1, -rows),
            ..0 => (maze.step(at, down), 1, columns),
            0 => (by_way_of(across, down).or_else(|| by_way_of(down, across)), 2, columns - rows),
        };
        at = next?;
        steps_left -= steps;
        lead += 2 * change;
    }
    maze.contains(from).then_some(at)
}

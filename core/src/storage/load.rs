//! Building a maze from wall bits made elsewhere.

use core::mem;

use crate::grid::{Capacity, Cell, Direction, MAX_SIDE, Spot};
use crate::storage::{Border, Maze};

/// A side that wall bits left open, and that [`Maze::load`] had to store as a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum WallFault {
    /// This side of this cell is on the border.
    OpenBorder(Cell, Direction),
    /// The neighbour on this side of this cell has a wall there.
    Disagreement(Cell, Direction),
}

/// Opens each wall that both of its cells leave open, in a maze with every wall standing.
pub(super) fn open_agreed_walls(
    maze: &mut Maze<impl Capacity, impl Border>,
    mut walls: impl FnMut(Cell) -> u8,
    mut report: impl FnMut(WallFault),
) {
    // For each column, the wall bits of its next unvisited cell. A cell is compared with the one
    // below it, and keeping those bits lets `walls` be called only once for each cell.
    let mut ahead = [0; MAX_SIDE as usize];
    for (x, bits) in (0..maze.width()).zip(&mut ahead) {
        *bits = walls(Cell::new(x, 0));
    }
    for cell in maze.cells() {
        let below = cell.neighbor(Direction::South);
        let below = if maze.contains(below) { walls(below) } else { 0 };
        let right = ahead.get(usize::from(cell.x) + 1).copied().unwrap_or(0);
        let own = ahead.get_mut(usize::from(cell.x)).map_or(0, |bits| mem::replace(bits, below));
        for side in Direction::ALL.into_iter().filter(|side| own & side.bit() == 0) {
            let is_agreed = match side {
                Direction::East => right & Direction::West.bit() == 0,
                Direction::South => below & Direction::North.bit() == 0,
                // The neighbour came first, and opened the wall if both agree.
                Direction::North | Direction::West => maze.is_open(cell, side),
            };
            if !maze.contains(cell.neighbor(side)) {
                report(WallFault::OpenBorder(cell, side));
            } else if is_agreed {
                maze.passages.open(Spot::of(cell), side);
            } else {
                report(WallFault::Disagreement(cell, side));
            }
        }
    }
}

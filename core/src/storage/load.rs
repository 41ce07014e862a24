//! Building a maze from wall bits made elsewhere.

use crate::grid::{Capacity, Cell, Direction, Spot};
use crate::storage::Maze;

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
    maze: &mut Maze<impl Capacity>,
    walls: impl Fn(Cell) -> u8,
    mut report: impl FnMut(WallFault),
) {
    let is_open = |cell, side: Direction| walls(cell) & side.bit() == 0;
    for cell in maze.cells() {
        for side in Direction::ALL.into_iter().filter(|&side| is_open(cell, side)) {
            let neighbor = cell.neighbor(side);
            if !maze.contains(neighbor) {
                report(WallFault::OpenBorder(cell, side));
            } else if is_open(neighbor, side.opposite()) {
                maze.passages.open(Spot::of(cell), side);
            } else {
                report(WallFault::Disagreement(cell, side));
            }
        }
    }
}

//! Building a maze from wall bits made elsewhere.

use crate::generate::SizeError;
use crate::grid::{Cell, Direction, Spot};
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

impl Maze {
    /// Replaces the maze with one made elsewhere. `walls` gives each cell's bits as
    /// [`Maze::walls`] does; higher bits are ignored.
    ///
    /// Each faulty side goes to `report` once, in reading order, and is stored as a wall.
    ///
    /// ```
    /// use mazegen::{Cell, Direction, Maze, WallFault};
    ///
    /// let rows = [[0x9, 0x1, 0x3], [0xc, 0x4, 0x4]];
    /// let mut faults = Vec::new();
    /// let mut maze = Maze::new();
    /// maze.load(3, 2, |cell| rows[cell.y as usize][cell.x as usize], |fault| faults.push(fault))?;
    ///
    /// assert_eq!(faults, [WallFault::OpenBorder(Cell::new(2, 1), Direction::East)]);
    /// assert_eq!(maze.to_string(), "913\nc46\n");
    /// # Ok::<(), mazegen::SizeError>(())
    /// ```
    ///
    /// # Errors
    /// If a side is out of range. The maze is then unchanged.
    pub fn load(
        &mut self,
        width: u8,
        height: u8,
        walls: impl Fn(Cell) -> u8,
        mut report: impl FnMut(WallFault),
    ) -> Result<(), SizeError> {
        self.reset(width, height)?;
        let is_open = |cell, side: Direction| walls(cell) & side.bit() == 0;
        for cell in self.cells() {
            for side in Direction::ALL.into_iter().filter(|&side| is_open(cell, side)) {
                let neighbor = cell.neighbor(side);
                if !self.contains(neighbor) {
                    report(WallFault::OpenBorder(cell, side));
                } else if is_open(neighbor, side.opposite()) {
                    self.open_at(Spot::of(cell), side);
                } else {
                    report(WallFault::Disagreement(cell, side));
                }
            }
        }
        Ok(())
    }
}

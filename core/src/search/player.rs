//! Walking through a maze.

use crate::grid::{Capacity, Cell, Direction};
use crate::storage::{Border, Maze};

/// Someone on the way to an exit, whose steps are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Player {
    cell: Cell,
    exit: Cell,
    steps: u32,
}

impl Player {
    /// A player who stands on `entry`.
    pub const fn new(entry: Cell, exit: Cell) -> Self {
        Self { cell: entry, exit, steps: 0 }
    }

    /// Takes a step and returns `true`, unless a wall is in the way or the player has arrived.
    pub fn walk(&mut self, maze: &Maze<impl Capacity, impl Border>, direction: Direction) -> bool {
        match maze.step(self.cell, direction) {
            Some(next) if !self.has_arrived() => {
                self.cell = next;
                self.steps = self.steps.saturating_add(1);
                true
            }
            _ => false,
        }
    }

    /// Where the player stands.
    pub const fn cell(&self) -> Cell {
        self.cell
    }

    /// The steps taken. Walking into a wall is not one.
    pub const fn steps(&self) -> u32 {
        self.steps
    }

    /// Whether the player stands on the exit.
    pub fn has_arrived(&self) -> bool {
        self.cell == self.exit
    }
}

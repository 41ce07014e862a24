//! Moving smoothly from cell to cell.
//!
//! Distances are in units of an eighteenth of a cell, so the game plays alike on every display.
//! On 240x240, a unit is a pixel.

use mazegen::{Cell, Direction};

use super::board::{Board, Plan};

/// Units from one cell to the next.
pub const PITCH: i32 = 18;
/// Two movers touch when they are fewer units apart than this.
const REACH: i32 = 8;

/// Units once across the board and through the tunnel.
pub fn lap(plan: &Plan) -> i32 {
    i32::from(plan.width) * PITCH
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    /// The cell that it is on, or that it last left.
    pub cell: Cell,
    /// The cell that it is on, or that it is going to.
    pub next: Cell,
    pub heading: Direction,
    /// Units from `cell`.
    progress: u8,
    /// Sixteenths of a unit that are due and not yet moved.
    due: u8,
}

impl Mover {
    pub const fn at(cell: Cell, heading: Direction) -> Self {
        Self { cell, next: cell, heading, progress: 0, due: 0 }
    }

    pub fn is_on_cell(&self) -> bool {
        self.progress == 0
    }

    /// The units to move in this tick, at a speed in sixteenths of a unit.
    pub fn units_due(&mut self, speed: u8) -> u8 {
        let due = self.due + speed;
        self.due = due % 16;
        due / 16
    }

    /// Moves one unit on, unless a wall is in the way. On a cell, it first turns to `heading`.
    pub fn advance(&mut self, heading: Direction, board: &Board) {
        if self.is_on_cell() {
            let Some(next) = board.maze.step(self.cell, heading) else { return };
            self.next = next;
            self.heading = heading;
        }
        self.progress = (self.progress + 1) % PITCH as u8;
        if self.is_on_cell() {
            self.cell = self.next;
        }
    }

    pub fn turn_back(&mut self) {
        self.heading = self.heading.opposite();
        if !self.is_on_cell() {
            core::mem::swap(&mut self.cell, &mut self.next);
            self.progress = PITCH as u8 - self.progress;
        }
    }

    /// In units from the first cell. In the tunnel, x is beyond the last cell.
    pub fn position(&self, plan: &Plan) -> (i32, i32) {
        let (dx, dy) = self.heading.offset();
        let along =
            |cell: u8, by: i8| i32::from(cell) * PITCH + i32::from(by) * i32::from(self.progress);
        (along(self.cell.x, dx).rem_euclid(lap(plan)), along(self.cell.y, dy))
    }

    pub fn touches(&self, other: &Self, plan: &Plan) -> bool {
        let ((x, y), (other_x, other_y)) = (self.position(plan), other.position(plan));
        let across = (x - other_x).abs();
        across.min(lap(plan) - across) + (y - other_y).abs() < REACH
    }
}

//! The ghost house.

use crate::grid::{self, Cell, Direction};

const HEIGHT: u8 = 2;

/// The open room that holds an arcade board's centre, with a door on top and a corridor all round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct House {
    top_left: Cell,
    width: u8,
}

impl House {
    /// The board is at least 9x9.
    pub(super) const fn in_board(board_width: u8, board_height: u8) -> Self {
        let center = grid::center(board_width, board_height);
        let width = 4 - board_width % 2;
        Self { top_left: Cell::new(center.x - width / 2, center.y - 1), width }
    }

    /// The room's first cell.
    pub const fn top_left(&self) -> Cell {
        self.top_left
    }

    /// Cells across: 3 on a board of odd width, and otherwise 4.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// Cells down: 2.
    pub const fn height(&self) -> u8 {
        HEIGHT
    }

    /// Whether the cell is in the room.
    pub const fn contains(&self, cell: Cell) -> bool {
        cell.x.wrapping_sub(self.top_left.x) < self.width
            && cell.y.wrapping_sub(self.top_left.y) < HEIGHT
    }

    /// The leftmost cell below the door. The door is its north side.
    pub const fn door(&self) -> Cell {
        self.top_left.neighbor(Direction::East)
    }

    /// Cells across the door: 1 on a board of odd width, and otherwise 2.
    pub const fn door_width(&self) -> u8 {
        self.width - 2
    }

    /// Where the player starts: in the corridor just below the house, in the board's middle column.
    pub const fn player_start(&self) -> Cell {
        Cell::new(self.top_left.x + self.width / 2, self.top_left.y + HEIGHT)
    }

    /// Whether the cell is in the room or in the corridor around it.
    pub(super) const fn is_near(&self, cell: Cell) -> bool {
        cell.x.wrapping_sub(self.top_left.x - 1) < self.width + 2
            && cell.y.wrapping_sub(self.top_left.y - 1) < HEIGHT + 2
    }

    /// Whether the post at the cell's top left corner is part of the house.
    pub(super) const fn has_post(&self, post: Cell) -> bool {
        post.x.wrapping_sub(self.top_left.x) <= self.width
            && post.y.wrapping_sub(self.top_left.y) <= HEIGHT
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        grid::cells(self.width, HEIGHT)
            .map(move |cell| Cell::new(self.top_left.x + cell.x, self.top_left.y + cell.y))
    }

    /// Whether this side of a cell of the room is to be open.
    pub(super) fn is_open(&self, cell: Cell, side: Direction) -> bool {
        let is_below_door = cell.x.wrapping_sub(self.door().x) < self.door_width();
        self.contains(cell.neighbor(side)) || side == Direction::North && is_below_door
    }
}

//! How large the board is on a display of some size, and where everything goes.

use core::fmt;
use core::ops::Range;

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::Cell;

use super::art::{self, Art};
use super::board::Plan;
use super::status::StatusLine;

const MIN_SIZE: Size = Size::new(128, 64);
/// With no longer side, the number of pixels fits in an `i32`.
const MAX_SIDE: u32 = i16::MAX as u32;

/// The display is less than 128 pixels wide or 64 high, so [`Chase`](super::Chase) does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DisplayTooSmall;

impl fmt::Display for DisplayTooSmall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Chase needs a display of at least {}x{} pixels", MIN_SIZE.width, MIN_SIZE.height)
    }
}

impl core::error::Error for DisplayTooSmall {}

/// Places are in pixels from the top left of the screen.
pub struct Layout {
    pub screen: Rectangle,
    pub status: StatusLine,
    pub board: Rectangle,
    pub plan: Plan,
    pub art: &'static Art,
}

impl Layout {
    /// Takes the largest art with which a board fits, and then the largest board.
    pub const fn new(size: Size) -> Result<Self, DisplayTooSmall> {
        if size.width < MIN_SIZE.width || size.height < MIN_SIZE.height {
            return Err(DisplayTooSmall);
        }
        let size = Size::new(
            if size.width < MAX_SIDE { size.width } else { MAX_SIDE },
            if size.height < MAX_SIDE { size.height } else { MAX_SIDE },
        );
        if let Ok(layout) = Self::with_art(size, &art::LARGE) {
            Ok(layout)
        } else if let Ok(layout) = Self::with_art(size, &art::MEDIUM) {
            Ok(layout)
        } else {
            Self::with_art(size, &art::SMALL)
        }
    }

    const fn with_art(size: Size, art: &'static Art) -> Result<Self, DisplayTooSmall> {
        let mut status = StatusLine::new(size);
        let pitch = art.pitch() as u32;
        let wall = art.wall as u32;
        let room = Size::new(size.width, size.height - status.height);
        let Some(plan) = Plan::within((room.width - wall) / pitch, (room.height - wall) / pitch)
        else {
            return Err(DisplayTooSmall);
        };
        let board = Size::new(plan.width as u32 * pitch + wall, plan.height as u32 * pitch + wall);
        // The status line and the board are centred together.
        let left = (room.width - board.width) as i32 / 2;
        let top = (room.height - board.height) as i32 / 2;
        status.top_left.y += top;
        let board = Rectangle::new(Point::new(left, top + status.height as i32), board);
        Ok(Self { screen: Rectangle::new(Point::zero(), size), status, board, plan, art })
    }

    /// The square of a sprite that is so many pixels from the first cell.
    pub fn square(&self, offset: Point) -> Rectangle {
        let first_cell = self.board.top_left + Point::new_equal(self.art.wall.into());
        Rectangle::new(first_cell + offset, Size::new_equal(self.art.side.into()))
    }

    pub fn cell(&self, cell: Cell) -> Rectangle {
        self.square(Point::new(cell.x.into(), cell.y.into()) * self.art.pitch())
    }

    /// The columns and rows of cells that a part of the board touches, or whose north or west walls
    /// it touches.
    pub fn cells_in(&self, part: Rectangle) -> (Range<u8>, Range<u8>) {
        let cells = |start: i32, length: u32| {
            let cell_at = |pixel: i32| (pixel / self.art.pitch()) as u8;
            cell_at(start)..cell_at(start + length as i32 - 1) + 1
        };
        let Point { x, y } = part.top_left - self.board.top_left;
        (cells(x, part.size.width), cells(y, part.size.height))
    }
}

//! Where a maze is on the display.

use embedded_graphics_core::prelude::{PixelColor, Point};
use embedded_graphics_core::primitives::Rectangle;

use super::axis::Axis;
use super::clip::{self, Clip};
use super::fog::NoFog;
use super::style::Style;
use crate::grid::{Capacity, Cell, Direction};
use crate::storage::{Border, Maze, NoTunnels};

/// A window onto a maze: a [`Style`], a part of the display, and how far it is scrolled.
///
/// It holds the maze's size and tunnels, not the maze. Make a new one when they change. `B` is the
/// maze's [`Border`], and `F` is the [`Fog`](super::Fog) that [`with_fog`](Self::with_fog) adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<P, B = NoTunnels, F = NoFog> {
    pub(super) style: Style<P>,
    pub(super) x: Axis,
    pub(super) y: Axis,
    pub(super) border: B,
    pub(super) fog: F,
}

impl<P: PixelColor, B: Border> View<P, B> {
    /// Centres the maze in `area`. One that is too large starts at its top left.
    pub fn new(maze: &Maze<impl Capacity, B>, style: Style<P>, area: Rectangle) -> Self {
        let (across, down) = clip::spans_of(area);
        let x = Axis::new(across, maze.width(), style.sizes());
        let y = Axis::new(down, maze.height(), style.sizes());
        Self { style, x, y, border: maze.border, fog: NoFog }
    }
}

impl<P: PixelColor, B: Border, F> View<P, B, F> {
    /// Whether all of the maze shows at once.
    pub fn shows_all(&self) -> bool {
        self.x.is_whole() && self.y.is_whole()
    }

    /// Keeps a cell well inside the view, with a few long jumps. Returns `true` if it scrolled:
    /// then draw everything again.
    pub fn follow(&mut self, cell: Cell) -> bool {
        let before = (self.x, self.y);
        self.x.follow(cell.x);
        self.y.follow(cell.y);
        (self.x, self.y) != before
    }

    /// Scrolls what is now at a point of the display to the middle of the view, or as near as the
    /// maze's edges allow. The point may be off the display. Returns `true` if it scrolled: then
    /// draw everything again.
    ///
    /// For a camera that moves smoothly, pass the middle of the player's sprite in each frame.
    pub fn center_on(&mut self, point: Point) -> bool {
        let before = (self.x, self.y);
        self.x.center_on(point.x);
        self.y.center_on(point.y);
        (self.x, self.y) != before
    }

    /// Scrolls right and down by this many pixels, and stops at the maze's edges.
    pub fn scroll_by(&mut self, pixels: Point) {
        self.x.scroll_by(pixels.x);
        self.y.scroll_by(pixels.y);
    }

    /// How many of the maze's pixels are scrolled off to the left and above.
    pub fn scroll(&self) -> Point {
        Point::new(self.x.hidden(), self.y.hidden())
    }

    /// Where a cell is on the display, between its walls: the place for a sprite of your own.
    /// It is not clipped.
    pub fn cell_area(&self, cell: Cell) -> Rectangle {
        clip::rectangle(self.x.cell_on_display(cell.x), self.y.cell_on_display(cell.y))
    }

    /// Where one side of a cell is on the display, between its two posts: the place for a door.
    /// It is the same whether the side is open or closed, and it is not clipped.
    pub fn wall_area(&self, cell: Cell, side: Direction) -> Rectangle {
        let (dx, dy) = side.offset();
        clip::rectangle(self.x.beside_on_display(cell.x, dx), self.y.beside_on_display(cell.y, dy))
    }

    /// The cell under a point of the display, for a touch screen. A point on a wall gives the
    /// nearer cell. `None` where the view shows no maze.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        Some(Cell::new(self.x.cell_at(point.x)?, self.y.cell_at(point.y)?))
    }

    pub(super) fn clip(&self, target: Rectangle) -> Clip {
        Clip::new(&self.x, &self.y, target)
    }
}

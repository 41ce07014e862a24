//! Where a maze is on the display.

use embedded_graphics_core::prelude::{Drawable, PixelColor, Point};
use embedded_graphics_core::primitives::Rectangle;

use super::axis::{Axis, Span};
use super::drawables::{self, MarkerOn, Steps, Tiles, WholeMaze};
use super::{Marker, Style};
use crate::generate::Event;
use crate::grid::{Capacity, Cell, Direction};
use crate::storage::Maze;

/// A window onto a maze: a [`Style`], a part of the display, and how far it is scrolled.
///
/// It holds the maze's size, not the maze. Make a new one when the size changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<C> {
    pub(super) style: Style<C>,
    pub(super) x: Axis,
    pub(super) y: Axis,
}

impl<C: PixelColor> View<C> {
    /// Centres the maze in `area`. One that is too large starts at its top left.
    pub fn new(maze: &Maze<impl Capacity>, style: Style<C>, area: Rectangle) -> Self {
        let (size, (across, down)) = (style.size_of(maze), drawables::spans_of(area));
        let axis =
            |screen: Span, length| Axis::new(screen, length, style.cell_size, style.wall_size);
        Self { style, x: axis(across, size.width), y: axis(down, size.height) }
    }

    /// Whether all of the maze shows at once.
    pub fn shows_all(&self) -> bool {
        self.x.is_whole() && self.y.is_whole()
    }

    /// Keeps a cell well inside the view. Returns `true` if it scrolled: then draw everything again.
    pub fn follow(&mut self, cell: Cell) -> bool {
        let before = (self.x, self.y);
        self.x.follow(cell.x);
        self.y.follow(cell.y);
        (self.x, self.y) != before
    }

    /// Looks this many pixels farther right and down, as far as the maze goes.
    pub fn scroll_by(&mut self, pixels: Point) {
        self.x.scroll_by(pixels.x);
        self.y.scroll_by(pixels.y);
    }

    /// The maze's pixels that are hidden to the left and above.
    pub fn scroll(&self) -> Point {
        Point::new(self.x.hidden(), self.y.hidden())
    }

    /// Where a cell is on the display, between its walls: the place for a sprite of your own.
    /// It is not clipped.
    pub fn cell_area(&self, cell: Cell) -> Rectangle {
        drawables::rectangle(self.x.cell(cell.x), self.y.cell(cell.y))
    }

    /// The walls, corridors and closed cells. It covers whatever was drawn on them.
    pub fn maze<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
    ) -> impl Drawable<Color = C, Output = ()> {
        WholeMaze { view: self, maze }
    }

    /// One bare cell: this wipes a marker off.
    pub fn cell<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
        cell: Cell,
    ) -> impl Drawable<Color = C, Output = ()> {
        Tiles { view: self, maze, between: Some((cell, cell)) }
    }

    /// What one step of a [`Generator`](crate::Generator) changed: a wall and its two cells,
    /// or nothing.
    pub fn event<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
        event: Event,
    ) -> impl Drawable<Color = C, Output = ()> {
        let between = match event {
            Event::Opened(cell, side) | Event::Closed(cell, side) => {
                Some((cell, cell.neighbor(side)))
            }
            Event::Visited(_) => None,
        };
        Tiles { view: self, maze, between }
    }

    /// A line along the steps of a [`Path`](crate::Path), or along any others.
    pub fn path(
        &self,
        start: Cell,
        steps: impl Iterator<Item = Direction> + Clone,
    ) -> impl Drawable<Color = C, Output = ()> {
        Steps { view: self, start, steps, color: self.style.path }
    }

    /// A line along one step, to show where a search or a player has been.
    pub fn trail(&self, from: Cell, step: Direction) -> impl Drawable<Color = C, Output = ()> {
        Steps { view: self, start: from, steps: core::iter::once(step), color: self.style.trail }
    }

    /// A marker, which covers its whole cell.
    pub fn marker(&self, marker: Marker, cell: Cell) -> impl Drawable<Color = C, Output = ()> {
        MarkerOn { view: self, marker, cell }
    }
}

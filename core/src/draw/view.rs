//! Where a maze is on the display.

use embedded_graphics_core::prelude::{Drawable, PixelColor, Point, Size};
use embedded_graphics_core::primitives::Rectangle;

use super::axis::Axis;
use super::clip::{self, Clip};
use super::overlays::{MarkerOn, Steps};
use super::tiles::{Area, Cells, TileMap};
use super::{Marker, Style};
use crate::generate::Event;
use crate::grid::{Capacity, Cell, Direction};
use crate::storage::{Maze, Tunnels};

/// A window onto a maze: a [`Style`], a part of the display, and how far it is scrolled.
///
/// It holds the maze's size, not the maze. Make a new one when the size changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View<P> {
    pub(super) style: Style<P>,
    pub(super) x: Axis,
    pub(super) y: Axis,
    pub(super) tunnels: Tunnels,
}

impl<P: PixelColor> View<P> {
    /// Centres the maze in `area`. One that is too large starts at its top left.
    pub fn new(maze: &Maze<impl Capacity>, style: Style<P>, area: Rectangle) -> Self {
        let (across, down) = clip::spans_of(area);
        let (x, y) = (
            Axis::new(across, maze.width(), style.sizes()),
            Axis::new(down, maze.height(), style.sizes()),
        );
        Self { style, x, y, tunnels: Tunnels::NONE }
    }

    /// Draws the border open at these tunnels, and paths through them.
    #[must_use]
    pub fn with_tunnels(self, tunnels: Tunnels) -> Self {
        Self { tunnels, ..self }
    }

    /// Whether all of the maze shows at once.
    pub fn shows_all(&self) -> bool {
        self.x.is_whole() && self.y.is_whole()
    }

    /// Keeps a cell well inside the view. Returns `true` if it scrolled: then draw everything
    /// again.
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
        clip::rectangle(self.x.cell_on_display(cell.x), self.y.cell_on_display(cell.y))
    }

    /// The cell under a point of the display, for a touch screen. A point on a wall gives the
    /// nearer cell. `None` where the view shows no maze.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        Some(Cell::new(self.x.cell_at(point.x)?, self.y.cell_at(point.y)?))
    }

    /// The walls, corridors and closed cells. It covers whatever was drawn on them.
    pub fn maze<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
    ) -> impl Drawable<Color = P, Output = ()> {
        Area { map: TileMap { view: self, maze }, area: None }
    }

    /// What [`maze`](Self::maze) draws in one rectangle of the display: this wipes a sprite off,
    /// wherever it is.
    pub fn area<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
        area: Rectangle,
    ) -> impl Drawable<Color = P, Output = ()> {
        Area { map: TileMap { view: self, maze }, area: Some(area) }
    }

    /// Fills a buffer with the row of pixels from `start` rightward, for DMA or to draw sprites
    /// over. Where the view shows no maze, it puts the floor's colour.
    pub fn fill_row(&self, maze: &Maze<impl Capacity>, start: Point, pixels: &mut [P]) {
        pixels.fill(self.style.floor);
        let clip = self.clip(Rectangle::new(start, Size::new(pixels.len() as u32, 1)));
        if let Some(part) = clip.within(clip.across, clip.down)
            && let Some(rest) =
                pixels.get_mut(part.on_display().top_left.x.abs_diff(start.x) as usize..)
        {
            TileMap { view: self, maze }.copy(part, rest);
        }
    }

    /// One bare cell: this wipes a marker off.
    pub fn cell<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
        cell: Cell,
    ) -> impl Drawable<Color = P, Output = ()> {
        Cells { map: TileMap { view: self, maze }, between: Some((cell, cell)) }
    }

    /// What one step of a [`Generator`](crate::Generator) changed: a wall and its two cells,
    /// or nothing.
    pub fn event<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
        event: Event,
    ) -> impl Drawable<Color = P, Output = ()> {
        let between = match event {
            Event::Opened(cell, side) | Event::Closed(cell, side) => {
                Some((cell, cell.neighbor(side)))
            }
            Event::Visited(_) => None,
        };
        Cells { map: TileMap { view: self, maze }, between }
    }

    /// A line along the steps of a [`Path`](crate::Path), or along any others.
    pub fn path(
        &self,
        start: Cell,
        steps: impl Iterator<Item = Direction> + Clone,
    ) -> impl Drawable<Color = P, Output = ()> {
        Steps { view: self, start, steps, color: self.style.path }
    }

    /// A line along one step, to show where a search or a player has been.
    pub fn trail(&self, from: Cell, step: Direction) -> impl Drawable<Color = P, Output = ()> {
        Steps { view: self, start: from, steps: core::iter::once(step), color: self.style.trail }
    }

    /// A marker, which covers its whole cell.
    pub fn marker(&self, marker: Marker, cell: Cell) -> impl Drawable<Color = P, Output = ()> {
        MarkerOn { view: self, marker, cell }
    }

    pub(super) fn clip(&self, target: Rectangle) -> Clip {
        Clip::new(&self.x, &self.y, target)
    }
}

//! Where a maze is on the display.

use embedded_graphics_core::prelude::{Drawable, PixelColor, Point, Size};
use embedded_graphics_core::primitives::Rectangle;

use super::axis::Axis;
use super::clip::{self, Clip};
use super::fog::Members;
use super::overlays::{MarkerOn, Steps};
use super::parts::{Area, BareCell, ChangedWall};
use super::tiles::TileMap;
use super::{Marker, Style, pixels};
use crate::generate::Event;
use crate::grid::{Capacity, Cell, Direction};
use crate::storage::{CellSet, Maze, Tunnels};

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

    /// The cell under a point of the display, for a touch screen. A point on a wall gives the
    /// nearer cell. `None` where the view shows no maze.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        Some(Cell::new(self.x.cell_at(point.x)?, self.y.cell_at(point.y)?))
    }

    /// The walls, corridors and closed cells. Drawing it covers whatever was there.
    pub fn maze<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
    ) -> impl Drawable<Color = P, Output = ()> {
        Area { map: TileMap { view: self, maze }, area: None }
    }

    /// What [`maze`](Self::maze) draws in one rectangle of the display. Draw it to wipe a sprite
    /// off.
    pub fn area<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
        area: Rectangle,
    ) -> impl Drawable<Color = P, Output = ()> {
        Area { map: TileMap { view: self, maze }, area: Some(area) }
    }

    /// What [`maze`](Self::maze) draws for the cells of a set, with their walls and corners. It
    /// leaves every other pixel as it is, which gives a fog of war.
    ///
    /// ```
    /// use embedded_graphics::{mock_display::MockDisplay, pixelcolor::BinaryColor, prelude::*};
    /// use mazegen::draw::{Style, View};
    /// use mazegen::{Cell, CellSet, Maze, Scratch, Settings};
    ///
    /// let mut maze = Maze::new();
    /// maze.generate(Settings::new(10, 10), 42, &mut Scratch::new())?;
    /// let mut seen = CellSet::new();
    /// seen.extend([Cell::new(0, 0), Cell::new(1, 0)]);
    ///
    /// let mut display = MockDisplay::new();
    /// let style = Style::monochrome(BinaryColor::On, BinaryColor::Off);
    /// View::new(&maze, style, display.bounding_box()).cells(&maze, &seen).draw(&mut display)?;
    /// assert_eq!(display.affected_area().size, Size::new(9, 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
        set: &'a CellSet<impl Capacity>,
    ) -> impl Drawable<Color = P, Output = ()> {
        Members { map: TileMap { view: self, maze }, set }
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
            pixels::copy(&TileMap { view: self, maze }, part, rest);
        }
    }

    /// One cell without its walls. Draw it to wipe a marker off.
    pub fn cell<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
        cell: Cell,
    ) -> impl Drawable<Color = P, Output = ()> {
        BareCell { map: TileMap { view: self, maze }, cell }
    }

    /// What one step of a [`Generator`](crate::Generator) changed: a wall, its two cells and the
    /// mouths of their tunnels, or nothing.
    pub fn event<'a>(
        &'a self,
        maze: &'a Maze<impl Capacity>,
        event: Event,
    ) -> impl Drawable<Color = P, Output = ()> {
        let wall = match event {
            Event::Opened(cell, side) | Event::Closed(cell, side) => Some((cell, side)),
            Event::Visited(_) => None,
        };
        ChangedWall { map: TileMap { view: self, maze }, wall }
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

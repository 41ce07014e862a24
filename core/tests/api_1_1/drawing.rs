//! The `embedded-graphics` feature.

use core::convert::Infallible;

use embedded_graphics::pixelcolor::{BinaryColor, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::{Marker, Style, View};
use mazegen::{Capacity, Cell, Direction, Event, Maze, PatternCanvas, Tunnels};

const _: () = assert!(Marker::Entry as u8 == 0 && Marker::Exit as u8 == 1);
const _: () = assert!(Marker::Player as u8 == 2);

const fn making_styles<P: PixelColor>(color: P, n: u8) -> Style<P> {
    Style::monochrome(color, color).with_sizes(n, n)
}

fn themes<P: PixelColor + From<Rgb888>>() -> [Style<P>; 3] {
    [Style::dark(), Style::light(), Style::arcade()]
}

fn styles<P: PixelColor, C: Capacity>(style: &Style<P>, maze: &Maze<C>, size: Size) {
    let _: [P; 4] = [style.floor, style.wall, style.closed, style.entry];
    let _: [P; 4] = [style.exit, style.player, style.path, style.trail];
    let _: [u8; 2] = [style.cell_size, style.wall_size];
    let _: [bool; 3] = [style.symbols, style.hollow, style.lone_posts];
    let _: Style<P> = style.fit(maze, size);
    let _: (Size, (u8, u8)) = (style.size_of(maze), style.cells_in(size));
}

fn scrolling<P: PixelColor, C: Capacity>(style: Style<P>, maze: &Maze<C>, area: Rectangle) {
    let (cell, point) = (Cell::new(0, 0), Point::zero());
    let mut view: View<P> = View::new(maze, style, area).with_tunnels(Tunnels::NONE);
    let _: (bool, ()) = (view.follow(cell), view.scroll_by(point));
    let view = &view;
    let _: (bool, Point) = (view.shows_all(), view.scroll());
    let _: (Rectangle, Option<Cell>) = (view.cell_area(cell), view.cell_at(point));
}

fn drawables<P: PixelColor, C: Capacity>(
    (view, maze): (&View<P>, &Maze<C>),
    (cell, area, event): (Cell, Rectangle, Event),
    steps: impl Iterator<Item = Direction> + Clone,
    row: &mut [P],
) {
    let () = view.fill_row(maze, Point::zero(), row);
    draws::<P>(view.maze(maze));
    draws::<P>(view.area(maze, area));
    draws::<P>(view.cell(maze, cell));
    draws::<P>(view.event(maze, event));
    draws::<P>(view.path(cell, steps));
    draws::<P>(view.trail(cell, Direction::East));
    draws::<P>(view.marker(Marker::Entry, cell));
}

fn draws<P>(_: impl Drawable<Color = P, Output = ()>) {}

fn canvases(
    canvas: PatternCanvas<'_>,
) -> impl OriginDimensions + DrawTarget<Color = BinaryColor, Error = Infallible> {
    canvas
}

//! Prints what drawing costs on three panels: 320x240, 128x64, and 320x240 with hollow walls. For
//! each, it prints the instructions that `view.maze` takes for a pixel and `view.path` for a step.
//! Then come the most that `view.cells` takes for every cell, in percent of `view.maze`, and the
//! stack.
#![no_std]
#![no_main]

#[path = "../panel.rs"]
mod panel;

use core::convert::Infallible;
use core::hint::black_box;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use maze_microbit::{exit, instructions, print_figure, ram_used, start_timer, storage};
use mazegen::draw::{Style, View};
use mazegen::{Cell, CellSet, Full, Kind, Maze, Scratch, Settings};
use panel::Panel;

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns this into a `&'static mut` reference.
    static mut SEEN: CellSet = CellSet::new();

    start_timer();
    let (maze, scratch) = storage!(Full);
    let statics = ram_used();
    let (large, small) = (Size::new(320, 240), Size::new(128, 64));
    let cells = measure(maze, scratch, SEEN, (28, 21), &Style::dark(), large)
        .max(measure(maze, scratch, SEEN, (25, 12), &Style::dark().with_sizes(3, 2), small))
        .max(measure(maze, scratch, SEEN, (17, 13), &Style::arcade(), large));
    print_figure(cells);
    print_figure(ram_used() - statics);
    exit(true)
}

#[inline(never)]
fn measure(
    maze: &mut Maze,
    scratch: &mut Scratch,
    seen: &mut CellSet,
    (width, height): (u8, u8),
    style: &Style<Rgb565>,
    size: Size,
) -> u32 {
    maze.generate(Settings::new(width, height).with_kind(Kind::PacMan), 42, scratch).unwrap();
    seen.extend(maze.cells());
    let (entry, corner) = (Cell::new(0, 0), Cell::new(width - 1, height - 1));
    let path = maze.solve(entry, corner, scratch).unwrap();
    let screen = Rectangle::new(Point::zero(), size);
    let mut panel = black_box(Panel::<Infallible> { screen, result: Ok(()) });
    let view = black_box(View::new(maze, *style, panel.bounding_box()));
    let (Size { width, height }, steps) = (style.size_of(maze), path.len() as u32);
    let (_, for_maze) = instructions(|| view.maze(maze).draw(&mut panel));
    let (_, for_path) = instructions(|| view.path(entry, path).draw(&mut panel));
    let (_, for_cells) = instructions(|| view.cells(maze, seen).draw(&mut panel));
    print_figure(for_maze.div_ceil(width * height));
    print_figure(for_path.div_ceil(steps));
    (100 * for_cells).div_ceil(for_maze)
}

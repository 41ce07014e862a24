//! Measures a perfect 100x100 maze around a canvas of that size with two far-apart closed cells.
#![no_std]
#![no_main]

use core::hint::black_box;

use maze_microbit::{measure, storage};
use mazegen::{Cell, Full, Pattern, PatternCanvas, Settings};

#[cortex_m_rt::entry]
fn main() -> ! {
    measure(|| {
        let (maze, scratch) = storage!(Full);
        let mut bits = [0; Pattern::buffer_len(100, 100)];
        let mut canvas = PatternCanvas::new(100, 100, &mut bits)?;
        canvas.set_closed(Cell::new(1, 1), true);
        canvas.set_closed(Cell::new(98, 98), true);
        let settings = black_box(Settings::new(100, 100).with_pattern(canvas.pattern()));
        maze.generate(settings, black_box(42), scratch).ok()
    })
}

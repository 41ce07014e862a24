//! Measures a mirrored 100x100 arcade board with a house, generated and solved.
#![no_std]
#![no_main]

use core::hint::black_box;

use maze_microbit::{board::solve, measure, storage};
use mazegen::{Arcade, Full, SeedRng};

#[cortex_m_rt::entry]
fn main() -> ! {
    measure(|| {
        let (maze, scratch) = storage!(Full);
        let (width, height) = black_box((100, 100));
        maze.generate_arcade_with(Arcade::new(width, height), SeedRng::new(black_box(42)), scratch)
            .ok()?;
        solve(maze, scratch)
    })
}

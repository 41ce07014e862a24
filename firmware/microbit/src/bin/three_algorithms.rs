//! Counts the instructions of a 100x100 board by the backtracker, Prim and Wilson, in one program.
//!
//! The compiler inlines less of the code that several algorithms share, which a program with one
//! algorithm does not show.
#![no_std]
#![no_main]

use maze_microbit::board::generate_and_solve;
use maze_microbit::{exit, instructions, print_figure, start_timer, storage};
use mazegen::{Algorithm, Backtracker, Full, Maze, Prim, Scratch, Wilson};

#[cortex_m_rt::entry]
fn main() -> ! {
    let (maze, scratch) = storage!(Full);
    start_timer();
    let succeeded = count(maze, scratch, Backtracker)
        && count(maze, scratch, Prim)
        && count(maze, scratch, Wilson);
    exit(succeeded)
}

fn count(maze: &mut Maze, scratch: &mut Scratch, algorithm: impl Algorithm) -> bool {
    let (solved, count) =
        instructions(|| generate_and_solve((maze, scratch), algorithm, (100, 100), None));
    print_figure(count);
    solved.is_some()
}

//! Prints the golden vectors of the games. Built on their own, they show the bug that `-mul` avoids.
#![no_std]
#![no_main]

#[path = "../../../../core/tests/suite/game_vectors.rs"]
mod game_vectors;
#[path = "../../../../core/tests/suite/plain_text.rs"]
mod plain_text;

use maze_avr::{Serial, stop};
use mazegen::{Maze, Scratch};

static mut MAZE: Maze = Maze::new();
static mut SCRATCH: Scratch = Scratch::new();

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let (maze, scratch) = (&raw mut MAZE, &raw mut SCRATCH);
    // SAFETY: this line runs once, and nothing else names the two statics.
    let (maze, scratch) = unsafe { (&mut *maze, &mut *scratch) };
    // An error cuts the text short, which the comparison shows.
    _ = game_vectors::write(Serial::open::<1_000_000>(), maze, scratch);
    stop()
}

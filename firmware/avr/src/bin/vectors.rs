//! Prints the golden vectors that the host's tests pin, as an ATmega1284P computes them.
#![no_std]
#![no_main]

#[path = "../../../../core/tests/suite/algorithm_list.rs"]
mod algorithm_list;
#[path = "../../../../core/tests/suite/plain_text.rs"]
mod plain_text;
#[path = "../../../../core/tests/suite/vectors.rs"]
mod vectors;

use maze_avr::{Serial, stop};
use mazegen::{Kruskal, Maze, Scratch};

// Only here does `usize` have 16 bits.
const _: () = assert!(Kruskal::buffer_len(148, 148) == usize::MAX);

static mut MAZE: Maze = Maze::new();
static mut SCRATCH: Scratch = Scratch::new();

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let (maze, scratch) = (&raw mut MAZE, &raw mut SCRATCH);
    // SAFETY: this line runs once, and nothing else names the two statics.
    let (maze, scratch) = unsafe { (&mut *maze, &mut *scratch) };
    // An error cuts the text short, which the comparison shows.
    _ = vectors::write(Serial::open::<1_000_000>(), maze, scratch);
    stop()
}

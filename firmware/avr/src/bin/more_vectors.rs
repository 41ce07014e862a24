//! Prints the golden vectors that do not fit in the flash beside those of `vectors.rs`.
#![no_std]
#![no_main]

#[path = "../../../../core/tests/suite/dungeon_vectors.rs"]
mod dungeon_vectors;
#[path = "../../../../core/tests/suite/moving_vectors.rs"]
mod moving_vectors;
#[path = "../../../../core/tests/suite/plain_text.rs"]
mod plain_text;
#[path = "../../../../core/tests/suite/roguelike_vectors.rs"]
mod roguelike_vectors;

use maze_avr::{Serial, stop};
use mazegen::{Maze, Scratch};

static mut MAZE: Maze = Maze::new();
static mut SCRATCH: Scratch = Scratch::new();

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let (maze, scratch) = (&raw mut MAZE, &raw mut SCRATCH);
    // SAFETY: this line runs once, and nothing else names the two statics.
    let (maze, scratch) = unsafe { (&mut *maze, &mut *scratch) };
    let mut serial = Serial::open::<1_000_000>();
    // An error cuts the text short, which the comparison shows.
    _ = dungeon_vectors::write(&mut serial, maze, scratch)
        .and_then(|()| roguelike_vectors::write(&mut serial, maze, scratch))
        .and_then(|()| moving_vectors::write(serial, maze, scratch));
    stop()
}

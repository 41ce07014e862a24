//! Generates and solves a maze on an Arduino Uno's ATmega328P, and prints it on the serial port.
#![no_std]
#![no_main]

use core::fmt::Write;

use maze_avr::{Serial, stack, stop};
use mazegen::{Cell, Maze, Scratch, Settings};

type Small = mazegen::capacity!(31, 15);

static mut MAZE: Maze<Small> = Maze::empty();
static mut SCRATCH: Scratch<Small> = Scratch::empty();

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    if cfg!(feature = "stack-report") {
        stack::paint();
    }
    let (maze, scratch) = (&raw mut MAZE, &raw mut SCRATCH);
    // SAFETY: this line runs once, and nothing else names the two statics.
    let (maze, scratch) = unsafe { (&mut *maze, &mut *scratch) };
    let mut serial = Serial::open();

    let (entry, exit) = (Cell::new(0, 0), Cell::new(30, 14));
    if maze.generate(Settings::new(31, 15), 42, scratch).is_ok()
        && let Ok(path) = maze.solve(entry, exit, scratch)
    {
        // These lines are a maze file.
        _ = writeln!(serial, "{maze}\n{entry}\n{exit}\n{path}");
    }

    if cfg!(feature = "stack-report") {
        _ = writeln!(serial, "untouched: {}", stack::untouched());
    }
    stop()
}

//! Generates and solves a maze on an Arduino Uno's ATmega328P, and prints it on the serial port.
#![no_std]
#![no_main]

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
    let mut serial = Serial::open::<9600>();

    let (entry, exit) = (Cell::new(0, 0), Cell::new(30, 14));
    if maze.generate(Settings::new(31, 15), 42, scratch).is_ok()
        && let Ok(path) = maze.solve(entry, exit, scratch)
    {
        // These lines are a maze file. On AVR, `write!` is large and can print garbage.
        for y in 0..maze.height() {
            (0..maze.width()).for_each(|x| serial.send_hex(maze.walls(Cell::new(x, y))));
            serial.send_all(b"\n");
        }
        serial.send_all(b"\n0,0\n30,14\n");
        path.for_each(|step| serial.send_all(&[step.letter() as u8]));
        serial.send_all(b"\n");
    }

    if cfg!(feature = "stack-report") {
        let untouched = stack::untouched();
        serial.send_all(b"untouched: 0x");
        [8, 4, 0].into_iter().for_each(|shift| serial.send_hex((untouched >> shift) as u8));
        serial.send_all(b"\n");
    }
    stop()
}

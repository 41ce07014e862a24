//! Measures the backtracker in storage for 16x8 cells.
#![no_std]
#![no_main]

use maze_microbit::{board::generate_and_solve, measure, storage};
use mazegen::{Backtracker, capacity};

#[cortex_m_rt::entry]
fn main() -> ! {
    measure(|| generate_and_solve(storage!(capacity!(16, 8)), Backtracker, (16, 8), None))
}

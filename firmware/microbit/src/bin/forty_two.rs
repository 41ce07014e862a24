//! Measures the backtracker at 100x100, around the "42".
#![no_std]
#![no_main]

use maze_microbit::{board::generate_and_solve, measure, storage};
use mazegen::{Backtracker, Full, Pattern};

#[cortex_m_rt::entry]
fn main() -> ! {
    measure(|| {
        generate_and_solve(storage!(Full), Backtracker, (100, 100), Some(Pattern::FORTY_TWO))
    })
}

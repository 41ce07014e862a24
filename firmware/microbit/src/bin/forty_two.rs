//! Measures the backtracker at 100x100, around the "42".
#![no_std]
#![no_main]

use maze_microbit::{board::generate_and_solve, measure};

#[cortex_m_rt::entry]
fn main() -> ! {
    measure(|| generate_and_solve(mazegen::Backtracker, 100, Some(mazegen::Pattern::FORTY_TWO)))
}

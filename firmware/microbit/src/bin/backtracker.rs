//! Measures the backtracker at 100x100: the headline figures.
#![no_std]
#![no_main]

use maze_microbit::{board::generate_and_solve, measure};

#[cortex_m_rt::entry]
fn main() -> ! {
    measure(|| generate_and_solve(mazegen::Backtracker, 100, None))
}

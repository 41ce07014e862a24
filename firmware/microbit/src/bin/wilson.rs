//! Measures Wilson at 100x100.
#![no_std]
#![no_main]

use maze_microbit::{board::generate_and_solve, measure};

#[cortex_m_rt::entry]
fn main() -> ! {
    measure(|| generate_and_solve(mazegen::Wilson, 100, None))
}

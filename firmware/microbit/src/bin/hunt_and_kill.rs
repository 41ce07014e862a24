//! Measures hunt-and-kill at 100x100.
#![no_std]
#![no_main]

use maze_microbit::{board::generate_and_solve, measure};

#[cortex_m_rt::entry]
fn main() -> ! {
    measure(|| generate_and_solve(mazegen::HuntAndKill, 100, None))
}

//! Measures the algorithm that the variable `ALGORITHM` names at compile time: at 100x100, or at
//! 32x32 with a buffer on the stack if it needs one. The backtracker gives the headline figures.
#![no_std]
#![no_main]

#[expect(dead_code, reason = "the name comes from outside")]
#[path = "../../../../core/tests/suite/algorithm_list.rs"]
mod algorithm_list;

use algorithm_list::with_algorithm;
use maze_microbit::{board::generate_and_solve, measure, storage};
use mazegen::Full;

#[cortex_m_rt::entry]
fn main() -> ! {
    measure(|| {
        let mut side = 100;
        with_algorithm!(
            option_env!("ALGORITHM").unwrap_or("backtracker"),
            32,
            { side = 32 },
            |algorithm| generate_and_solve(storage!(Full), algorithm, (side, side), None)
        )
    })
}

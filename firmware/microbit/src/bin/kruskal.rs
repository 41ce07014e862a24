//! Measures Kruskal at 32x32, with its buffer on the stack.
#![no_std]
#![no_main]

use maze_microbit::{board::generate_and_solve, measure};

#[cortex_m_rt::entry]
fn main() -> ! {
    measure(|| {
        generate_and_solve(
            mazegen::Kruskal::new(&mut [0; mazegen::Kruskal::buffer_len(32, 32)]),
            32,
            None,
        )
    })
}

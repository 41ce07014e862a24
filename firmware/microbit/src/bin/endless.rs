//! Measures 100 endless rows of 100 cells.
#![no_std]
#![no_main]

use core::hint::black_box;

use mazegen::{Endless, SeedRng};

#[cortex_m_rt::entry]
fn main() -> ! {
    maze_microbit::measure(|| {
        let mut endless = Endless::<100>::new(SeedRng::new(black_box(42)));
        for _ in 1..100 {
            black_box(endless.next_row());
        }
        (black_box(endless.last_row()).len() == 100).then_some(())
    })
}

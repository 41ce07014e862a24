//! The harness alone: what flash sizes are measured against.
#![no_std]
#![no_main]

#[cortex_m_rt::entry]
fn main() -> ! {
    maze_microbit::measure(|| Some(()))
}

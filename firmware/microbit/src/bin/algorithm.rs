//! Measures the algorithm that the variable `ALGORITHM` names at compile time: at 100x100, or at
//! 32x32 with a buffer on the stack if it needs one. The backtracker gives the headline figures.
#![no_std]
#![no_main]

use maze_microbit::{board::generate_and_solve, measure, storage};
use mazegen::{
    Algorithm, Backtracker, Cell, Full, GrowingTree, HuntAndKill, Kruskal, Prim, Wilson,
};

const NAME: &[u8] = match option_env!("ALGORITHM") {
    Some(name) => name.as_bytes(),
    None => b"backtracker",
};

#[cortex_m_rt::entry]
fn main() -> ! {
    // With `const` conditions the other algorithms are never compiled. After a `match`, they would
    // be dropped too late, and would change what is inlined.
    measure(|| {
        if const { matches!(NAME, b"backtracker") } {
            board(Backtracker, 100)
        } else if const { matches!(NAME, b"hunt-and-kill") } {
            board(HuntAndKill, 100)
        } else if const { matches!(NAME, b"wilson") } {
            board(Wilson, 100)
        } else if const { matches!(NAME, b"prim") } {
            board(Prim, 100)
        } else if const { matches!(NAME, b"kruskal") } {
            board(Kruskal::new(&mut [0; Kruskal::buffer_len(32, 32)]), 32)
        } else if const { matches!(NAME, b"growing-tree") } {
            board(GrowingTree::from_buffer(&mut [Cell::new(0, 0); 32 * 32]), 32)
        } else {
            None
        }
    })
}

#[inline(always)]
fn board(algorithm: impl Algorithm, side: u8) -> Option<()> {
    generate_and_solve(storage!(Full), algorithm, (side, side), None)
}

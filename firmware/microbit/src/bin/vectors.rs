//! Prints the golden vectors that the host's tests pin, as this chip computes them.
#![no_std]
#![no_main]

#[path = "../../../../core/tests/suite/algorithm_list.rs"]
mod algorithm_list;
#[path = "../../../../core/tests/suite/dungeon_vectors.rs"]
mod dungeon_vectors;
#[path = "../../../../core/tests/suite/game_vectors.rs"]
mod game_vectors;
#[path = "../../../../core/tests/suite/moving_vectors.rs"]
mod moving_vectors;
#[path = "../../../../core/tests/suite/plain_text.rs"]
mod plain_text;
#[path = "../../../../core/tests/suite/roguelike_vectors.rs"]
mod roguelike_vectors;
#[path = "../../../../core/tests/suite/vectors.rs"]
mod vectors;

use cortex_m_semihosting::hio;
use mazegen::{Maze, Scratch};

#[cortex_m_rt::entry]
fn main() -> ! {
    static mut MAZE: Maze = Maze::new();
    static mut SCRATCH: Scratch = Scratch::new();
    maze_microbit::exit(hio::hstdout().is_ok_and(|stdout| {
        vectors::write(stdout, MAZE, SCRATCH)
            .and_then(|()| game_vectors::write(stdout, MAZE, SCRATCH))
            .and_then(|()| dungeon_vectors::write(stdout, MAZE, SCRATCH))
            .and_then(|()| roguelike_vectors::write(stdout, MAZE, SCRATCH))
            .and_then(|()| moving_vectors::write(stdout, MAZE, SCRATCH))
            .is_ok()
    }))
}

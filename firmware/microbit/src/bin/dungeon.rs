//! Measures a 31x15 dungeon with six rooms: generated, with dead ends filled in, and locked.
#![no_std]
#![no_main]

use core::hint::black_box;

use maze_microbit::{measure, storage};
use mazegen::{CellSet, Dungeon, Room, SeedRng, capacity};

#[cortex_m_rt::entry]
fn main() -> ! {
    measure(|| {
        let (maze, scratch) = storage!(capacity!(31, 15));
        let (dungeon, seed) = black_box((Dungeon::new(31, 15, 6), 42));
        let mut rooms = [Room::EMPTY; 6];
        let rooms =
            maze.generate_dungeon_with(dungeon, SeedRng::new(seed), &mut rooms, scratch).ok()?;
        maze.fill_dead_ends(80, SeedRng::new(seed), |_| false);
        let (start, goal) = (rooms.first()?.center(), rooms.last()?.center());
        black_box(maze.add_lock(start, goal, &mut CellSet::empty(), scratch).ok()?);
        Some(())
    })
}

//! Choosing the entry and the exit. Seeds are a format: nothing here may change its results.

use mazegen::rand_core::Rng;
use mazegen::{Cell, Maze, Scratch, SeedRng};

use crate::formats::config::{EndChoice, Seed};

/// The maze has two corridors or more, all joined, and a fixed end is one of them.
pub fn choose(maze: &Maze, choices: [EndChoice; 2], seed: Seed) -> (Cell, Cell) {
    let corridors = || maze.cells().filter(|&cell| maze.is_corridor(cell));
    let farthest_from = |cell| {
        maze.distances_to(cell, &mut Scratch::new()).map_or(cell, |distances| distances.farthest())
    };
    // Not the seed's own words, of which the first chose where the carving began.
    let mut rng = SeedRng::new(!seed.bits());
    let mut ends = choices.map(EndChoice::fixed_cell);
    for index in [0, 1].into_iter().filter(|&index| choices[index] == EndChoice::Random) {
        let free: Vec<_> = corridors().filter(|&cell| !ends.contains(&Some(cell))).collect();
        ends[index] = Some(free[((u64::from(rng.next_u32()) * free.len() as u64) >> 32) as usize]);
    }
    // In a tree, the cell farthest from any other is an end of a longest path.
    let entry = ends[0]
        .unwrap_or_else(|| farthest_from(ends[1].or(corridors().next()).unwrap_or_default()));
    (entry, ends[1].unwrap_or_else(|| farthest_from(entry)))
}

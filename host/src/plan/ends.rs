//! Choosing the entry and the exit. Users store seeds, so the results must never change.

use mazegen::rand_core::Rng;
use mazegen::{Cell, Direction, Maze, Scratch, Search, SeedRng};

use super::layout::Layout;
use crate::formats::config::EndChoice;
use crate::model::Seed;

/// The maze must have two corridors or more, all joined, and a fixed end must be one of them.
/// Returns `None` if no corridor on the border is left for an end that wants one.
pub fn choose(maze: &Maze, layout: &Layout, seed: Seed) -> Option<(Cell, Cell)> {
    let &Layout { ref design, ends: choices, .. } = layout;
    let corridors = || maze.cells().filter(|&cell| maze.is_corridor(cell));
    let suits = |choice: EndChoice, cell: Cell| {
        choice != EndChoice::Border
            || Direction::ALL.iter().any(|&side| design.is_edge(maze, cell, side))
    };
    let farthest_from = |start: Cell, choice: EndChoice| {
        // Two gaps near each other make a poor puzzle, however long the path between them is.
        let apart = |cell: Cell| start.x.abs_diff(cell.x) + start.y.abs_diff(cell.y);
        let least_apart = match choice {
            EndChoice::Border => {
                corridors().filter(|&cell| suits(choice, cell)).map(apart).max()? / 2
            }
            _ => 0,
        };
        farthest(maze, start, |cell| suits(choice, cell) && apart(cell) >= least_apart)
    };
    // The seed is inverted, or the first end would tend to be where the carving began.
    let mut rng = SeedRng::new(!seed.bits());
    let mut ends = choices.map(EndChoice::fixed_cell);
    for index in [0, 1].into_iter().filter(|&index| choices[index] == EndChoice::Random) {
        let free: Vec<_> = corridors().filter(|&cell| !ends.contains(&Some(cell))).collect();
        ends[index] = Some(free[((u64::from(rng.next_u32()) * free.len() as u64) >> 32) as usize]);
    }
    // In a tree, the cell farthest from any other is an end of a longest path.
    let start = ends[1].or_else(|| corridors().find(|&cell| suits(choices[1], cell)))?;
    let entry = ends[0].or_else(|| farthest_from(start, choices[0]))?;
    Some((entry, ends[1].or_else(|| farthest_from(entry, choices[1]))?))
}

/// A search reaches the cells in the order of their distance along the corridors.
pub fn farthest(maze: &Maze, start: Cell, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
    let mut scratch = Scratch::new();
    let mut search = Search::new(maze, start, &mut scratch).ok()?;
    std::iter::from_fn(|| search.step(maze, &mut scratch)).filter(|&cell| suits(cell)).last()
}

//! Choosing the entry and the exit. Users store seeds, so the results must never change.

use mazegen::rand_core::Rng;
use mazegen::{Cell, Direction, House, Maze, Scratch, Search, SeedRng};

use super::layout::Layout;
use crate::formats::config::EndChoice;
use crate::model::Seed;

/// The maze must have two corridors or more, all joined, and a fixed end must be one of them.
/// Returns `None` if no corridor on the border is left for an end that wants one.
pub fn choose(
    maze: &Maze,
    layout: &Layout,
    seed: Seed,
    avoided: Option<House>,
) -> Option<(Cell, Cell)> {
    let &Layout { ref design, ends: choices, .. } = layout;
    let corridors = || maze.cells().filter(|&cell| maze.is_corridor(cell));
    let is_avoided = |cell| avoided.is_some_and(|house| house.contains(cell));
    let suits = |choice: EndChoice, cell: Cell| match choice {
        EndChoice::Border => Direction::ALL.iter().any(|&side| design.is_edge(maze, cell, side)),
        _ => !is_avoided(cell),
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
    let mut draw = |is_free: &dyn Fn(Cell) -> bool| {
        let free: Vec<_> = corridors().filter(|&cell| is_free(cell)).collect();
        Some(free[((u64::from(rng.next_u32()) * free.len() as u64) >> 32) as usize])
    };
    let random = || [0, 1].into_iter().filter(|&index| choices[index] == EndChoice::Random);
    for index in random() {
        ends[index] = draw(&|cell| !ends.contains(&Some(cell)));
    }
    // An end in the house is drawn again afterwards, so that the other end keeps its cell.
    for index in random() {
        if ends[index].is_some_and(is_avoided) {
            ends[index] = draw(&|cell| !ends.contains(&Some(cell)) && !is_avoided(cell));
        }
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

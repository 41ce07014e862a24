//! Opening only some of the dead ends.

use rand_core::Rng;

use super::braid::{block_opened_by, pick_wall_to_corridor};
use crate::analysis::is_real_dead_end;
use crate::generate::Dice;
use crate::grid::{Capacity, Cell, Direction, Sides, Spot, Step};
use crate::storage::{Border, Maze};

/// Visits the dead ends in reading order. Each is opened with a chance of `to_open` in `to_come`,
/// which spreads the openings evenly over the maze.
pub(super) fn open_dead_ends<C: Capacity>(
    maze: &mut Maze<C, impl Border>,
    percent: u8,
    mut rng: impl Rng,
) {
    let mut to_come = maze.cells().filter(|&cell| is_real_dead_end(maze, cell)).count() as u16;
    let mut to_open = share_of(to_come, percent);
    for cell in maze.cells() {
        if !is_real_dead_end(maze, cell) {
            continue;
        }
        let is_chosen = rng.below(to_come.into()) < to_open.into();
        to_come = to_come.saturating_sub(1);
        if is_chosen && let Some(step) = choose_wall(maze, cell, &mut rng) {
            let spot = Spot::of(cell);
            let openings = maze.open_sides(cell);
            to_open = to_open.saturating_sub(1);
            if is_real_dead_end(maze, cell.neighbor(step.side)) {
                let is_to_come = matches!(step.side, Direction::East | Direction::South);
                to_open = to_open.saturating_sub(1);
                to_come = to_come.saturating_sub(is_to_come.into());
            }
            maze.passages.open(spot, step.side);
            if let Some(middle) = block_opened_by(maze, spot, openings, step) {
                maze.passages.close(middle, step.side);
            }
        }
    }
}

/// `percent` percent of `count`, rounded to the nearest whole number. Over 100 counts as 100.
pub(super) fn share_of(count: u16, percent: u8) -> u16 {
    ((u32::from(count) * u32::from(percent.min(100)) + 50) / 100) as u16
}

/// Picks the wall to open. It prefers one with no dead end behind it. Otherwise one wall removes
/// two dead ends, and `to_open` would reach 0 before the last rows.
#[inline(never)]
fn choose_wall<C: Capacity>(
    maze: &Maze<C, impl Border>,
    cell: Cell,
    rng: &mut impl Rng,
) -> Option<&'static Step<C>> {
    let openings = maze.open_sides(cell);
    let to_dead_ends = Sides::ALL.filter(|&side| is_real_dead_end(maze, cell.neighbor(side)));
    [to_dead_ends.fold(openings, Sides::with), openings]
        .into_iter()
        .find_map(|ruled_out| pick_wall_to_corridor(rng, maze, Spot::of(cell), ruled_out))
}

//! Opening only some of the dead ends.

use rand_core::Rng;

use super::braid::{block_opened_by, pick_wall_to_corridor};
use crate::analysis::is_real_dead_end;
use crate::generate::Dice;
use crate::grid::{Capacity, Sides, Spot};
use crate::storage::Maze;

/// Visits the dead ends in reading order, and opens each with the odds that spread the rest of the
/// share evenly over those still to come.
pub(super) fn open_dead_ends<C: Capacity>(maze: &mut Maze<C>, percent: u8, mut rng: impl Rng) {
    let mut to_come = maze.cells().filter(|&cell| is_real_dead_end(maze, cell)).count() as u32;
    let mut to_open = (to_come * u32::from(percent.min(100)) + 50) / 100;
    for cell in maze.cells() {
        if !is_real_dead_end(maze, cell) {
            continue;
        }
        let is_chosen = rng.below(to_come) < to_open;
        to_come = to_come.saturating_sub(1);
        let (spot, openings) = (Spot::of(cell), maze.open_sides(cell));
        // Opening two dead ends at once would use the share up before the last rows.
        let avoided = Sides::ALL
            .filter(|&side| is_real_dead_end(maze, cell.neighbor(side)))
            .fold(openings, Sides::with);
        let mut pick = |ruled_out| pick_wall_to_corridor(&mut rng, maze, spot, ruled_out);
        if is_chosen && let Some(step) = pick(avoided).or_else(|| pick(openings)) {
            let behind = cell.neighbor(step.side);
            let is_second = is_real_dead_end(maze, behind);
            to_open = to_open.saturating_sub(1 + u32::from(is_second));
            to_come =
                to_come.saturating_sub((is_second && step.leads_from(spot).0 > spot.0).into());
            maze.passages.open(spot, step.side);
            if let Some(middle) = block_opened_by(maze, spot, openings, step) {
                maze.passages.close(middle, step.side);
            }
        }
    }
}

//! How the game plays itself.

use mazegen::{Cell, Direction};

use super::board::{Board, Scratch};
use super::ghost::{Ghost, Mood};

/// A cell this many steps from every ghost is safe enough to go to.
const SAFE_STEPS: u16 = 2;

/// Of the safest steps, the one that leads to a pellet soonest.
pub fn choose(
    from: Cell,
    ghosts: &[Ghost],
    board: &Board,
    scratch: &mut Scratch,
) -> Option<Direction> {
    let options = Direction::ALL.map(|step| board.step_outside(from, step));
    let hunters = ghosts.iter().filter(|ghost| ghost.mood == Mood::Hunting && ghost.wait == 0);
    let to_ghosts =
        board.maze.distances_to_nearest(hunters.map(|ghost| ghost.mover.next), scratch).ok();
    let danger = options.map(|cell| {
        SAFE_STEPS
            .saturating_sub(to_ghosts.and_then(|found| found.distance(cell?)).unwrap_or(SAFE_STEPS))
    });

    let to_pellets = board.maze.distances_to_nearest(board.pellets.iter(), scratch).ok()?;
    let rank = |step: Direction| {
        Some((danger[step as usize], to_pellets.distance(options[step as usize]?), step))
    };
    Direction::ALL.into_iter().filter_map(rank).min().map(|(.., step)| step)
}

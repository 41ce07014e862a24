//! Bugs in how the ends and the path are written.

use mazegen::{Cell, Direction, Maze, Scratch, WallFault};

use super::{Bug, Route};
use crate::formats::config::{EndChoice, ExpectedMaze};
use crate::formats::maze_file::MazeFile;

/// One or two wrong walls or letters can be damage, so a bug must account for this many.
const ERRORS_AS_PROOF: usize = 3;
/// A path this long does not fit a maze in a second way by chance.
const STEPS_AS_PROOF: usize = 10;

pub fn find(file: &MazeFile, written: &Route, config: Option<&ExpectedMaze>) -> Vec<Bug> {
    // Where walls are in doubt, a path proves only a swap that brings an end back into the grid.
    let has_doubt = file.faults.iter().any(|fault| matches!(fault, WallFault::Disagreement(..)));
    let is_outside = !file.maze.contains(written.entry) || !file.maze.contains(written.exit);
    let is_configured = |route: &Route| {
        let is_at = |end: &EndChoice, cell| matches!(*end, EndChoice::At(at) if at == cell);
        config.is_some_and(|config| {
            is_at(&config.entry.value, route.entry) && is_at(&config.exit.value, route.exit)
        })
    };
    let fits = |(bug, undone): &(Bug, Route)| {
        let restores_ends = is_configured(undone) && !is_configured(written);
        // A long path that arrives with its ends swapped proves the swap, even if it is no shortest.
        let is_long_swap = *bug == Bug::SwappedCoordinates && undone.steps.len() >= STEPS_AS_PROOF;
        (!has_doubt || *bug == Bug::SwappedCoordinates && is_outside)
            && (is_right(undone, &file.maze) || is_long_swap && undone.arrives(&file.maze))
            && (restores_ends || is_more_than_damage(*bug, written, undone, &file.maze))
    };
    let mut bugs: Vec<_> = undone(written).into_iter().filter(fits).map(|(bug, _)| bug).collect();
    bugs.dedup();
    bugs
}

/// Pairs each bug with the route that its program would have meant.
fn undone(written: &Route) -> Vec<(Bug, Route)> {
    let with_ends = |change: fn(Cell) -> Cell| Route {
        entry: change(written.entry),
        exit: change(written.exit),
        ..written.clone()
    };
    let with_steps = |steps| Route { steps, ..written.clone() };
    let steps = || written.steps.iter().copied();
    let swapped = with_ends(|cell| Cell::new(cell.y, cell.x));
    // In a mirror along the diagonal, north becomes west and east becomes south.
    let mirrored = steps().map(|step| Direction::ALL[3 - step as usize]).collect();
    let mut routes = vec![
        (Bug::SwappedCoordinates, swapped.clone()),
        (Bug::Transposed, Route { steps: mirrored, ..swapped }),
        (
            Bug::EndsFromOne,
            with_ends(|cell| cell.neighbor(Direction::North).neighbor(Direction::West)),
        ),
        (Bug::PathFromExit, with_steps(steps().rev().map(Direction::opposite).collect())),
        (Bug::OppositeLetters, with_steps(steps().map(Direction::opposite).collect())),
        (Bug::LettersBackwards, with_steps(steps().rev().collect())),
    ];
    routes.extend(
        Direction::ALL.map(|step| (Bug::NoLastStep, with_steps(steps().chain([step]).collect()))),
    );
    routes.extend(
        Direction::ALL.map(|step| {
            (Bug::NoFirstStep, with_steps([step].into_iter().chain(steps()).collect()))
        }),
    );
    routes
}

fn is_right(route: &Route, maze: &Maze) -> bool {
    let shortest = || maze.solve(route.entry, route.exit, &mut Scratch::new()).map(Iterator::count);
    route.arrives(maze) && shortest() == Ok(route.steps.len())
}

/// Whether it takes more than a few wrong walls or letters, or one wrong end, to give `written`.
fn is_more_than_damage(bug: Bug, written: &Route, undone: &Route, maze: &Maze) -> bool {
    let Route { entry, exit, ref steps } = *written;
    let (last, walls_hit) = written.follow(maze);
    let is_outside = !maze.contains(entry) || !maze.contains(exit);
    // One wrong letter moves the last cell by two steps, and a short path can then fit by chance.
    let miss = last.x.abs_diff(exit.x).saturating_add(last.y.abs_diff(exit.y));
    let is_far_off = miss > 2 || steps.len() >= STEPS_AS_PROOF;
    match bug {
        Bug::NoFirstStep | Bug::NoLastStep => steps.len() > 1,
        _ if steps.len() < ERRORS_AS_PROOF => false,
        Bug::PathFromExit | Bug::OppositeLetters => {
            let changed = steps.iter().zip(&undone.steps).filter(|(old, new)| old != new).count();
            // If only one end is wrong, the path can be walked from the other.
            let steps = steps.iter().rev().map(|step| step.opposite()).collect();
            let (_, walls_from_exit) = Route { entry: exit, exit: entry, steps }.follow(maze);
            is_far_off && changed >= ERRORS_AS_PROOF && walls_hit > 0 && walls_from_exit > 0
        }
        Bug::SwappedCoordinates if last != exit => is_outside || miss > 2,
        _ => is_outside || walls_hit >= ERRORS_AS_PROOF,
    }
}

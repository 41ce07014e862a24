//! Bugs in how the walls are written.

use mazegen::{Direction, Maze, Scratch};

use super::{Bug, Route};
use crate::formats::config::ExpectedMaze;
use crate::formats::maze_file::{MazeFile, grid};

/// If undoing a bug changes this many digits and all the walls then agree, that is not chance.
const DIGITS_AS_PROOF: usize = 12;
/// Fewer digits are enough if the path then leads to the exit, unless the maze is tiny.
const DIGITS_WITH_PATH: usize = 4;
const CELLS_WITH_PATH: usize = 6;

pub fn find(file: &MazeFile, route: Option<&Route>, config: Option<&ExpectedMaze>) -> Vec<Bug> {
    if file.faults.is_empty() {
        return Vec::new();
    }
    let arrives_in = |maze: &Maze| route.is_some_and(|route| route.arrives(maze));
    // A transposed grid is also a mirrored maze with its bits in another order. Only the path or
    // the configuration can tell the two apart, so they decide among the bugs that fit.
    let support = |bug: Bug| {
        let digits = undo(bug, &file.digits);
        let (maze, _) = grid::load(&digits).ok().filter(|(_, faults)| faults.is_empty())?;
        let pairs = digits.iter().flatten().zip(file.digits.iter().flatten());
        let changed = pairs.filter(|(new, old)| new != old).count();
        let is_proved = if arrives_in(&maze) {
            changed >= DIGITS_WITH_PATH && maze.cells().count() >= CELLS_WITH_PATH
        } else {
            changed >= DIGITS_AS_PROOF && !arrives_in(&file.maze) && is_mostly_joined(&maze)
        };
        let size = (maze.width(), maze.height());
        let has_size =
            config.is_some_and(|config| size == (config.width.value, config.height.value));
        is_proved.then_some((bug, (arrives_in(&maze), has_size)))
    };
    let fitting: Vec<_> = bugs().filter_map(support).collect();
    let best = fitting.iter().map(|&(_, support)| support).max();
    fitting.into_iter().filter(|&(_, support)| Some(support) == best).map(|(bug, _)| bug).collect()
}

fn bugs() -> impl Iterator<Item = Bug> {
    let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| Direction::ALL[code >> shift & 3]));
    let orders = orders.filter(|order| Direction::ALL.iter().all(|side| order.contains(side)));
    let of_bits = orders
        .flat_map(|order| [false, true].map(|is_inverted| Bug::WallBits { order, is_inverted }));
    [Bug::Transposed].into_iter().chain(of_bits)
}

fn undo(bug: Bug, rows: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let Bug::WallBits { order, is_inverted } = bug else {
        return (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect();
    };
    let walls = |digit: &u8| {
        let is_wall = |&(bit, _): &(u8, Direction)| (digit >> bit & 1 == 1) != is_inverted;
        (0..).zip(order).filter(is_wall).map(|(_, side)| side.bit()).sum()
    };
    rows.iter().map(|row| row.iter().map(walls).collect()).collect()
}

/// A grid that only lacks its border has agreeing walls when it is inverted, but falls to pieces.
fn is_mostly_joined(maze: &Maze) -> bool {
    let mut scratch = Scratch::new();
    let analysis = maze.analyze(maze.center(), &mut scratch);
    let (cells, cut_off) = (maze.cells().count(), analysis.unreachable().count());
    10 * cut_off < cells && 2 * analysis.closed_cells().count() < cells
}

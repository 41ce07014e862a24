//! Finds the entry and the exit of a file that has no footer.

use std::collections::HashSet;

use derive_more::Display;
use mazegen::{Cell, Maze, Scratch};

use super::{End, Footer};
use crate::io::InputError;
use crate::model::FaultKind;

/// Besides `S` and `G`, these mark the entry and the exit if each is in exactly one cell.
const PAIRS: [(char, char); 9] = [
    ('S', 'E'),
    ('S', 'X'),
    ('S', 'F'),
    ('E', 'X'),
    ('E', 'G'),
    ('A', 'B'),
    ('s', 'e'),
    ('s', 'g'),
    ('2', '3'),
];

/// What a drawing shows about its ends.
#[derive(Default)]
pub struct Clues {
    pub marks: HashSet<(char, Cell)>,
    /// These cells have a gap in the border. They are in reading order.
    pub gaps: Vec<Cell>,
    pub is_micromouse: bool,
}

/// Why a cell was taken as an end.
#[derive(Clone, Copy, Debug, Display, PartialEq)]
pub enum Reason {
    #[display("marked")]
    Marked,
    #[display("the nearest G")]
    NearestGoal,
    #[display("a micromouse's start")]
    MicromouseStart,
    #[display("the centre")]
    MicromouseCenter,
    #[display("a gap in the border")]
    Gap,
    #[display("by default")]
    Corner,
}

/// This has the entry and then the exit.
pub type Ends = [(Cell, Reason); 2];

impl Clues {
    pub fn ends(&self, maze: &Maze) -> Result<Ends, InputError> {
        let (start, goals) = self.marked(maze)?;
        let mouse = self.is_micromouse.then(|| micromouse_ends(maze)).flatten();
        let mouse_start = mouse.as_ref().map(|(start, _)| *start);
        let (goals, goal_reason) = match (goals.len(), mouse) {
            (0, Some((_, center))) => (center, Reason::MicromouseCenter),
            (1, _) => (goals, Reason::Marked),
            _ => (goals, Reason::NearestGoal),
        };

        // Gaps are ends only if there is exactly one for each end that is still unknown.
        let is_free = |cell: &Cell| start != Some(*cell) && !goals.contains(cell);
        let mut gaps: Vec<_> = self.gaps.iter().copied().filter(is_free).collect();
        if gaps.len() != usize::from(start.is_none()) + usize::from(goals.is_empty()) {
            gaps.clear();
        }
        let corridors = || maze.cells().filter(|&cell| maze.is_corridor(cell));
        let (first, last) = (corridors().next(), corridors().last());
        let with = |cell: Option<Cell>, reason| cell.map(|cell| (cell, reason));
        // A marked end may be in the corner that the other end would take.
        let entry = with(start, Reason::Marked)
            .or(with(mouse_start.filter(is_free), Reason::MicromouseStart))
            .or(with(gaps.first().copied(), Reason::Gap))
            .unwrap_or((first.filter(is_free).or(last).unwrap_or_default(), Reason::Corner));
        let other_corner = last.filter(|&cell| cell != entry.0).or(first).unwrap_or_default();
        let exit = with(nearest(maze, entry.0, &goals), goal_reason)
            .or(with(gaps.last().copied(), Reason::Gap))
            .unwrap_or((other_corner, Reason::Corner));
        Ok([entry, exit])
    }

    /// Returns the start and the goals.
    fn marked(&self, maze: &Maze) -> Result<(Option<Cell>, Vec<Cell>), InputError> {
        let cells_with =
            |mark| Vec::from_iter(maze.cells().filter(|&cell| self.marks.contains(&(mark, cell))));
        let only = |mark| <[Cell; 1]>::try_from(cells_with(mark)).ok().map(|[cell]| cell);
        let (starts, goals) = (cells_with('S'), cells_with('G'));
        if let [first, second, ..] = starts[..] {
            return Err(InputError::new(format!(
                "there is an S at {first} and another at {second}"
            )));
        }
        // A pair cannot overrule an `S` or a `G` that is not a part of it.
        let pair = (PAIRS.into_iter())
            .filter(|&(start, goal)| {
                (starts.is_empty() || start == 'S') && (goals.is_empty() || goal == 'G')
            })
            .find_map(|(start, goal)| {
                only(start).zip(only(goal)).filter(|(start, goal)| start != goal)
            });
        Ok(match pair {
            Some((start, goal)) => (Some(start), vec![goal]),
            None if starts.is_empty() && goals.is_empty() => (None, Vec::from_iter(only('E'))),
            None => (starts.first().copied(), goals),
        })
    }
}

/// Returns the bottom left cell and the four in the centre. A practice maze fills only a corner of
/// its drawing and has no way to the centre, so it gets `None`.
fn micromouse_ends(maze: &Maze) -> Option<(Cell, Vec<Cell>)> {
    let (start, Cell { x, y }) = (Cell::new(0, maze.height() - 1), maze.center());
    let center = [(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)].map(|(x, y)| Cell::new(x, y));
    let mut scratch = Scratch::new();
    let distances = maze.distances_to(start, &mut scratch).ok()?;
    let reached = maze.cells().filter(|&cell| distances.reaches(cell)).count();
    let is_whole = 2 * reached > maze.cells().count();
    (is_whole || center.iter().any(|&cell| distances.reaches(cell))).then(|| (start, center.into()))
}

fn nearest(maze: &Maze, start: Cell, goals: &[Cell]) -> Option<Cell> {
    let mut scratch = Scratch::new();
    let distances = maze.distances_to(start, &mut scratch).ok();
    let steps = |goal| distances.and_then(|distances| distances.distance(goal)).unwrap_or(u16::MAX);
    goals.iter().copied().min_by_key(|&goal| steps(goal))
}

/// Makes a footer with a shortest path between the ends.
pub fn footer(maze: &Maze, [(entry, _), (exit, _)]: Ends) -> Footer {
    let path = maze.solve(entry, exit, &mut Scratch::new()).map(Iterator::collect);
    let end = |cell: Cell| Ok(End { cell, text: cell.to_string() });
    Footer {
        entry: end(entry),
        exit: end(exit),
        path: path.map_err(|_| FaultKind::NoWay { entry, exit }),
        after_path: None,
    }
}

//! Finds the entry and the exit of a file that has no footer.

use std::collections::HashSet;

use derive_more::Display;
use itertools::Itertools;
use mazegen::{Cell, Maze, Scratch};

use super::{End, Footer};
use crate::io::InputError;
use crate::model::FaultKind;

/// The first of these marks that a drawing has is its entry.
const ENTRIES: &str = "SsAP2";
const EXITS: &str = "GEXFBegx3";

pub fn is_mark(mark: char) -> bool {
    ENTRIES.contains(mark) || EXITS.contains(mark)
}

/// These always mark an end. Any other mark does so only if it is in exactly one cell.
pub fn is_certain_mark(mark: char) -> bool {
    "SGE".contains(mark)
}

/// Whether a mark could be something that stands on the floor. A `W` or an `X` could be a wall.
pub fn is_thing(mark: char) -> bool {
    (mark.is_alphabetic() || "@$".contains(mark)) && !"WwXx".contains(mark)
}

/// What a drawing shows about its ends.
#[derive(Default)]
pub struct Clues {
    pub marks: HashSet<(char, Cell)>,
    /// These cells have a gap in the border. They are in reading order.
    pub gaps: Vec<Cell>,
    /// A tile map has its first and its last tile of floor here, even if they are walled in.
    pub corners: Option<(Cell, Cell)>,
    pub is_micromouse: bool,
}

/// Why a cell was taken as an end.
#[derive(Clone, Copy, Debug, Display, PartialEq)]
pub enum Reason {
    #[display("marked")]
    Marked,
    #[display("the nearest of several")]
    NearestGoal,
    #[display("a micromouse's start")]
    MicromouseStart,
    #[display("the centre")]
    MicromouseCenter,
    #[display("a gap in the border")]
    Gap,
    #[display("a letter")]
    Letter,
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

        // Gaps or letters are ends only if there is exactly one for each end that is still unknown.
        let is_free = |cell: &Cell| start != Some(*cell) && !goals.contains(cell);
        let unknown = usize::from(start.is_none()) + usize::from(goals.is_empty());
        let (others, reason) =
            [(self.gaps.clone(), Reason::Gap), (self.lone_letters(), Reason::Letter)]
                .map(|(cells, reason)| (cells.into_iter().filter(is_free).collect_vec(), reason))
                .into_iter()
                .find(|(cells, _)| cells.len() == unknown)
                .unwrap_or((Vec::new(), Reason::Corner));
        let corridors = || maze.cells().filter(|&cell| maze.is_corridor(cell));
        let (first, last) = self.corners.or(corridors().next().zip(corridors().last())).unzip();
        let with = |cell: Option<Cell>, reason| cell.map(|cell| (cell, reason));
        // A marked end may be in the corner that the other end would take.
        let entry = with(start, Reason::Marked)
            .or(with(mouse_start.filter(is_free), Reason::MicromouseStart))
            .or(with(others.first().copied(), reason))
            .unwrap_or((first.filter(is_free).or(last).unwrap_or_default(), Reason::Corner));
        let other_corner = last.filter(|&cell| cell != entry.0).or(first).unwrap_or_default();
        let exit = with(nearest(maze, entry.0, &goals), goal_reason)
            .or(with(others.last().copied(), reason))
            .unwrap_or((other_corner, Reason::Corner));
        Ok([entry, exit])
    }

    /// Returns the start and the goals.
    fn marked(&self, maze: &Maze) -> Result<(Option<Cell>, Vec<Cell>), InputError> {
        let cells_with = |mark| {
            let cells = maze.cells().filter(|&cell| self.marks.contains(&(mark, cell)));
            Some(Vec::from_iter(cells))
                .filter(|cells| cells.len() == 1 || cells.len() > 1 && is_certain_mark(mark))
        };
        let goals = |marks: &str| marks.chars().find_map(cells_with).unwrap_or_default();
        let (start, goals) = match (ENTRIES.chars().find_map(cells_with), cells_with('E')) {
            (Some(starts), _) => (starts, goals(EXITS)),
            // Our own drawing has E for the entry and X for the exit.
            (None, Some(starts))
                if starts.len() == 1 && goals("GX").iter().any(|&goal| goal != starts[0]) =>
            {
                (starts, goals("GX"))
            }
            (None, _) => (Vec::new(), goals(EXITS)),
        };
        if let [first, second, ..] = start[..] {
            return Err(InputError::new(format!(
                "there is an S at {first} and another at {second}"
            )));
        }
        Ok((start.first().copied(), goals))
    }

    /// Lists the cells of the letters that occur once, in reading order.
    fn lone_letters(&self) -> Vec<Cell> {
        let counts = self.marks.iter().map(|&(mark, _)| mark).counts();
        let lone = self.marks.iter().filter(|&&(mark, _)| is_thing(mark) && counts[&mark] == 1);
        lone.map(|&(_, cell)| cell).sorted_by_key(|cell| (cell.y, cell.x)).dedup().collect()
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

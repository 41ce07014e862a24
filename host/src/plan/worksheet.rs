//! A worksheet has its own sizes, its own ends and its own measure of difficulty. Users store
//! seeds, so the results must never change.

use mazegen::Direction::{North, South};
use mazegen::{Cell, CellSet, Direction, House, Maze};

use super::difficulty::Grading;
use super::layout::Layout;
use super::{Purpose, ends};
use crate::formats::config::{Algorithm, Defaults, EndChoice};
use crate::formats::pattern_text::Lettering;
use crate::model::{Design, Difficulty, Seed, Solved};

/// A wrong turn is deep if it leads this many cells away from the answer.
const DEEP: usize = 6;
/// Hunt-and-kill has as many deep wrong turns as Wilson's, and a much longer answer.
pub const ALGORITHM: Algorithm = Algorithm::HuntAndKill;

impl Purpose {
    pub(super) fn worksheet(grade: Difficulty, has_built_in_shape: bool) -> Self {
        // The sizes have the proportions of a page. A shape leaves part of its grid empty, so its
        // grid is larger, and an odd width gives it sharp tips.
        let (size, size_of_shape) = match grade {
            Difficulty::Easy => ((12, 15), (19, 24)),
            Difficulty::Medium => ((20, 25), (29, 36)),
            Difficulty::Hard => ((28, 35), (41, 51)),
        };
        let defaults = Defaults {
            completes_file: true,
            size: if has_built_in_shape { size_of_shape } else { size },
            size_of_shape,
            has_ends_on_border: true,
            is_perfect: true,
            algorithm: ALGORITHM,
            has_42: false,
        };
        let grading = Grading { candidates: 16, measure: steps_and_deep_wrong_turns };
        Self {
            defaults,
            grows: true,
            letterings: Lettering::all,
            difficulty: Some(grade),
            grading,
            choose_ends,
        }
    }
}

/// The start is the higher end, unless the user has named a cell.
fn choose_ends(
    maze: &Maze,
    layout: &Layout,
    seed: Seed,
    avoided: Option<House>,
) -> Option<(Cell, Cell)> {
    if layout.ends == [EndChoice::Border; 2]
        && let Some(ends) = top_and_bottom(maze, &layout.design)
    {
        return Some(ends);
    }
    let (entry, exit) = ends::choose(maze, layout, seed, avoided)?;
    let may_swap = layout.ends.iter().all(|end| end.fixed_cell().is_none());
    Some(if may_swap && entry.y > exit.y { (exit, entry) } else { (entry, exit) })
}

/// Finds a long walk from the top quarter of the maze to its bottom quarter, between two cells that
/// a straight arrow can reach from above and from below.
fn top_and_bottom(maze: &Maze, design: &Design) -> Option<(Cell, Cell)> {
    let corridors = || maze.cells().filter(|&cell| maze.is_corridor(cell));
    let (top, bottom) = (corridors().next()?.y, corridors().last()?.y);
    let suits = |cell: Cell, row: u8, side: Direction| {
        cell.y.abs_diff(row) <= (bottom - top) / 4 && design.is_exposed(maze, cell, side)
    };
    let farthest_from = |from: Cell, row: u8, side: Direction| {
        ends::farthest(maze, from, |cell| suits(cell, row, side))
    };
    let start = farthest_from(corridors().find(|&cell| suits(cell, bottom, South))?, top, North)?;
    Some((start, farthest_from(start, bottom, South)?))
}

fn steps_and_deep_wrong_turns(solved: &Solved) -> (usize, usize) {
    let Solved { maze, path, .. } = solved;
    let mut seen = CellSet::new();
    seen.extend(solved.path_cells());
    let neighbors = |cell: Cell| maze.exits(cell).map(move |side| cell.neighbor(side));
    let is_deep = |&first: &Cell| {
        let mut reached = vec![first];
        (0..DEEP).all(|_| {
            reached.retain(|&cell| seen.insert(cell));
            reached = reached.iter().copied().flat_map(neighbors).collect();
            !reached.is_empty()
        })
    };
    (path.len(), solved.path_cells().flat_map(neighbors).filter(is_deep).count())
}

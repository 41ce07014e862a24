//! A worksheet has its own sizes, its own ends and its own measure of difficulty. Users store
//! seeds, so the results must never change.

use mazegen::Direction::{North, South};
use mazegen::GenerateError::{CutOff, PatternTooLarge};
use mazegen::{Cell, CellSet, Direction, MAX_SIDE, Maze};

use super::difficulty::Grading;
use super::ends;
use super::layout::Layout;
use super::recipe::{OwnPattern, Recipe};
use crate::formats::config::{Config, EndChoice};
use crate::io::Result;
use crate::model::{Design, Difficulty, Seed, Solved};

pub const GRADING: Grading = Grading { candidates: 16, measure: steps_and_deep_wrong_turns };
/// A wrong turn is deep if it leads this many cells away from the answer.
const DEEP: usize = 6;

/// Sets the sides that the user has left open, and reads the shape at that size. The sides grow
/// until a pattern fits inside the shape, or until they can grow no more.
pub fn fit_size_and_shape(recipe: &mut Recipe) -> Result<()> {
    let has_shape = recipe.options.shape.is_some() || recipe.config.shape.is_some();
    let (width, height) = least_size(recipe, has_shape);
    resize(&mut recipe.config, width, height);
    loop {
        recipe.shape = recipe.read_shape()?;
        let (width, height) = recipe.size();
        if has_shape && let Err(PatternTooLarge | CutOff(_)) = Layout::new(recipe, (width, height))
        {
            resize(&mut recipe.config, width + 4, height + 5);
        }
        if recipe.size() == (width, height) {
            return Ok(());
        }
    }
}

/// The size has the proportions of a page, unless a pattern needs more room. A shape leaves part of
/// its grid empty, so its grid is larger, and an odd width gives it sharp tips.
fn least_size(recipe: &Recipe, has_shape: bool) -> (u8, u8) {
    let (width, height) = match (recipe.options.difficulty, has_shape) {
        (Some(Difficulty::Easy), false) => (12, 15),
        (Some(Difficulty::Easy), true) => (19, 24),
        (Some(Difficulty::Medium) | None, false) => (20, 25),
        (Some(Difficulty::Medium) | None, true) => (29, 36),
        (Some(Difficulty::Hard), false) => (28, 35),
        (Some(Difficulty::Hard), true) => (41, 51),
    };
    let (pattern_width, pattern_height) = match &recipe.pattern {
        Some(OwnPattern::File(_, file)) => (file.picture.width, file.picture.height),
        Some(OwnPattern::Text(text)) => (text.picture.width, text.picture.height),
        None => (0, 0),
    };
    (width.max(pattern_width + 2), height.max(pattern_height + 2))
}

fn resize(config: &mut Config, width: u8, height: u8) {
    for (side, cells) in [(&mut config.width, width), (&mut config.height, height)] {
        if side.source.is_default {
            side.value = cells.min(MAX_SIDE);
        }
    }
}

/// The start is the higher end, unless the user has named a cell.
pub fn choose_ends(maze: &Maze, layout: &Layout, seed: Seed) -> Option<(Cell, Cell)> {
    if layout.ends == [EndChoice::Border; 2]
        && let Some(ends) = top_and_bottom(maze, &layout.design)
    {
        return Some(ends);
    }
    let (entry, exit) = ends::choose(maze, &layout.design, layout.ends, seed)?;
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

//! The core's reasons for refusing a configuration, where its shape is the cause.

use mazegen::GenerateError::{self, *};

use super::{Grid, Recipe};
use crate::formats::config::{Config, Value};
use crate::formats::shape_file::Flaw;
use crate::io::{Failure, InputError};

/// Returns `None` if the shape is not the cause.
pub fn explain(recipe: &Recipe, grid: &Grid, error: GenerateError) -> Option<Failure> {
    let (name, shape) = grid.shape.as_ref()?;
    let outside = shape.outside.pattern();
    let size = format!("{}x{}", outside.width(), outside.height());
    let Config { entry, exit, .. } = &recipe.config;
    // Each message names every key that must change, so that one more run is enough.
    let ends_to_move: Vec<_> = [entry, exit]
        .into_iter()
        .filter(|end| end.value.fixed_cell().is_some_and(|cell| outside.is_closed(cell)))
        .map(|end| format!("{}=border", end.source.key))
        .collect();
    let move_ends = ends_to_move.join(" and ");
    let not_inside = |end: &Value, cell| {
        let rest = format!(
            "{cell} is outside the shape of {name}; both ends must lie inside it, so choose other \
             cells, or set {move_ends}"
        );
        Some(end.error(&rest).failure(&recipe.name()))
    };
    let mut make_perfect = "set PERFECT=True".to_owned();
    if !ends_to_move.is_empty() {
        make_perfect += &format!(". The ends must lie inside too: set {move_ends}");
    }
    let takes_room = |flaw: &&Flaw| {
        matches!(flaw, Flaw::Outline { .. } | Flaw::OpenLine | Flaw::StrayMark { .. })
    };
    let flaw = shape.flaws.iter().find(takes_room);
    let problem = match error {
        EntryOnPattern(cell) if outside.is_closed(cell) => return not_inside(&entry.source, cell),
        ExitOnPattern(cell) if outside.is_closed(cell) => return not_inside(&exit.source, cell),
        CornerClosed(cell) | CenterClosed(cell) if outside.is_closed(cell) => format!(
            "a board needs its corners and its centre, and cell {cell} is outside the shape; \
             {make_perfect}"
        ),
        NoRoomForLoops => format!("the shape leaves no room for two loops; {make_perfect}"),
        // The flaw is the cause, so its advice replaces the advice to enlarge the maze.
        TooFewCorridors | PatternTooLarge if flaw.is_some() => {
            format!("at {size}, the shape has too little room: {}", flaw?)
        }
        TooFewCorridors => format!(
            "at {size}, the shape has no two cells side by side; enlarge the maze, or thicken the \
             shape"
        ),
        PatternTooLarge => {
            format!("at {size}, the pattern does not fit inside the shape; enlarge the maze")
        }
        CutOff(cell) => format!(
            "at {size}, the pattern cuts cell {cell} off from the rest of the shape; enlarge the \
             maze, or open a way in the pattern"
        ),
        _ => return None,
    };
    Some(InputError::new(problem).failure(name))
}

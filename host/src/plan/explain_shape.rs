//! The core's reasons for refusing a configuration, where its shape is the cause.

use mazegen::GenerateError::{self, *};
use mazegen::MAX_SIDE;

use super::recipe::OwnPattern;
use super::{Grid, Layout, Recipe};
use crate::formats::config::{Config, Value};
use crate::io::{Failure, InputError};

/// Returns `None` if the shape is not the cause.
pub fn explain(recipe: &Recipe, grid: &Grid, error: GenerateError) -> Option<Failure> {
    let name = &recipe.shape.as_ref()?.name;
    let outside = grid.outside.as_ref()?.pattern();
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
    let pattern = if let Some(OwnPattern::Text(_)) = recipe.pattern { "text" } else { "pattern" };
    let make_room = format!("use a shorter {pattern} or a shape with more room in its middle");
    let problem = match error {
        EntryOnPattern(cell) if outside.is_closed(cell) => return not_inside(&entry.source, cell),
        ExitOnPattern(cell) if outside.is_closed(cell) => return not_inside(&exit.source, cell),
        CornerClosed(cell) | CenterClosed(cell) if outside.is_closed(cell) => format!(
            "a board needs its corners and its centre, and cell {cell} is outside the shape; \
             {make_perfect}"
        ),
        NoRoomForLoops => format!("the shape leaves no room for two loops; {make_perfect}"),
        TooFewCorridors => format!(
            "at {size}, the shape has no two cells side by side; {}",
            advice(recipe, grid.size, "thicken the shape")
        ),
        PatternTooLarge => format!(
            "at {size}, the {pattern} does not fit inside the shape; {}",
            advice(recipe, grid.size, &make_room)
        ),
        CutOff(cell) => format!(
            "at {size}, the {pattern} cuts cell {cell} off from the rest of the shape; {}",
            advice(recipe, grid.size, &make_room)
        ),
        _ => return None,
    };
    Some(InputError::new(problem).failure(name))
}

/// `size` is `None` if every size has been tried.
pub fn scrap(recipe: &Recipe, size: Option<(u8, u8)>) -> Failure {
    let cure = "close the gaps in its outline or use a bolder picture";
    let problem = format!(
        "only a scrap of the drawing is left, because its lines are thin and enclose little; {}",
        size.map_or(cure.to_owned(), |size| advice(recipe, size, cure))
    );
    InputError::new(problem).failure(recipe.shape.as_ref().map_or("", |shape| &shape.name))
}

/// Advises a larger size only if the shape has room at that size.
fn advice(recipe: &Recipe, (width, height): (u8, u8), otherwise: &str) -> String {
    let has_room = |&size: &(u8, u8)| {
        let error = recipe.grid(size).map(|grid| {
            Layout::new(recipe, &Grid { moves_pattern: recipe.purpose.grows, ..grid }).err()
        });
        !matches!(error, None | Some(Some(TooFewCorridors | PatternTooLarge | CutOff(_))))
    };
    let sides = width.min(height)..=MAX_SIDE;
    match sides.map(|side| (side.max(width), side.max(height))).find(has_room) {
        Some((width, height)) => format!("enlarge the maze to {width}x{height}, or {otherwise}"),
        None => otherwise.to_owned(),
    }
}

//! The core's reasons for refusing a configuration, in the configuration's terms.

use mazegen::GenerateError::{self, *};
use mazegen::{Cell, MAX_SIDE};

use super::recipe::{Grid, OwnPattern, Recipe};
use super::{Layout, explain_shape};
use crate::formats::Picture;
use crate::formats::config::{Config, PatternChoice, Value};
use crate::formats::pattern_file::PatternFile;
use crate::io::{Failure, InputError, count, quote};

pub fn explain(recipe: &Recipe, grid: &Grid, error: GenerateError) -> Failure {
    explain_shape::explain(recipe, grid, error)
        .or_else(|| explain_by_keys(recipe, grid, error).map(|error| error.failure(&recipe.name())))
        .unwrap_or_else(|| explain_by_pattern(recipe, grid, error))
}

/// Returns `None` if the fault lies in the pattern's cells.
fn explain_by_keys(recipe: &Recipe, grid: &Grid, error: GenerateError) -> Option<InputError> {
    let Config { entry, exit, pattern, .. } = &recipe.config;
    let (width, height) = grid.size;
    if let (TooSmallForBoard | TooSmallForArcade | PatternTooLarge, PatternChoice::Text(text)) =
        (error, pattern)
        && recipe.shape.is_none()
    {
        let advice = match size_that_works(recipe, grid) {
            Some(size) => format!("needs a maze of at least {size}"),
            None => "does not fit around the ends in a maze of any size".to_owned(),
        };
        return Some(text.error(&format!("{} {advice}{}", quote(&text.text), text.comment_hint())));
    }
    let outside = |end: &Value| {
        let (x, y) = (width - 1, height - 1);
        end.must_be(&format!("inside the maze, with x from 0 to {x} and y from 0 to {y}"))
    };
    let covered = |end: &Value, cell| {
        let pattern = match &recipe.pattern {
            Some(OwnPattern::File(name, _)) => &format!("pattern of {name}"),
            Some(OwnPattern::Text(_)) => "text",
            None => "\"42\" pattern",
        };
        end.error(&format!("{cell} is a closed cell of the {pattern}; choose another cell"))
    };
    let too_small = |problem, key| {
        let to =
            size_that_works(recipe, grid).map(|size| format!(" to {size}")).unwrap_or_default();
        InputError::new(format!("{width}x{height} {problem}; enlarge it{to}, or set {key}"))
    };
    Some(match error {
        EntryOutside(_) => outside(&entry.source),
        ExitOutside(_) => outside(&exit.source),
        EntryIsExit(_) => InputError::new("ENTRY and EXIT must differ"),
        TooSmallForBoard => too_small("has no room for two loops", "PERFECT=True"),
        TooSmallForArcade => too_small("is too small for an arcade board", "BOARD=braided"),
        EntryOnPattern(cell) => covered(&entry.source, cell),
        ExitOnPattern(cell) => covered(&exit.source, cell),
        _ => return None,
    })
}

fn explain_by_pattern(recipe: &Recipe, grid: &Grid, error: GenerateError) -> Failure {
    let problem = match error {
        CornerClosed(_) | CenterClosed(_) => {
            format!("{error}; open that cell, or set PERFECT=True")
        }
        NoRoomForLoops => format!("{error}; open some cells, or set PERFECT=True"),
        _ => error.to_string(),
    };
    let Some(OwnPattern::File(name, file)) = &recipe.pattern else {
        return recipe.failure(problem);
    };
    let (width, height) = grid.size;
    let error = match error {
        PatternTooLarge => InputError::new(format!(
            "the picture is {}x{}, larger than the {width}x{height} maze",
            file.picture.width, file.picture.height
        )),
        CutOff(first) => describe_cut_off(file, (width, height), first),
        _ => InputError::new(problem),
    };
    error.failure(name)
}

/// Finds the least enlargement with which the whole configuration is possible.
fn size_that_works(recipe: &Recipe, grid: &Grid) -> Option<String> {
    // Scaling a shape to each of these sizes would take too long.
    if recipe.shape.is_some() {
        return None;
    }
    let (width, height) = grid.size;
    let mut sizes: Vec<_> = (width..=MAX_SIDE)
        .flat_map(|width| (height..=MAX_SIDE).map(move |height| (width, height)))
        .collect();
    sizes.sort_by_key(|(width, height)| width + height);
    let works = |&size: &(u8, u8)| {
        let mut grids =
            (0..recipe.letterings()).map(|lettering| Grid { size, lettering, ..Grid::default() });
        grids.any(|grid| Layout::new(recipe, &grid).is_ok())
    };
    let (width, height) = sizes.into_iter().find(works)?;
    Some(format!("{width}x{height}"))
}

fn describe_cut_off(file: &PatternFile, (width, height): (u8, u8), first: Cell) -> InputError {
    let corner = file.picture.pattern().top_left(width, height);
    let closed = file.picture.closed_cells_at(corner);
    let cut_off: Vec<Cell> =
        Picture::new(width.into(), height.into(), closed).map_or(vec![first], |grid| {
            grid.with_holes_closed()
                .closed_cells()
                .filter(|&cell| !grid.pattern().is_closed(cell))
                .collect()
        });
    let message = |first| {
        format!(
            "the pattern cuts {} off from the rest, from cell {first} on; close them, open a \
             way, or fill the shape with SHAPE_FILE",
            count(cut_off.len(), "cell")
        )
    };
    // A picture that spans the grid can also cut off cells that are not in its file.
    let in_file = |&cell: &Cell| {
        let (x, y) = (cell.x.checked_sub(corner.x)?, cell.y.checked_sub(corner.y)?);
        (x < file.picture.width && y < file.picture.height)
            .then(|| file.error_at(Cell::new(x, y), message(cell)))
    };
    cut_off.iter().find_map(in_file).unwrap_or_else(|| InputError::new(message(first)))
}

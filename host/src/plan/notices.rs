//! Warnings about a plan or a maze that can still be used.

use mazegen::Pattern;

use super::Plan;
use crate::formats::config::PatternChoice;
use crate::io::InputError;
use crate::model::{Seed, Solved};

/// A shape may lose this many cells as scraps without a warning.
const FEW_SCRAPS: usize = 4;

pub fn about_plan(plan: &Plan) -> Vec<String> {
    let Plan { recipe, .. } = plan;
    let warning = |warning: &InputError| warning.warning(&recipe.name());
    let mut notices: Vec<_> = recipe.config.warnings.iter().map(warning).collect();
    let (width, height) = recipe.size();
    if recipe.config.pattern == PatternChoice::FortyTwo && !Pattern::FORTY_TWO.fits(width, height) {
        let (width, height) = (Pattern::FORTY_TWO.width(), Pattern::FORTY_TWO.height());
        notices.push(format!(
            "Error: the maze is too small for the \"42\", which needs {width}x{height}; it is \
             left out"
        ));
    }
    if let Some((name, shape)) = &recipe.shape {
        if shape.may_be_inverted {
            notices.push(format!(
                "Warning: {name}: the drawing covers all four corners, so the maze fills its \
                 blank part; to fill the drawing, add a margin (in text, a line of dots above \
                 and below)"
            ));
        }
        if shape.scraps > FEW_SCRAPS {
            notices.push(format!(
                "Warning: {name}: at {width}x{height}, {} cells are not joined to the rest of \
                 the shape, and are left out; enlarge the maze, or join the parts",
                shape.scraps
            ));
        }
    }
    notices
}

pub fn about_maze(plan: &Plan, solved: &Solved, seed: Seed) -> Vec<String> {
    let ends = [(&plan.config().entry, solved.entry), (&plan.config().exit, solved.exit)];
    let chosen_ends = ends.into_iter().filter(|(end, _)| end.value.fixed_cell().is_none());
    let warnings = chosen_ends.filter_map(|(end, cell)| {
        let (cell, house) = cell.zip(plan.design().house)?;
        let rest = format!(
            "is {cell} with seed {seed}, inside the ghost house; choose a cell, or another seed"
        );
        house.contains(cell).then(|| end.source.error(&rest).warning(&plan.recipe.name()))
    });
    warnings.collect()
}

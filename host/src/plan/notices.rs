//! These lines for stderr are about a plan or a maze that can still be used.

use mazegen::Pattern;

use super::Plan;
use crate::formats::config::PatternChoice;
use crate::io::InputError;
use crate::model::{Seed, Solved};

pub fn about_plan(plan: &Plan) -> Vec<String> {
    let Plan { recipe, .. } = plan;
    let warning = |warning: &InputError| warning.warning(&recipe.name());
    let mut notices: Vec<_> = recipe.config.warnings.iter().map(warning).collect();
    let (width, height) = plan.size();
    if recipe.config.pattern == PatternChoice::FortyTwo && !Pattern::FORTY_TWO.fits(width, height) {
        let (width, height) = (Pattern::FORTY_TWO.width(), Pattern::FORTY_TWO.height());
        notices.push(format!(
            "Error: the maze is too small for the \"42\", which needs {width}x{height}; it is \
             left out"
        ));
    }
    if let Some((name, shape)) = &plan.grid.shape {
        notices.extend(shape.flaws.iter().map(|flaw| format!("Warning: {name}: {flaw}")));
    }
    notices
}

pub fn about_grades(plan: &Plan, cure: &str) -> Option<String> {
    // The sample has a fixed seed, so that a configuration gets the same answer in every run.
    let [easy, hard] = plan.candidates(0.into()).ok()?.steps_if_alike()?;
    Some(format!(
        "Warning: the difficulties hardly differ here: in a sample, the path has {easy} steps when \
         easy and {hard} when hard; they differ most {cure}"
    ))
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

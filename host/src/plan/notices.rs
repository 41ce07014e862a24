//! These lines for stderr are about a plan that can still be used.

use mazegen::Pattern;

use super::Plan;
use crate::formats::config::PatternChoice;
use crate::io::InputError;

pub fn about_plan(plan: &Plan) -> Vec<String> {
    let Plan { recipe, .. } = plan;
    let warning = |warning: &InputError| warning.warning(&recipe.name());
    let mut notices: Vec<_> = recipe.config.warnings.iter().map(warning).collect();
    let (width, height) = plan.grid.size;
    if recipe.config.pattern == PatternChoice::FortyTwo && !Pattern::FORTY_TWO.fits(width, height) {
        let (width, height) = (Pattern::FORTY_TWO.width(), Pattern::FORTY_TWO.height());
        notices.push(format!(
            "Error: the maze is too small for the \"42\", which needs {width}x{height}; it is \
             left out"
        ));
    }
    notices
}

pub fn about_grades(plan: &Plan) -> Option<String> {
    // The sample has a fixed seed, so that a configuration gets the same answer in every run.
    let [easy, hard] = plan.candidates(0.into()).ok()?.steps_if_alike()?;
    Some(format!(
        "Warning: the difficulties hardly differ here: in a sample, the path has {easy} steps when \
         easy and {hard} when hard; they differ most in a larger maze with PERFECT=True and \
         ALGORITHM=backtracker"
    ))
}

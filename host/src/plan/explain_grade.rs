//! The error for a grade that no size gives names the settings that stand in its way.

use itertools::Itertools;
use mazegen::Kind;

use super::Recipe;
use super::worksheet::ALGORITHM;
use crate::formats::config::{EndChoice, Method, PatternChoice};
use crate::io::Failure;
use crate::model::Difficulty;

/// `steps` is the length of the answer at the usual size.
pub fn explain(recipe: &Recipe, grade: Difficulty, steps: usize) -> Failure {
    let (config, range) = (&recipe.config, grade.steps());
    let is_long = steps > *range.end();
    let has_own_ends = [config.entry.value, config.exit.value] != [EndChoice::Border; 2];
    let is_perfect = config.kind == Kind::Perfect;
    let changes = [
        (is_long && matches!(config.pattern, PatternChoice::Text(_)), "shorten PATTERN_TEXT"),
        (is_long && matches!(config.pattern, PatternChoice::File(_)), "use a smaller PATTERN_FILE"),
        (!is_long && !is_perfect, "set PERFECT=True"),
        (is_perfect && config.method != Method::Carved(ALGORITHM), "leave out ALGORITHM"),
        (has_own_ends, "leave out ENTRY and EXIT"),
        (recipe.shape.is_some(), "leave out the shape"),
    ];
    let changes =
        changes.iter().filter(|(helps, _)| *helps).map(|(_, it)| format!("{it}, or ")).join("");
    let (need, other) = if is_long {
        (format!("at most {}", range.end()), "a harder")
    } else {
        (format!("at least {}", range.start()), "an easier")
    };
    Failure::Error(format!(
        "--difficulty {grade} needs an answer of {need} steps, and no such maze was found; \
         {changes}ask for {other} grade"
    ))
}

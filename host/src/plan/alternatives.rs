//! A puzzle that misses its grade at the usual size is tried at other sizes, and with smaller
//! letters. Users store seeds, so these plans and their order must never change.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use mazegen::{MAX_SIDE, Pattern};

use super::{Grid, Layout, Plan, Recipe};
use crate::formats::config::{PatternChoice, Setting};
use crate::model::Difficulty;

/// These are the longer sides that are tried. They are odd, which gives a shape sharp tips.
const SIDES: [u8; 26] = [
    9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31, 33, 35, 37, 41, 45, 49, 53, 59, 65, 71, 79, 89,
    99, 125,
];

/// Returns a list of plans for each way of writing the text. A list starts with the plan whose free
/// cells are nearest in number to those of a plain sheet of the grade.
pub fn plans(recipe: &Arc<Recipe>, grade: Difficulty) -> Vec<Vec<Plan>> {
    let wanted: usize = match grade {
        Difficulty::Easy => 180,
        Difficulty::Medium => 500,
        Difficulty::Hard => 980,
    };
    let mut grids = HashMap::new();
    let plans_with = |lettering| {
        let plan_at = |size| {
            let grid = grids.entry(size).or_insert_with(|| recipe.grid(size)).clone()?;
            let grid = Grid { lettering, moves_pattern: true, ..grid };
            let layout = Layout::new(recipe, &grid).ok()?;
            Some(Plan { recipe: Arc::clone(recipe), grid, layout })
        };
        let plans = sizes(recipe, lettering).into_iter().filter_map(plan_at);
        plans.sorted_by_cached_key(|plan| plan.layout.free_cells().abs_diff(wanted)).collect()
    };
    (0..recipe.letterings()).map(plans_with).collect()
}

fn sizes(recipe: &Recipe, lettering: usize) -> Vec<(u8, u8)> {
    let (config, room) = (&recipe.config, recipe.room_for_pattern(lettering));
    // At another size, a cell that the user has named would no longer be on the border.
    if recipe.has_named_end() {
        return vec![recipe.grown_to(room)];
    }
    let size_with = |longer: u8| match &recipe.shape {
        Some(named) => named.shape.extent_in((longer.min(MAX_SIDE), longer.min(MAX_SIDE))),
        None => (room.0.max(longer - longer / 5), room.1.max(longer)),
    };
    let unless_chosen = |side: &Setting<u8>, cells: u8| {
        if side.source.is_default { cells.min(MAX_SIDE) } else { side.value }
    };
    let sizes = SIDES.map(size_with).map(|(width, height)| {
        (unless_chosen(&config.width, width), unless_chosen(&config.height, height))
    });
    let keeps_42 = |&(width, height): &(u8, u8)| {
        config.pattern != PatternChoice::FortyTwo || Pattern::FORTY_TWO.fits(width, height)
    };
    sizes.into_iter().dedup().filter(keeps_42).collect()
}

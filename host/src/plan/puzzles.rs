//! A sheet's grade must be true, so each puzzle is measured before it is printed. Users store
//! seeds, so a puzzle that is in its range must never change.

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use itertools::iproduct;
use mazegen::Kind;

use super::worksheet::ALGORITHM;
use super::{
    ConfigFile, Options, Plan, Purpose, Recipe, alternatives, explain_grade, explain_shape,
};
use crate::formats::config::{EndChoice, Method, PatternChoice};
use crate::io::Result;
use crate::model::{Difficulty, Seed, Solved};

/// Each size is first tried a few times, so that an unlucky seed does not shrink a name. If that
/// fails, they are tried for longer, because one missing puzzle would spoil a whole set.
const ROUNDS: [Range<u64>; 2] = [0..3, 3..20];
/// A shape with fewer cells than this is no puzzle.
const FEWEST_CELLS: usize = 30;

/// This makes the puzzles of one grade and one shape.
pub struct Puzzles {
    pub asked: Option<Difficulty>,
    /// Every seed is tried with this plan first.
    pub first: Plan,
    alternatives: OnceCell<Vec<Vec<Plan>>>,
}

impl Puzzles {
    /// Makes one for each grade. `None` aims at a medium maze, but accepts any.
    pub fn for_grades(
        file: &ConfigFile,
        options: &Options,
        grades: &[Option<Difficulty>],
    ) -> Result<Vec<Self>> {
        let mut shape = None;
        let for_grade = |&asked: &Option<Difficulty>| {
            let grade = asked.unwrap_or(Difficulty::Medium);
            let purpose = Purpose::worksheet(grade, options.shape.is_some());
            let recipe = Arc::new(Recipe::read(file, options, purpose, shape.take())?);
            shape.clone_from(&recipe.shape);
            let first = Plan::usual(&recipe).or_else(|failure| {
                alternatives::plans(&recipe, grade).into_iter().flatten().next().ok_or(failure)
            })?;
            Ok(Self { asked, first, alternatives: OnceCell::new() })
        };
        grades.iter().map(for_grade).collect()
    }

    /// Returns a puzzle and its plan, whose design has the grade to print.
    pub fn make(&self, seed: Seed) -> Result<(Solved, Plan)> {
        let recipe = &self.first.recipe;
        let grade = self.asked.unwrap_or(Difficulty::Medium);
        let mut puzzle = (self.first.make(seed)?, self.first.clone());
        if is_standard(recipe) {
            return Ok(puzzle);
        }
        let steps = puzzle.0.path.len();
        let has_chosen_size = recipe.has_chosen_size();
        let may_change = !has_chosen_size && (self.asked.is_some() || !recipe.has_named_end());
        let was_scrap = is_scrap(&self.first, &puzzle.0);
        if may_change && (was_scrap || !grade.steps().contains(&steps)) {
            match self.search(seed, grade)? {
                Some(found) => puzzle = found,
                None if was_scrap => return Err(explain_shape::scrap(recipe, None)),
                None if self.asked.is_some() => {
                    return Err(explain_grade::explain(recipe, grade, steps));
                }
                None => {}
            }
        }
        if has_chosen_size || self.asked.is_none() {
            let (solved, plan) = &mut puzzle;
            plan.layout.design.difficulty = Some(Difficulty::of_steps(solved.path.len()));
        }
        Ok(puzzle)
    }

    fn search(&self, seed: Seed, grade: Difficulty) -> Result<Option<(Solved, Plan)>> {
        let lists =
            self.alternatives.get_or_init(|| alternatives::plans(&self.first.recipe, grade));
        let range = grade.steps();
        for (rounds, plans) in iproduct!(ROUNDS, lists) {
            // After a wide miss, a plan with still fewer or still more free cells has no chance.
            let mut hopeful = 0..=usize::MAX;
            for (round, plan) in iproduct!(rounds, plans) {
                let cells = plan.layout.free_cells();
                if !hopeful.contains(&cells) {
                    continue;
                }
                let solved = plan.make(Seed::from(seed.bits() ^ (round << 32)))?;
                let steps = solved.path.len();
                if range.contains(&steps) && !is_scrap(plan, &solved) {
                    return Ok(Some((solved, plan.clone())));
                } else if steps + steps / 5 < *range.start() {
                    hopeful = cells..=*hopeful.end();
                } else if steps - steps / 5 > *range.end() {
                    hopeful = *hopeful.start()..=cells;
                }
            }
        }
        Ok(None)
    }
}

/// A thin shape can leave a few cells, or a single corridor with no choice in it.
fn is_scrap(plan: &Plan, Solved { maze, .. }: &Solved) -> bool {
    let has_fork = maze.cells().any(|cell| maze.exits(cell).count() > 2);
    plan.recipe.shape.is_some() && (plan.layout.free_cells() < FEWEST_CELLS || !has_fork)
}

/// Plain sheets and the built-in shapes are what the grades were measured on.
fn is_standard(recipe: &Recipe) -> bool {
    let config = &recipe.config;
    !recipe.has_chosen_size()
        && [config.entry.value, config.exit.value] == [EndChoice::Border; 2]
        && (config.kind, config.method) == (Kind::Perfect, Method::Carved(ALGORITHM))
        && config.pattern == PatternChoice::None
        && config.shape.is_none()
}

//! A configuration is resolved once into a [`Plan`], which then makes a maze from any seed.

mod alternatives;
mod difficulty;
mod ends;
mod explain;
mod explain_grade;
mod explain_shape;
mod layout;
mod notices;
mod purpose;
mod puzzles;
mod recipe;
mod stepping;
mod worksheet;

use std::sync::Arc;

use difficulty::Candidates;
use explain::explain;
use layout::Layout;
use mazegen::GenerateError::{CutOff, PatternTooLarge};
use mazegen::{House, Maze, Scratch};
pub use purpose::Purpose;
pub use puzzles::Puzzles;
pub use recipe::{ConfigFile, Options};
use recipe::{Grid, Recipe};

use crate::formats::config::Config;
use crate::io::{Input, Result};
use crate::model::{Design, Replay, Seed, Solved};

/// A shape grows by these steps, which keep the proportions of a page. Stored seeds depend on them.
const GROWTH: (u8, u8) = (4, 5);

#[derive(Clone)]
pub struct Plan {
    recipe: Arc<Recipe>,
    grid: Grid,
    layout: Layout,
}

impl Plan {
    /// Reads the files that the configuration names, and reports the first thing that is wrong.
    pub fn new(file: &ConfigFile, options: &Options, purpose: Purpose) -> Result<Self> {
        Self::usual(&Arc::new(Recipe::read(file, options, purpose, None)?))
    }

    /// Uses the configuration's size. Sides that may grow do so until the pattern fits.
    fn usual(recipe: &Arc<Recipe>) -> Result<Self> {
        let mut size = recipe.grown_to(recipe.room_for_pattern(0));
        loop {
            let grid = recipe.grid(size).ok_or_else(|| explain_shape::scrap(recipe, Some(size)))?;
            let error = match Layout::new(recipe, &grid) {
                Ok(layout) => return Ok(Self { recipe: Arc::clone(recipe), grid, layout }),
                Err(error) => error,
            };
            let lacks_room = recipe.shape.is_some() && matches!(error, PatternTooLarge | CutOff(_));
            size = recipe.grown_to((size.0 + GROWTH.0, size.1 + GROWTH.1));
            if !lacks_room || size == grid.size {
                return Err(explain(recipe, &grid, error));
            }
        }
    }

    pub fn config(&self) -> &Config {
        &self.recipe.config
    }

    pub fn design(&self) -> &Design {
        &self.layout.design
    }

    /// Lists the files that were read, which no output may overwrite.
    pub fn inputs(&self) -> Vec<Input> {
        let pictures = self.config().picture_paths().cloned().map(Input::File);
        self.recipe.file.iter().cloned().chain(pictures).collect()
    }

    /// Returns the lines for stderr that are about the plan itself.
    pub fn notices(&self) -> Vec<String> {
        notices::about_plan(self)
    }

    /// Warns if the grades would hardly differ at the size of this plan.
    pub fn grade_warning(&self) -> Option<String> {
        notices::about_grades(self)
    }

    pub fn make(&self, seed: Seed) -> Result<Solved> {
        self.make_candidate(self.candidate_for(seed)?, self.design().house)
    }

    /// Makes the walls of a seed's maze again, and records each step.
    pub fn replay(&self, seed: Seed) -> Result<Replay> {
        let mut replay = Replay { start: Maze::new(), steps: Vec::new() };
        self.make_walls(self.candidate_for(seed)?, Some(&mut replay)).map(|_| replay)
    }

    /// Returns the seed that the walls and the ends come from. A difficulty picks one of many.
    fn candidate_for(&self, seed: Seed) -> Result<Seed> {
        let Some(wanted) = self.recipe.purpose.difficulty else { return Ok(seed) };
        Ok(self.candidates(seed)?.pick(wanted))
    }

    fn candidates(&self, seed: Seed) -> Result<Candidates> {
        // The ranking lets an end lie in the ghost house, so that a stored seed keeps its walls.
        Candidates::new(seed, self.recipe.purpose.grading, |seed| self.make_candidate(seed, None))
    }

    fn make_candidate(&self, seed: Seed, avoided: Option<House>) -> Result<Solved> {
        let maze = self.make_walls(seed, None)?;
        let ends = (self.recipe.purpose.choose_ends)(&maze, &self.layout, seed, avoided);
        let (entry, exit) = ends.ok_or_else(|| {
            self.recipe.failure(
                "the pattern leaves no room on the border for an end; use farthest, or make \
                 it a SHAPE_FILE",
            )
        })?;
        let path = (maze.solve(entry, exit, &mut Scratch::new()))
            .map_err(|error| self.recipe.failure(error))?
            .collect();
        Ok(Solved { maze, entry: Some(entry), exit: Some(exit), path })
    }

    fn make_walls(&self, seed: Seed, replay: Option<&mut Replay>) -> Result<Maze> {
        stepping::generate(self.config().method, &self.layout, seed, replay)
            .map_err(|error| explain(&self.recipe, &self.grid, error))
    }
}

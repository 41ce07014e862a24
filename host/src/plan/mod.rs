//! A configuration is resolved once into a [`Plan`], which then makes a maze from any seed.

mod difficulty;
mod ends;
mod explain;
mod explain_shape;
mod layout;
mod notices;
mod recipe;
mod stepping;
mod worksheet;

use difficulty::Candidates;
use explain::explain;
use layout::Layout;
use mazegen::GenerateError::{TooSmallForArcade, TooSmallForBoard};
use mazegen::{Maze, Scratch};
use recipe::Recipe;
pub use recipe::{ConfigFile, Options};

use crate::formats::config::Config;
use crate::io::{Input, Result};
use crate::model::{Design, Replay, Seed, Solved};

pub struct Plan {
    recipe: Recipe,
    layout: Layout,
}

impl Plan {
    /// Reads the files that the configuration names, and reports the first thing that is wrong.
    pub fn new(file: &ConfigFile, options: &Options) -> Result<Self> {
        let mut recipe = Recipe::new(file, options)?;
        let size = recipe.size();
        // The configuration's own faults come before those of its pattern and its shape.
        recipe.pattern = match (Layout::new(&recipe, size).err(), recipe.read_pattern()) {
            (None, pattern) => pattern?,
            // This fault is reported below, because the size to advise depends on the pattern.
            (Some(TooSmallForBoard | TooSmallForArcade), Ok(pattern)) => pattern,
            (Some(error), _) => return Err(explain(&recipe, error)),
        };
        if recipe.is_worksheet() {
            worksheet::fit_size_and_shape(&mut recipe)?;
        } else {
            recipe.shape = recipe.read_shape()?;
        }
        let layout =
            Layout::new(&recipe, recipe.size()).map_err(|error| explain(&recipe, error))?;
        Ok(Self { recipe, layout })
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

    /// Returns the lines for stderr that are about one of its mazes.
    pub fn warnings(&self, solved: &Solved, seed: Seed) -> Vec<String> {
        notices::about_maze(self, solved, seed)
    }

    pub fn make(&self, seed: Seed) -> Result<Solved> {
        self.make_candidate(self.candidate_for(seed)?)
    }

    /// Makes the walls of a seed's maze again, and records each step.
    pub fn replay(&self, seed: Seed) -> Result<Replay> {
        let mut replay = Replay { start: Maze::new(), steps: Vec::new() };
        self.make_walls(self.candidate_for(seed)?, Some(&mut replay)).map(|_| replay)
    }

    /// Returns the seed that the walls and the ends come from. A difficulty picks one of many.
    fn candidate_for(&self, seed: Seed) -> Result<Seed> {
        let Some(wanted) = self.recipe.options.difficulty else { return Ok(seed) };
        Ok(self.candidates(seed)?.pick(wanted))
    }

    fn candidates(&self, seed: Seed) -> Result<Candidates> {
        let grading =
            if self.recipe.is_worksheet() { &worksheet::GRADING } else { &difficulty::GRADING };
        Candidates::new(seed, grading, |seed| self.make_candidate(seed))
    }

    fn make_candidate(&self, seed: Seed) -> Result<Solved> {
        let maze = self.make_walls(seed, None)?;
        let ends = if self.recipe.is_worksheet() {
            worksheet::choose_ends(&maze, &self.layout, seed)
        } else {
            ends::choose(&maze, self.design(), self.layout.ends, seed)
        };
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
            .map_err(|error| explain(&self.recipe, error))
    }
}

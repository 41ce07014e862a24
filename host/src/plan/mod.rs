//! From a configuration and a seed to a solved maze.

mod difficulty;
mod ends;
mod explain;
mod explain_shape;
mod layout;
mod notices;
mod recipe;
mod stepping;

use layout::Plan;
use mazegen::{Maze, Scratch};

use crate::formats::config::{Config, Method};
use crate::formats::pattern_file::PatternFile;
use crate::formats::pattern_text::Lettering;
use crate::formats::shape_file::Shape;
use crate::io::{Input, InputError, Result};
use crate::model::{Design, Difficulty, Replay, Seed, Solved};

pub struct Generation {
    pub config: Config,
    /// `None` if all keys come from `--set`.
    file: Option<Input>,
    own_pattern: Option<OwnPattern>,
    shape: Option<Shape>,
    difficulty: Option<Difficulty>,
}

/// A pattern that the configuration describes.
enum OwnPattern {
    File(Input, PatternFile),
    Text(Lettering),
}

impl Generation {
    pub fn with_difficulty(self, difficulty: Option<Difficulty>) -> Self {
        Self { difficulty, ..self }
    }

    pub fn inputs(&self) -> Vec<Input> {
        let pattern = match &self.own_pattern {
            Some(OwnPattern::File(input, _)) => Some(input),
            _ => None,
        };
        let shape = self.config.shape.as_ref().map(|given| Input::File(given.value.clone()));
        self.file.iter().chain(pattern).cloned().chain(shape).collect()
    }

    pub fn method_name(&self) -> String {
        let method = match self.config.method {
            Method::Carved(algorithm) => algorithm.name(),
            Method::Arcade => "arcade",
        };
        self.difficulty.map_or(method.to_owned(), |level| format!("{method}, {}", level.name()))
    }

    pub fn design(&self) -> Result<Design> {
        Ok(self.plan()?.design)
    }

    pub fn make(&self, seed: Seed) -> Result<Solved> {
        let plan = self.plan()?;
        self.solve(&plan, self.pick(&plan, seed)?)
    }

    pub fn replay(&self, seed: Seed) -> Result<Replay> {
        let plan = self.plan()?;
        let mut replay = Replay { start: Maze::new(), steps: Vec::new() };
        self.generate(&plan, self.pick(&plan, seed)?, Some(&mut replay)).map(|_| replay)
    }

    /// The seed that the walls and the ends come from.
    fn pick(&self, plan: &Plan<'_>, seed: Seed) -> Result<Seed> {
        match self.difficulty {
            Some(wanted) => difficulty::pick(wanted, seed, |seed| self.solve(plan, seed)),
            None => Ok(seed),
        }
    }

    fn solve(&self, plan: &Plan<'_>, seed: Seed) -> Result<Solved> {
        let failure = |problem: String| InputError::new(problem).failure(&self.name());
        let maze = self.generate(plan, seed, None)?;
        let choices = [self.config.entry.value, self.config.exit.value];
        let (entry, exit) = ends::choose(&maze, &plan.design, choices, seed).ok_or_else(|| {
            failure("the pattern leaves no room on the border for an end; use farthest, or make it a SHAPE_FILE".to_owned())
        })?;
        let path = maze
            .solve(entry, exit, &mut Scratch::new())
            .map_err(|error| failure(error.to_string()))?
            .collect();
        Ok(Solved { maze, entry: Some(entry), exit: Some(exit), path })
    }

    fn generate(&self, plan: &Plan<'_>, seed: Seed, replay: Option<&mut Replay>) -> Result<Maze> {
        let made = match self.config.method {
            Method::Carved(algorithm) => stepping::carve(algorithm, plan.settings(), seed, replay),
            Method::Arcade => stepping::build(plan.arcade(), seed, replay),
        };
        made.map_err(|error| self.explain(error))
    }

    fn plan(&self) -> Result<Plan<'_>> {
        self.plan_for(self.size()).map_err(|error| self.explain(error))
    }

    fn size(&self) -> (u8, u8) {
        (self.config.width.value, self.config.height.value)
    }

    fn name(&self) -> String {
        name_of(self.file.as_ref())
    }
}

fn name_of(file: Option<&Input>) -> String {
    file.map_or("--set".to_owned(), Input::name)
}

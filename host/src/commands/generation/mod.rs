//! From a configuration and a seed to a solved maze.

mod difficulty;
mod ends;
mod explain;
mod plan;
mod stepping;

use std::path::PathBuf;

use mazegen::{Cell, GenerateError, Maze, Pattern, Scratch};
use plan::Plan;

use crate::formats::config::{Config, EndChoice, Given, Method, Overrides, PatternChoice, Seed};
use crate::formats::design::{Design, Difficulty};
use crate::formats::maze_file::{MazeFile, Solved};
use crate::formats::pattern_file::PatternFile;
use crate::formats::pattern_text::Lettering;
use crate::formats::raster;
use crate::formats::shape_file::Shape;
use crate::io::text::decode;
use crate::io::{Failure, Input, InputError, Result, show_path};
use crate::render::Replay;

/// A shape may lose this many cells as scraps without a warning.
const FEW_SCRAPS: usize = 4;

pub struct Generation {
    pub config: Config,
    /// `None` if `--set` says all.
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
    /// Reports the first thing that is wrong with the configuration or its pattern.
    pub fn read(file: Option<Input>, overrides: Overrides) -> Result<Self> {
        let config = read_config(file.as_ref(), overrides)?;
        let mut generation =
            Self { config, file, own_pattern: None, shape: None, difficulty: None };
        // The configuration's own faults come before the pattern's.
        let own_fault = generation.plan_for(generation.size()).err();
        match (own_fault, generation.read_pattern()) {
            // To advise a size, the pattern must be known.
            (
                None | Some(GenerateError::TooSmallForBoard | GenerateError::TooSmallForArcade),
                Ok(pattern),
            ) => generation.own_pattern = pattern,
            (Some(error), _) => return Err(generation.explain(error)),
            (None, Err(failure)) => return Err(failure),
        }
        let parse = |bytes: &[u8]| Shape::parse(bytes, generation.size());
        let shape = generation.config.shape.as_ref().map(|given| read_picture(given, parse));
        generation.shape = shape.transpose()?;
        generation.plan()?;
        Ok(generation)
    }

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

    /// Whole lines for stderr.
    pub fn notices(&self) -> Vec<String> {
        let warning = |warning: &InputError| format!("Warning: {}", warning.in_file(&self.name()));
        let mut notices: Vec<_> = self.config.warnings.iter().map(warning).collect();
        let (width, height) = self.size();
        if self.config.pattern == PatternChoice::FortyTwo && !Pattern::FORTY_TWO.fits(width, height)
        {
            let (width, height) = (Pattern::FORTY_TWO.width(), Pattern::FORTY_TWO.height());
            notices.push(format!(
                "Error: the maze is too small for the \"42\", which needs {width}x{height}; \
                 it is left out"
            ));
        }
        if let (Some(shape), Some(given)) = (&self.shape, &self.config.shape)
            && shape.scraps > FEW_SCRAPS
        {
            notices.push(format!(
                "Warning: {}: at {width}x{height}, {} cells are not joined to the rest of the shape, \
                 and are left out; enlarge the maze, or join the parts",
                show_path(&given.value), shape.scraps
            ));
        }
        notices
    }

    /// Whole lines for stderr, about one maze.
    pub fn warnings(&self, solved: &Solved, seed: Seed) -> Vec<String> {
        let house = self.plan().ok().and_then(|plan| plan.design.house);
        let in_house = |(end, cell): (&Given<EndChoice>, Option<Cell>)| {
            let cell = cell.filter(|_| end.value.fixed_cell().is_none())?;
            house?.contains(cell).then(|| {
                let rest = format!("is {cell} with seed {seed}, inside the ghost house; choose a cell, or another seed");
                format!("Warning: {}", end.source.error(&rest).in_file(&self.name()))
            })
        };
        [(&self.config.entry, solved.entry), (&self.config.exit, solved.exit)]
            .into_iter()
            .filter_map(in_house)
            .collect()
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

    fn read_pattern(&self) -> Result<Option<OwnPattern>> {
        Ok(Some(match &self.config.pattern {
            PatternChoice::File(given) => OwnPattern::File(
                Input::File(given.value.clone()),
                read_picture(given, PatternFile::parse)?,
            ),
            PatternChoice::Text(value) => {
                OwnPattern::Text(Lettering::new(&value.text).map_err(|problem| {
                    value.error(&(problem + value.comment_hint())).failure(&self.name())
                })?)
            }
            PatternChoice::None | PatternChoice::FortyTwo => return Ok(None),
        }))
    }

    fn size(&self) -> (u8, u8) {
        (self.config.width.value, self.config.height.value)
    }

    fn name(&self) -> String {
        name_of(self.file.as_ref())
    }
}

fn read_config(file: Option<&Input>, overrides: Overrides) -> Result<Config> {
    let name = name_of(file);
    let bytes = file.map(Input::read_bytes).transpose().map_err(|error| error.failure(&name))?;
    let text = bytes.as_deref().map(decode).transpose();
    text.and_then(|text| Config::parse(text.as_deref(), overrides)).map_err(|error| {
        let is_maze = bytes.is_some_and(|bytes| MazeFile::parse(&bytes).is_ok());
        let hint = if is_maze { "; if this is a maze file, use --show or --check" } else { "" };
        Failure::Error(error.in_file(&name) + hint)
    })
}

fn read_picture<T>(
    given: &Given<PathBuf>,
    parse: impl FnOnce(&[u8]) -> std::result::Result<T, InputError>,
) -> Result<T> {
    raster::read_bytes(&given.value).and_then(|bytes| parse(&bytes)).map_err(|error| {
        Failure::Error(error.in_file(&show_path(&given.value)) + given.source.comment_hint())
    })
}

fn name_of(file: Option<&Input>) -> String {
    file.map_or("--set".to_owned(), Input::name)
}

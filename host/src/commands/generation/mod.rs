//! From a configuration and a seed to a solved maze.

mod ends;
mod explain;
mod plan;
mod stepping;

use mazegen::{Cell, GenerateError, Maze, Pattern, Scratch};
use plan::Plan;

use crate::formats::config::{Config, EndChoice, Given, Method, Overrides, PatternChoice, Seed};
use crate::formats::maze_file::{MazeFile, Solved};
use crate::formats::pattern_file::PatternFile;
use crate::formats::pattern_text::Lettering;
use crate::io::text::decode;
use crate::io::{Failure, Input, InputError, Result};
use crate::render::Replay;

pub struct Generation {
    pub config: Config,
    /// `None` if `--set` says all.
    file: Option<Input>,
    own_pattern: Option<OwnPattern>,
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
        let mut generation = Self { config, file, own_pattern: None };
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
        generation.plan()?;
        Ok(generation)
    }

    pub fn inputs(&self) -> Vec<Input> {
        let pattern = match &self.own_pattern {
            Some(OwnPattern::File(input, _)) => Some(input),
            _ => None,
        };
        self.file.iter().chain(pattern).cloned().collect()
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
        notices
    }

    /// Whole lines for stderr, about one maze.
    pub fn warnings(&self, solved: &Solved, seed: Seed) -> Vec<String> {
        let house = self.plan().ok().and_then(|plan| plan.house());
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

    pub fn method_name(&self) -> &'static str {
        match self.config.method {
            Method::Carved(algorithm) => algorithm.name(),
            Method::Arcade => "arcade",
        }
    }

    pub fn make(&self, seed: Seed) -> Result<Solved> {
        let maze = self.generate(seed, None)?;
        let (entry, exit) =
            ends::choose(&maze, [self.config.entry.value, self.config.exit.value], seed);
        let mut scratch = Scratch::new();
        let path = maze
            .solve(entry, exit, &mut scratch)
            .map_err(|error| Failure::Error(format!("{}: {error}", self.name())))?
            .collect();
        Ok(Solved { maze, entry: Some(entry), exit: Some(exit), path })
    }

    pub fn replay(&self, seed: Seed) -> Result<Replay> {
        let mut replay = Replay { start: Maze::new(), steps: Vec::new() };
        self.generate(seed, Some(&mut replay)).map(|_| replay)
    }

    fn generate(&self, seed: Seed, replay: Option<&mut Replay>) -> Result<Maze> {
        let plan = self.plan()?;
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
            PatternChoice::File(given) => {
                let input = Input::File(given.value.clone());
                let file = input.read_text().and_then(|text| PatternFile::parse(&text));
                let file = file.map_err(|error| {
                    Failure::Error(error.in_file(&input.name()) + given.source.comment_hint())
                })?;
                OwnPattern::File(input, file)
            }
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

fn name_of(file: Option<&Input>) -> String {
    file.map_or("--set".to_owned(), Input::name)
}

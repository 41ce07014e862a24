//! From a configuration and a seed to a solved maze.

mod ends;
mod explain;
mod stepping;

use mazegen::{Arcade, Cell, GenerateError, Kind, Maze, Pattern, Scratch, Settings};

use crate::formats::config::{Config, Method, Overrides, PatternChoice, Seed};
use crate::formats::maze_file::Solved;
use crate::formats::pattern_file::PatternFile;
use crate::formats::{Picture, pattern_text};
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
    /// With the cell for its top left.
    Text(Picture, Cell),
}

impl Generation {
    /// Reports the first thing that is wrong with the configuration or its pattern.
    pub fn read(file: Option<Input>, overrides: Overrides) -> Result<Self> {
        let text = file.as_ref().map(Input::read_text).transpose();
        let config = text.and_then(|text| Config::parse(text.as_deref(), overrides));
        let config = config.map_err(|error| error.failure(&name_of(file.as_ref())))?;
        let mut generation = Self { config, file, own_pattern: None };
        // The configuration's own faults come before the pattern's.
        generation.check()?;
        generation.own_pattern = generation.read_pattern()?;
        if generation.own_pattern.is_some() {
            generation.check()?;
        }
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
        if self.config.pattern == PatternChoice::FortyTwo && self.pattern().is_none() {
            let (width, height) = (Pattern::FORTY_TWO.width(), Pattern::FORTY_TWO.height());
            notices.push(format!(
                "Error: the maze is too small for the \"42\", which needs {width}x{height}; \
                 it is left out"
            ));
        }
        notices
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
        let made = match self.config.method {
            Method::Carved(algorithm) => stepping::carve(algorithm, self.settings(), seed, replay),
            Method::Arcade => stepping::build(self.arcade(), seed, replay),
        };
        made.map_err(|error| self.explain(error))
    }

    fn check(&self) -> Result<()> {
        let checked = match self.config.method {
            Method::Carved(_) => self.settings().check(&mut Scratch::new()),
            Method::Arcade => self.arcade().check(&mut Scratch::new()),
        };
        checked.map_err(|error| self.explain(error))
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
                let placed = pattern_text::place(
                    &value.text,
                    self.size(),
                    self.config.kind != Kind::Perfect,
                );
                let (picture, top_left) = placed.map_err(|problem| {
                    value.error(&(problem + value.comment_hint())).failure(&self.name())
                })?;
                OwnPattern::Text(picture, top_left)
            }
            PatternChoice::None | PatternChoice::FortyTwo => return Ok(None),
        }))
    }

    fn settings(&self) -> Settings<'_> {
        let Config { width, height, entry, exit, kind, .. } = &self.config;
        let settings = Settings::new(width.value, height.value).with_kind(*kind);
        let settings = entry.value.fixed_cell().map_or(settings, |cell| settings.with_entry(cell));
        let settings = exit.value.fixed_cell().map_or(settings, |cell| settings.with_exit(cell));
        self.pattern().map_or(settings, |pattern| settings.with_pattern(pattern))
    }

    /// A pattern takes the house's place, and the board is mirrored if the pattern is.
    fn arcade(&self) -> Arcade<'_> {
        let Config { width, height, entry, exit, .. } = &self.config;
        let plain = Arcade::new(width.value, height.value);
        let plain = entry.value.fixed_cell().map_or(plain, |cell| plain.with_entry(cell));
        let plain = exit.value.fixed_cell().map_or(plain, |cell| plain.with_exit(cell));
        let Some(pattern) = self.pattern() else { return plain };
        let mirrored = plain.with_house(false).with_pattern(pattern);
        mirrored.with_mirror(!matches!(
            mirrored.check(&mut Scratch::new()),
            Err(GenerateError::PatternNotMirrored(_))
        ))
    }

    fn pattern(&self) -> Option<Pattern<'_>> {
        match &self.own_pattern {
            Some(OwnPattern::File(_, file)) => Some(file.picture.pattern()),
            Some(OwnPattern::Text(picture, top_left)) => Some(picture.pattern().at(*top_left)),
            None if self.config.pattern == PatternChoice::FortyTwo => {
                Pattern::forty_two_in(self.size().0, self.size().1)
            }
            None => None,
        }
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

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
    shape: Option<Shape>,
}

/// A pattern that the configuration describes.
enum Shape {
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
        let mut generation = Self { config, file, shape: None };
        // The configuration's own faults come before the pattern's.
        generation.check()?;
        generation.shape = generation.read_shape()?;
        if generation.shape.is_some() {
            generation.check()?;
        }
        Ok(generation)
    }

    pub fn inputs(&self) -> Vec<Input> {
        let pattern = match &self.shape {
            Some(Shape::File(input, _)) => Some(input),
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
        let (scratch, (width, height)) = (&mut Scratch::new(), self.size());
        let fixed = [&self.config.entry, &self.config.exit].map(|end| end.value.fixed_cell());
        let checked = match (self.config.method, fixed) {
            (Method::Carved(_), [Some(entry), Some(exit)]) => {
                self.settings().with_ends(entry, exit).check(scratch)
            }
            (Method::Carved(_), _) => self.settings().check(scratch),
            (Method::Arcade, [Some(entry), Some(exit)]) => {
                self.arcade().with_ends(entry, exit).check(scratch)
            }
            (Method::Arcade, _) => self.arcade().check(scratch),
        };
        checked.map_err(|error| self.explain(error))?;

        // The core checks ends only in pairs, so one fixed end is paired with any corridor.
        if let [Some(end), None] | [None, Some(end)] = fixed {
            let others = (0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y)));
            let mut results =
                others.map(|other| self.settings().with_ends(end, other).check(scratch));
            match results.find(|result| {
                !matches!(
                    result,
                    Err(GenerateError::EntryIsExit(_) | GenerateError::ExitOnPattern(_))
                )
            }) {
                Some(Err(GenerateError::EntryOutside(_))) if fixed[0].is_none() => {
                    return Err(self.explain(GenerateError::ExitOutside(end)));
                }
                Some(Err(GenerateError::EntryOnPattern(_))) if fixed[0].is_none() => {
                    return Err(self.explain(GenerateError::ExitOnPattern(end)));
                }
                Some(Err(error)) => return Err(self.explain(error)),
                _ => {}
            }
        }
        Ok(())
    }

    fn read_shape(&self) -> Result<Option<Shape>> {
        Ok(Some(match &self.config.pattern {
            PatternChoice::File(given) => {
                let input = Input::File(given.value.clone());
                let file = input.read_text().and_then(|text| PatternFile::parse(&text));
                let file = file.map_err(|error| {
                    Failure::Error(error.in_file(&input.name()) + given.source.comment_hint())
                })?;
                Shape::File(input, file)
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
                Shape::Text(picture, top_left)
            }
            PatternChoice::None | PatternChoice::FortyTwo => return Ok(None),
        }))
    }

    fn settings(&self) -> Settings<'_> {
        let settings = Settings::new(self.size().0, self.size().1).with_kind(self.config.kind);
        self.pattern().map_or(settings, |pattern| settings.with_pattern(pattern))
    }

    /// A pattern takes the house's place, and the board is mirrored if the pattern is.
    fn arcade(&self) -> Arcade<'_> {
        let plain = Arcade::new(self.size().0, self.size().1);
        let Some(pattern) = self.pattern() else { return plain };
        let mirrored = plain.with_house(false).with_pattern(pattern);
        mirrored.with_mirror(!matches!(
            mirrored.check(&mut Scratch::new()),
            Err(GenerateError::PatternNotMirrored(_))
        ))
    }

    fn pattern(&self) -> Option<Pattern<'_>> {
        match &self.shape {
            Some(Shape::File(_, file)) => Some(file.picture.pattern()),
            Some(Shape::Text(picture, top_left)) => Some(picture.pattern().at(*top_left)),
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

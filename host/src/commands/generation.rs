//! A configuration that the core has accepted, and the words for one that it has not.

use std::path::{Path, PathBuf};

use mazegen::{Cell, Event, GenerateError, MAX_SIDE, Pattern, Scratch, Settings, SizeError};

use crate::config::{Config, Given, Overrides, PatternChoice};
use crate::failure::{Failure, Result};
use crate::pattern_file::PatternFile;
use crate::scene::Solved;
use crate::seed::Seed;
use crate::text;
use crate::words::show_path;

pub struct Recipe {
    pub config: Config,
    path: PathBuf,
    picture: Option<PatternFile>,
}

impl Recipe {
    pub fn read(path: &Path, overrides: Overrides) -> Result<Self> {
        let config = text::read(path).and_then(|text| Config::parse(&text, overrides));
        let config = config.map_err(|error| Failure::Error(error.in_file(path)))?;
        let mut recipe = Self { config, path: path.to_owned(), picture: None };

        if let PatternChoice::File(file) = &recipe.config.pattern {
            // The configuration's own faults come before the pattern file's.
            recipe.settings().check(&mut Scratch::new()).map_err(|error| recipe.explain(error))?;
            let picture = text::read(&file.value).and_then(|text| PatternFile::parse(&text));
            let failure = |error: text::InputError| {
                Failure::Error(error.in_file(&file.value) + file.source.comment_hint())
            };
            recipe.picture = Some(picture.map_err(failure)?);
        }
        Ok(recipe)
    }

    pub fn inputs(&self) -> Vec<&Path> {
        [self.path.as_path()].into_iter().chain(self.pattern_path()).collect()
    }

    /// Whole lines for stderr, to be shown once the maze is written.
    pub fn notices(&self) -> Vec<String> {
        let warning = |warning| format!("Warning: {}: {warning}", show_path(&self.path));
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

    pub fn make(&self, seed: Seed, watch: impl FnMut(Event)) -> Result<Solved> {
        let maze = self.config.algorithm.generate(self.settings(), seed.bits(), watch);
        let maze = maze.map_err(|error| self.explain(error))?;
        let (entry, exit) = (self.config.entry.value, self.config.exit.value);
        let path = maze
            .solve(entry, exit, &mut Scratch::new())
            .map_err(|error| Failure::in_file(&self.path, error))?
            .collect();
        Ok(Solved { maze, entry: Some(entry), exit: Some(exit), path })
    }

    fn settings(&self) -> Settings<'_> {
        let Config { width, height, entry, exit, kind, .. } = &self.config;
        let settings = Settings::new(width.value, height.value)
            .with_kind(*kind)
            .with_ends(entry.value, exit.value);
        self.pattern().map_or(settings, |pattern| settings.with_pattern(pattern))
    }

    fn pattern(&self) -> Option<Pattern<'_>> {
        let Config { width, height, pattern, .. } = &self.config;
        match pattern {
            PatternChoice::FortyTwo => {
                Some(Pattern::FORTY_TWO).filter(|pattern| pattern.fits(width.value, height.value))
            }
            _ => self.picture.as_ref().map(PatternFile::pattern),
        }
    }

    fn pattern_path(&self) -> Option<&Path> {
        match &self.config.pattern {
            PatternChoice::File(file) => Some(&file.value),
            _ => None,
        }
    }

    fn explain(&self, error: GenerateError) -> Failure {
        let Config { width, height, entry, exit, .. } = &self.config;
        let size = format!("{}x{}", width.value, height.value);
        let in_config = |message: String| Failure::in_file(&self.path, message);
        let in_pattern =
            |message: String| Failure::in_file(self.pattern_path().unwrap_or(&self.path), message);
        let bad_side =
            |side: &Given<u8>| in_config(side.source.must_be(&format!("from 1 to {MAX_SIDE}")));
        let outside = |end: &Given<Cell>| {
            let (right, bottom) = (width.value - 1, height.value - 1);
            in_config(end.source.must_be(&format!(
                "inside the maze, with x from 0 to {right} and y from 0 to {bottom}"
            )))
        };
        let covered = |end: &Given<Cell>| {
            let pattern = self.pattern_path().map_or("\"42\" pattern".to_owned(), |path| {
                format!("pattern of {}", show_path(path))
            });
            in_config(format!(
                "{} {} is a closed cell of the {pattern}; choose another cell",
                end.source.key, end.value
            ))
        };
        match error {
            GenerateError::Size(SizeError::Width) => bad_side(width),
            GenerateError::Size(SizeError::Height) => bad_side(height),
            GenerateError::EntryOutside(_) => outside(entry),
            GenerateError::ExitOutside(_) => outside(exit),
            GenerateError::EntryIsExit(_) => in_config("ENTRY and EXIT must differ".to_owned()),
            GenerateError::TooSmallForBoard => in_config(format!(
                "{size} has no room for two loops: {error}; enlarge it, or set PERFECT=True"
            )),
            GenerateError::EntryOnPattern(_) => covered(entry),
            GenerateError::ExitOnPattern(_) => covered(exit),
            GenerateError::PatternTooLarge => {
                let (columns, rows) =
                    self.pattern().map_or((0, 0), |pattern| (pattern.width(), pattern.height()));
                in_pattern(format!("the picture is {columns}x{rows}, larger than the {size} maze"))
            }
            GenerateError::CornerClosed(_) | GenerateError::CenterClosed(_) => {
                in_pattern(format!("{error}; open that cell, or set PERFECT=True"))
            }
            GenerateError::NoRoomForLoops => {
                in_pattern(format!("{error}; open some cells, or set PERFECT=True"))
            }
            GenerateError::CutOff(_) => {
                in_pattern(format!("{error}; close that cell, or open a way to it"))
            }
            _ => in_pattern(error.to_string()),
        }
    }
}

//! Reading a configuration, and the pattern and the shape that it names.

use std::fmt::Display;
use std::path::PathBuf;

use crate::formats::built_in_shape::BuiltInShape;
use crate::formats::config::{Config, Overrides, PatternChoice, Setting};
use crate::formats::maze_file::MazeFile;
use crate::formats::pattern_file::PatternFile;
use crate::formats::pattern_text::Lettering;
use crate::formats::raster::MAX_PNG_BYTES;
use crate::formats::shape_file::Shape;
use crate::io::text::decode;
use crate::io::{Failure, Input, InputError, Result, show_path};
use crate::model::Difficulty;

/// The bytes are kept for any number of plans, because stdin can be read only once.
#[derive(Default)]
pub struct ConfigFile {
    /// This is `None` if the command line gives every key.
    pub input: Option<Input>,
    bytes: Option<Vec<u8>>,
}

impl ConfigFile {
    pub fn read(input: Option<Input>) -> Result<Self> {
        let read = |input: &Input| input.read_bytes().map_err(|error| error.failure(&input.name()));
        Ok(Self { bytes: input.as_ref().map(read).transpose()?, input })
    }
}

/// What the command line adds to a configuration.
#[derive(Clone, Default)]
pub struct Options {
    pub overrides: Overrides,
    pub difficulty: Option<Difficulty>,
    /// This takes the place of a `SHAPE_FILE`.
    pub shape: Option<BuiltInShape>,
    pub fills_shape: bool,
}

/// Everything that was read for a plan. A file comes with its name, for messages.
pub struct Recipe {
    pub file: Option<Input>,
    pub config: Config,
    pub options: Options,
    pub pattern: Option<OwnPattern>,
    pub shape: Option<(String, Shape)>,
}

/// A pattern other than the "42".
pub enum OwnPattern {
    File(String, PatternFile),
    Text(Lettering),
}

impl Recipe {
    /// Parses the configuration. The pattern and the shape are not read yet.
    pub fn new(ConfigFile { input, bytes }: &ConfigFile, options: &Options) -> Result<Self> {
        let text = bytes.as_deref().map(decode).transpose();
        let config =
            text.and_then(|text| Config::parse(text.as_deref(), options.overrides.clone()));
        let mut config = config.map_err(|error| {
            let is_maze = bytes.as_ref().is_some_and(|bytes| MazeFile::parse(bytes).is_ok());
            let hint = if is_maze { "; if this is a maze file, use --show or --check" } else { "" };
            Failure::Error(error.in_file(&name_of(input)) + hint)
        })?;
        config.shape.take_if(|_| options.shape.is_some());
        let (file, options) = (input.clone(), options.clone());
        Ok(Self { file, config, options, pattern: None, shape: None })
    }

    pub fn read_pattern(&self) -> Result<Option<OwnPattern>> {
        Ok(Some(match &self.config.pattern {
            PatternChoice::File(path) => {
                OwnPattern::File(show_path(&path.value), read_picture(path, PatternFile::parse)?)
            }
            PatternChoice::Text(value) => {
                OwnPattern::Text(Lettering::new(&value.text).map_err(|problem| {
                    value.error(&(problem + value.comment_hint())).failure(&self.name())
                })?)
            }
            PatternChoice::None | PatternChoice::FortyTwo => return Ok(None),
        }))
    }

    pub fn read_shape(&self) -> Result<Option<(String, Shape)>> {
        let options = &self.options;
        let parse = |bytes: &[u8]| Shape::parse(bytes, self.size(), options.fills_shape);
        Ok(Some(match (options.shape, &self.config.shape) {
            (Some(shape), _) => {
                let name = format!("--shape {shape}");
                let shape =
                    parse(shape.to_text().as_bytes()).map_err(|error| error.failure(&name))?;
                (name, shape)
            }
            (None, Some(path)) => (show_path(&path.value), read_picture(path, parse)?),
            (None, None) if options.fills_shape => {
                return Err(Failure::Error("--fill-shape needs a SHAPE_FILE".to_owned()));
            }
            (None, None) => return Ok(None),
        }))
    }

    pub fn is_worksheet(&self) -> bool {
        self.options.overrides.is_worksheet
    }

    pub fn size(&self) -> (u8, u8) {
        (self.config.width.value, self.config.height.value)
    }

    /// Returns what messages call the configuration.
    pub fn name(&self) -> String {
        name_of(&self.file)
    }

    pub fn failure(&self, problem: impl Display) -> Failure {
        Failure::Error(format!("{}: {problem}", self.name()))
    }
}

fn name_of(file: &Option<Input>) -> String {
    file.as_ref().map_or("--set".to_owned(), Input::name)
}

fn read_picture<T>(
    path: &Setting<PathBuf>,
    parse: impl FnOnce(&[u8]) -> std::result::Result<T, InputError>,
) -> Result<T> {
    let bytes = Input::File(path.value.clone()).read_up_to(MAX_PNG_BYTES as u64);
    bytes.and_then(|bytes| parse(&bytes)).map_err(|error| {
        Failure::Error(error.in_file(&show_path(&path.value)) + path.source.comment_hint())
    })
}

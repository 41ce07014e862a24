//! Reading a configuration, and the pattern and the shape that it names.

use std::fmt::Display;
use std::path::PathBuf;

use mazegen::MAX_SIDE;

use super::Purpose;
use crate::formats::Picture;
use crate::formats::built_in_shape::BuiltInShape;
use crate::formats::config::{Config, Overrides, PatternChoice, Setting};
use crate::formats::maze_file::MazeFile;
use crate::formats::pattern_file::PatternFile;
use crate::formats::pattern_text::Lettering;
use crate::formats::raster::MAX_PNG_BYTES;
use crate::formats::shape_file::Shape;
use crate::io::text::decode;
use crate::io::{Failure, Input, InputError, Result, show_path};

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
    /// This takes the place of a `SHAPE_FILE`.
    pub shape: Option<BuiltInShape>,
    pub fills_shape: bool,
}

/// Everything that was read for a plan, and that does not depend on the maze's size.
pub struct Recipe {
    pub file: Option<Input>,
    pub config: Config,
    pub options: Options,
    pub purpose: Purpose,
    pub pattern: Option<OwnPattern>,
}

/// A pattern other than the "42". A file comes with its name, for messages.
pub enum OwnPattern {
    File(String, PatternFile),
    Text(Lettering),
}

/// A size for the maze, and the named shape that was scaled to it.
pub struct Grid {
    pub size: (u8, u8),
    pub shape: Option<(String, Shape)>,
}

impl OwnPattern {
    fn read(choice: &PatternChoice, config_name: &str) -> Result<Option<Self>> {
        Ok(Some(match choice {
            PatternChoice::File(path) => {
                Self::File(show_path(&path.value), read_picture(path, PatternFile::parse)?)
            }
            PatternChoice::Text(value) => {
                Self::Text(Lettering::new(&value.text).map_err(|problem| {
                    value.error(&(problem + value.comment_hint())).failure(config_name)
                })?)
            }
            PatternChoice::None | PatternChoice::FortyTwo => return Ok(None),
        }))
    }

    fn picture(&self) -> &Picture {
        match self {
            Self::File(_, file) => &file.picture,
            Self::Text(text) => &text.picture,
        }
    }
}

impl Recipe {
    pub fn read(file: &ConfigFile, options: &Options, purpose: Purpose) -> Result<Self> {
        let (ConfigFile { input, bytes }, name) = (file, name_of(&file.input));
        let overrides = Overrides { defaults: purpose.defaults, ..options.overrides.clone() };
        let text = bytes.as_deref().map(decode).transpose();
        let config = text.and_then(|text| Config::parse(text.as_deref(), overrides));
        let mut config = config.map_err(|error| {
            let is_maze = bytes.as_ref().is_some_and(|bytes| MazeFile::parse(bytes).is_ok());
            let hint = if is_maze { "; if this is a maze file, use --show or --check" } else { "" };
            Failure::Error(error.in_file(&name) + hint)
        })?;
        config.shape.take_if(|_| options.shape.is_some());
        // A shape is scaled to these sides before the core sees them.
        for side in [&config.width, &config.height] {
            if !(1..=MAX_SIDE).contains(&side.value) {
                return Err(side.source.must_be(&format!("from 1 to {MAX_SIDE}")).failure(&name));
            }
        }
        let pattern = OwnPattern::read(&config.pattern, &name)?;
        Ok(Self { file: input.clone(), config, options: options.clone(), purpose, pattern })
    }

    /// If the sides may grow, they start with a free cell on every side of the pattern.
    pub fn least_size(&self) -> (u8, u8) {
        let picture = self.pattern.as_ref().map(OwnPattern::picture);
        self.grown_to(picture.map_or((0, 0), |picture| (picture.width + 2, picture.height + 2)))
    }

    /// Returns the configuration's size, after those sides that may grow have grown to these.
    pub fn grown_to(&self, (width, height): (u8, u8)) -> (u8, u8) {
        let grown = |side: &Setting<u8>, cells: u8| {
            let grows = self.purpose.grows && side.source.is_default;
            if grows { cells.clamp(side.value, MAX_SIDE) } else { side.value }
        };
        (grown(&self.config.width, width), grown(&self.config.height, height))
    }

    pub fn grid(&self, size: (u8, u8)) -> Result<Grid> {
        let options = &self.options;
        let parse = |bytes: &[u8]| Shape::parse(bytes, size, options.fills_shape);
        let shape = match (options.shape, &self.config.shape) {
            (Some(shape), _) => {
                let name = format!("--shape {shape}");
                let shape =
                    parse(shape.to_text().as_bytes()).map_err(|error| error.failure(&name))?;
                Some((name, shape))
            }
            (None, Some(path)) => Some((show_path(&path.value), read_picture(path, parse)?)),
            (None, None) if options.fills_shape => {
                return Err(Failure::Error("--fill-shape needs a SHAPE_FILE".to_owned()));
            }
            (None, None) => None,
        };
        Ok(Grid { size, shape })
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

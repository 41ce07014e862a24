//! Reading a configuration, and the pattern and the shape that it names.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use mazegen::MAX_SIDE;

use super::Purpose;
use crate::formats::Picture;
use crate::formats::built_in_shape::BuiltInShape;
use crate::formats::config::{Config, Overrides, PatternChoice, Setting};
use crate::formats::maze_file::MazeFile;
use crate::formats::pattern_file::PatternFile;
use crate::formats::pattern_text::Lettering;
use crate::formats::raster::MAX_PICTURE_BYTES;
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
    pub purpose: Purpose,
    pub pattern: Option<OwnPattern>,
    pub shape: Option<Arc<NamedShape>>,
}

/// The name is for messages.
pub struct NamedShape {
    pub name: String,
    pub shape: Shape,
}

/// A pattern other than the "42". A file comes with its name, for messages.
pub enum OwnPattern {
    File(String, PatternFile),
    /// These are the ways in which the text may be written, with the best first.
    Text(Vec<Lettering>),
}

/// A size for the maze, and how the shape and the pattern lie on it.
#[derive(Clone, Default)]
pub struct Grid {
    pub size: (u8, u8),
    /// These cells lie outside the shape.
    pub outside: Option<Picture>,
    /// This is an index into the ways of writing the text.
    pub lettering: usize,
    /// The pattern may leave the middle, to find room inside the shape.
    pub moves_pattern: bool,
}

impl OwnPattern {
    fn read(choice: &PatternChoice, purpose: Purpose, config_name: &str) -> Result<Option<Self>> {
        Ok(Some(match choice {
            PatternChoice::File(path) => {
                Self::File(show_path(&path.value), read_picture(path, PatternFile::parse)?)
            }
            PatternChoice::Text(value) => {
                let ways = (purpose.letterings)(&value.text);
                Self::Text(ways.map_err(|problem| {
                    value.error(&(problem + value.comment_hint())).failure(config_name)
                })?)
            }
            PatternChoice::None | PatternChoice::FortyTwo => return Ok(None),
        }))
    }

    fn picture(&self, lettering: usize) -> &Picture {
        match self {
            Self::File(_, file) => &file.picture,
            Self::Text(ways) => &ways[lettering].picture,
        }
    }
}

impl NamedShape {
    fn read(config: &Config, options: &Options) -> Result<Option<Arc<Self>>> {
        let parse = |bytes: &[u8]| Shape::parse(bytes, options.fills_shape);
        let (name, shape) = match (options.shape, &config.shape) {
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
        };
        Ok(Some(Arc::new(Self { name, shape })))
    }
}

impl Recipe {
    /// `shape` is the one that an earlier recipe read with the same file and options, if any.
    pub fn read(
        file: &ConfigFile,
        options: &Options,
        purpose: Purpose,
        shape: Option<Arc<NamedShape>>,
    ) -> Result<Self> {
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
        let pattern = OwnPattern::read(&config.pattern, purpose, &name)?;
        let shape = if shape.is_some() { shape } else { NamedShape::read(&config, options)? };
        Ok(Self { file: input.clone(), config, purpose, pattern, shape })
    }

    /// Counts the ways in which the pattern may be drawn.
    pub fn letterings(&self) -> usize {
        if let Some(OwnPattern::Text(ways)) = &self.pattern { ways.len() } else { 1 }
    }

    pub fn has_chosen_size(&self) -> bool {
        !self.config.width.source.is_default || !self.config.height.source.is_default
    }

    pub fn has_named_end(&self) -> bool {
        [&self.config.entry, &self.config.exit].iter().any(|end| end.value.fixed_cell().is_some())
    }

    /// Returns the size that leaves a free cell on every side of the pattern.
    pub fn room_for_pattern(&self, lettering: usize) -> (u8, u8) {
        let picture = self.pattern.as_ref().map(|pattern| pattern.picture(lettering));
        picture.map_or((0, 0), |picture| (picture.width + 2, picture.height + 2))
    }

    /// Returns the configuration's size, after those sides that may grow have grown to these.
    pub fn grown_to(&self, (width, height): (u8, u8)) -> (u8, u8) {
        let grown = |side: &Setting<u8>, cells: u8| {
            let grows = self.purpose.grows && side.source.is_default;
            if grows { cells.clamp(side.value, MAX_SIDE) } else { side.value }
        };
        (grown(&self.config.width, width), grown(&self.config.height, height))
    }

    /// Returns `None` if only a scrap of the shape is left at this size.
    pub fn grid(&self, size: (u8, u8)) -> Option<Grid> {
        let outside = match &self.shape {
            Some(named) => Some(named.shape.outside(size)?),
            None => None,
        };
        Some(Grid { size, outside, ..Grid::default() })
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
    let bytes = Input::File(path.value.clone()).read_up_to(MAX_PICTURE_BYTES as u64);
    bytes.and_then(|bytes| parse(&bytes)).map_err(|error| {
        Failure::Error(error.in_file(&show_path(&path.value)) + path.source.comment_hint())
    })
}

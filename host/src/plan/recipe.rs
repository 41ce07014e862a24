//! Reading a configuration, and the files that it names.

use std::path::PathBuf;

use mazegen::GenerateError;

use super::{Generation, OwnPattern, name_of};
use crate::formats::config::{Config, Given, Overrides, PatternChoice};
use crate::formats::maze_file::MazeFile;
use crate::formats::pattern_file::PatternFile;
use crate::formats::pattern_text::Lettering;
use crate::formats::raster;
use crate::formats::shape_file::Shape;
use crate::io::text::decode;
use crate::io::{Failure, Input, InputError, Result, show_path};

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
    let bytes = Input::File(given.value.clone()).read_up_to(raster::MAX_PNG_BYTES as u64);
    bytes.and_then(|bytes| parse(&bytes)).map_err(|error| {
        Failure::Error(error.in_file(&show_path(&given.value)) + given.source.comment_hint())
    })
}

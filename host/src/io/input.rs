//! Where input comes from, and what can be wrong with it.

use std::fmt;
use std::fs::File;
use std::io::{Read, stdin};
use std::path::{Path, PathBuf};

use super::text::{MAX_BYTES, decode};
use super::{Failure, show_path};

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Stdin,
    File(PathBuf),
}

impl Input {
    /// Returns the path as the user gave it.
    pub fn path(&self) -> &Path {
        match self {
            Self::Stdin => Path::new("-"),
            Self::File(path) => path,
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "stdin".to_owned(),
            Self::File(path) => show_path(path),
        }
    }

    pub fn read_bytes(&self) -> Result<Vec<u8>, InputError> {
        self.read_up_to(MAX_BYTES)
    }

    /// Reads at most one byte more than `limit`, so that the parser can refuse a longer input.
    pub fn read_up_to(&self, limit: u64) -> Result<Vec<u8>, InputError> {
        let mut bytes = Vec::new();
        let read = match self {
            Self::Stdin => stdin().take(limit + 1).read_to_end(&mut bytes),
            Self::File(path) => {
                File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
            }
        };
        read.map(|_| bytes).map_err(|error| InputError::new(format!("cannot be read: {error}")))
    }

    pub fn read_text(&self) -> Result<String, InputError> {
        decode(&self.read_bytes()?)
    }
}

/// The error says what is wrong with an input, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct InputError {
    /// The faulty text came from this option, and not from the file.
    option: Option<&'static str>,
    place: Option<String>,
    message: String,
}

impl InputError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { option: None, place: None, message: message.into() }
    }

    pub fn on_line(line: usize, message: String) -> Self {
        Self { place: Some(format!("line {line}")), ..Self::new(message) }
    }

    pub fn at(line: usize, column: usize, message: String) -> Self {
        Self { place: Some(format!("line {line}, column {column}")), ..Self::new(message) }
    }

    pub fn in_option(self, option: Option<&'static str>) -> Self {
        Self { option, ..self }
    }

    /// Returns the message after the name of its file or option. `name` must already be escaped.
    pub fn in_file(&self, name: &str) -> String {
        let separator = if self.place.is_some() { ", " } else { ": " };
        format!("{}{separator}{self}", self.option.unwrap_or(name))
    }

    pub fn warning(&self, name: &str) -> String {
        format!("Warning: {}", self.in_file(name))
    }

    pub fn failure(&self, name: &str) -> Failure {
        Failure::Error(self.in_file(name))
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(place) => write!(f, "{place}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

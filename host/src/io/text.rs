//! What all input files share: bytes as text, lines, numbers, cells and errors.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::words::show_path;

pub const MAX_BYTES: u64 = 1 << 20;

/// What is wrong with an input file, and where.
#[derive(Debug, PartialEq)]
pub struct InputError {
    place: Option<String>,
    message: String,
}

impl InputError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { place: None, message: message.into() }
    }

    pub fn on_line(line: usize, message: String) -> Self {
        Self { place: Some(format!("line {line}")), message }
    }

    pub fn at(line: usize, column: usize, message: String) -> Self {
        Self { place: Some(format!("line {line}, column {column}")), message }
    }

    pub fn in_file(&self, path: &Path) -> String {
        let separator = if self.place.is_some() { ", " } else { ": " };
        format!("{}{separator}{self}", show_path(path))
    }
}

impl std::fmt::Display for InputError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.place {
            Some(place) => write!(f, "{place}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

pub fn read(path: &Path) -> Result<String, InputError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| InputError::new(format!("cannot be read: {error}")))?;
    decode(&bytes)
}

/// Every line of the result ends in LF, or in the end of the text. Undecodable bytes become
/// U+FFFD, so that they only matter where they are used.
pub fn decode(bytes: &[u8]) -> Result<String, InputError> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(InputError::new("is over the limit of 1 MiB"));
    }
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if text.contains('\0') {
        return Err(InputError::new("contains a NUL byte, so it is not text; save it as UTF-8"));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Each line with its number, from 1.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines())
}

/// An optional sign and decimal digits. A number too large for the type saturates.
pub fn integer(text: &str) -> Option<i128> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let limit = if text.starts_with('-') { i128::MIN } else { i128::MAX };
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| text.parse().unwrap_or(limit))
}

/// A side or a coordinate. What no `u8` holds becomes 255, which the core refuses just the same.
pub fn small_integer(text: &str) -> Option<u8> {
    integer(text.trim()).map(|number| number.try_into().unwrap_or(u8::MAX))
}

/// `x,y` or `(x, y)`, split at the first of the `separators` that occurs.
pub fn cell(text: &str, separators: &[char]) -> Option<mazegen::Cell> {
    let inner =
        text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text).trim();
    let (x, y) = separators.iter().find_map(|&separator| inner.split_once(separator))?;
    Some(mazegen::Cell::new(small_integer(x)?, small_integer(y)?))
}

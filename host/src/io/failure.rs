//! How a run ends early, and the two standard streams, written without panicking.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::words::show_path;

#[derive(Debug)]
pub enum Failure {
    /// One line, without its `Error: `.
    Error(String),
    Usage(String),
    /// Whoever read our output has gone, which is their right.
    ReaderLeft,
}

pub type Result<T> = std::result::Result<T, Failure>;

impl Failure {
    pub fn in_file(path: &Path, problem: impl Display) -> Self {
        Self::Error(format!("{}: {problem}", show_path(path)))
    }

    pub fn writing(place: impl Display, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ReaderLeft,
            _ => Self::Error(format!("cannot write {place}: {error}")),
        }
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Error(message) => tell(format_args!("Error: {message}")),
            Self::Usage(usage) => tell(usage),
            Self::ReaderLeft => return ExitCode::SUCCESS,
        }
        ExitCode::FAILURE
    }
}

/// Writes to stdout, at once.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
        .map_err(|error| Failure::writing("to stdout", &error))
}

/// Writes a line to stderr. If that fails, there is nowhere left to say so.
pub fn tell(line: impl Display) {
    _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

//! A failure ends a run early. Printing is here too, because a closed stdout ends a run.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::show_path;

#[derive(Debug)]
pub enum Failure {
    /// The message is one line, without its `Error: `.
    Error(String),
    Usage(String),
    /// The reader of stdout has gone, as with `| head`. That is not an error.
    StdoutClosed,
}

pub type Result<T> = std::result::Result<T, Failure>;

impl Failure {
    pub fn in_file(path: &Path, problem: impl Display) -> Self {
        Self::Error(format!("{}: {problem}", show_path(path)))
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Error(message) => print_to_stderr(format_args!("Error: {message}")),
            Self::Usage(usage) => print_to_stderr(usage),
            Self::StdoutClosed => return ExitCode::SUCCESS,
        }
        ExitCode::FAILURE
    }
}

/// Writes to stdout, and flushes it.
pub fn print(text: &str) -> Result<()> {
    print_bytes(text.as_bytes())
}

pub(super) fn print_bytes(bytes: &[u8]) -> Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::StdoutClosed,
        _ => Failure::Error(format!("cannot write to stdout: {error}")),
    })
}

/// Lets a job go on after the reader of stdout has gone.
pub fn ignore_closed_stdout(result: Result<()>) -> Result<()> {
    if let Err(Failure::StdoutClosed) = result { Ok(()) } else { result }
}

/// Writes a line to stderr. If that fails, there is nowhere left to say so.
pub fn print_to_stderr(line: impl Display) {
    _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

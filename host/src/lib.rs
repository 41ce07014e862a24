//! The inside of the `a_maze_ing` command. It is a library only so that it can be tested and
//! fuzzed.
#![doc(hidden)]
#![deny(unsafe_code)]

// The layers, from the bottom. Each uses only those listed before it.
pub mod io;

pub mod model;

pub mod formats;

pub mod plan;

pub mod check;

mod tester;

mod render;

mod ui;

mod commands;

mod cli;

use std::process::ExitCode;

pub fn main() -> ExitCode {
    io::signals::watch()
        .map_err(|error| io::Failure::Error(format!("cannot watch for signals: {error}")))
        .and_then(|()| cli::parse()?.run())
        .unwrap_or_else(io::Failure::report)
}

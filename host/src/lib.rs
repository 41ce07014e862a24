//! The inside of the `a_maze_ing` command. It is a library only so that it can be tested and
//! fuzzed: nothing here is covered by the compatibility promise.
#![doc(hidden)]
#![forbid(unsafe_code)]

mod algorithm;
mod canvas;
pub mod check;
mod cli;
pub mod config;
mod failure;
mod glyphs;
mod image;
mod line_menu;
mod maker;
pub mod maze_file;
mod modes;
mod output;
mod palette;
pub mod pattern_file;
mod recipe;
mod scene;
mod screen;
mod seed;
mod session;
pub mod text;
mod words;

use std::process::ExitCode;

pub fn main() -> ExitCode {
    modes::run().unwrap_or_else(failure::Failure::report)
}

//! The inside of the `a_maze_ing` command. It is a library only so that it can be tested and
//! fuzzed: nothing here is covered by the compatibility promise.
#![doc(hidden)]
#![forbid(unsafe_code)]

#[path = "formats/config/algorithm.rs"]
mod algorithm;
#[path = "render/canvas.rs"]
mod canvas;
pub mod check;
mod cli;
#[path = "formats/config/mod.rs"]
pub mod config;
#[path = "io/failure.rs"]
mod failure;
#[path = "render/glyphs.rs"]
mod glyphs;
#[path = "render/image/mod.rs"]
mod image;
#[path = "ui/line_menu.rs"]
mod line_menu;
#[path = "commands/generate.rs"]
mod maker;
#[path = "formats/maze_file/mod.rs"]
pub mod maze_file;
#[path = "commands/mod.rs"]
mod modes;
#[path = "io/output.rs"]
mod output;
#[path = "render/palette.rs"]
mod palette;
#[path = "formats/pattern_file.rs"]
pub mod pattern_file;
#[path = "commands/generation.rs"]
mod recipe;
#[path = "render/scene.rs"]
mod scene;
#[path = "ui/screen/mod.rs"]
mod screen;
#[path = "formats/config/seed.rs"]
mod seed;
#[path = "ui/viewer.rs"]
mod session;
#[path = "io/text.rs"]
pub mod text;
#[path = "io/quoting.rs"]
mod words;

use std::process::ExitCode;

pub fn main() -> ExitCode {
    modes::run().unwrap_or_else(failure::Failure::report)
}

//! This layer shows a maze in the full-screen view or with the line menu.

mod line_menu;
mod screen;
mod viewer;

use std::io::{IsTerminal, stdin, stdout};

pub use viewer::{MazeSource, Viewer};

use crate::io::Result;

/// With `is_stdin_used`, stdin has been read as a file, and keys can only come from the terminal.
pub fn run(viewer: &mut Viewer, is_stdin_used: bool) -> Result<()> {
    let terminal = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };
    let has_keyboard =
        stdin().is_terminal() || is_stdin_used && std::fs::File::open(terminal).is_ok();
    if has_keyboard && understands_escape_codes() && !viewer.shown.is_on_stdout {
        screen::run(viewer)
    } else {
        line_menu::run(viewer)
    }
}

/// Tells whether stdout is a terminal with colours.
pub fn has_colors() -> bool {
    let name = std::env::var("TERM").unwrap_or_default();
    let is_monochrome = name.starts_with("vt") && !name.starts_with("vte")
        || name.starts_with("wy")
        || name.contains("mono")
        || name.ends_with("-m");
    understands_escape_codes() && !is_monochrome
}

fn understands_escape_codes() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

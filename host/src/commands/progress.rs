//! A progress bar on stderr, if that is a terminal.

use std::io::{IsTerminal, Write, stderr};

const WIDTH: usize = 30;

/// The bar is erased when it is dropped.
pub struct ProgressBar {
    /// The bar has printed this many characters.
    length: usize,
}

impl ProgressBar {
    pub fn show(done: usize, total: usize) -> Self {
        let bar = format!("[{:WIDTH$}] {done}/{total}", "#".repeat(done * WIDTH / total));
        let is_shown = stderr().is_terminal() && write!(stderr(), "{bar}").is_ok();
        Self { length: if is_shown { bar.len() } else { 0 } }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if self.length > 0 {
            _ = write!(stderr(), "\r{}\r", " ".repeat(self.length));
        }
    }
}

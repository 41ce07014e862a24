//! The end of what a program prints.

use anstream::adapter::StripBytes;

use crate::io::escape;

const KEPT_BYTES: usize = 1 << 16;
const SHOWN_LINES: usize = 8;
const SHOWN_COLUMNS: usize = 120;
/// How Python and Rust report a crash.
const CRASH_WORDS: [&str; 2] = ["Traceback (most recent call last)", " panicked at "];

/// Without colours and cursor movements, which are no message.
#[derive(Default)]
pub struct Printed {
    stripper: StripBytes,
    text: Vec<u8>,
    had_traceback: bool,
    has_message: bool,
}

impl Printed {
    pub fn push(&mut self, bytes: &[u8]) {
        for piece in self.stripper.strip_next(bytes) {
            self.has_message |= !piece.trim_ascii().is_empty();
            self.text.extend(piece);
        }
        if self.text.len() > 2 * KEPT_BYTES {
            self.had_traceback = self.has_traceback();
            self.text.drain(..self.text.len() - KEPT_BYTES);
        }
    }

    pub fn has_message(&self) -> bool {
        self.has_message
    }

    pub fn has_traceback(&self) -> bool {
        let text = String::from_utf8_lossy(&self.text);
        self.had_traceback || CRASH_WORDS.iter().any(|words| text.contains(words))
    }

    /// Those that are not blank, safe to print.
    pub fn last_lines(&self) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.text);
        let lines: Vec<_> =
            text.split(['\n', '\r']).map(str::trim_end).filter(|line| !line.is_empty()).collect();
        let last = &lines[lines.len().saturating_sub(SHOWN_LINES)..];
        last.iter().map(|line| escape(line, SHOWN_COLUMNS)).collect()
    }
}

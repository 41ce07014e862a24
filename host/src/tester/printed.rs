//! Keeps the start and the end of what a program prints.

#[cfg(test)]
mod tests;

use std::collections::HashSet;

use anstream::adapter::StripBytes;

use crate::io::escape;

const KEPT_BYTES: usize = 1 << 16;
const START_BYTES: usize = 1 << 12;
const SHOWN_LINES: usize = 8;
const SHOWN_COLUMNS: usize = 120;
/// Python and Rust report a crash in these words. A `SyntaxError` has no `Traceback` line.
const CRASH_WORDS: [&str; 5] = [
    "Traceback (most recent call last)",
    "\nSyntaxError: ",
    "\nIndentationError: ",
    "\nTabError: ",
    " panicked at ",
];
/// Python prints these words if it never reached the program's own code.
const START_FAILURE_WORDS: [&str; 5] = [
    ": can't open file ",
    "\nModuleNotFoundError: ",
    CRASH_WORDS[1],
    CRASH_WORDS[2],
    CRASH_WORDS[3],
];

/// Colours and cursor movements are removed, because they are not a message.
#[derive(Default)]
pub struct Printed {
    stripper: StripBytes,
    start: Vec<u8>,
    text: Vec<u8>,
    had_traceback: bool,
    is_cut: bool,
    marks: usize,
}

impl Printed {
    /// Returns whether there was any text among these bytes. The echo of Enter does not count.
    pub fn push(&mut self, bytes: &[u8]) -> bool {
        let text: Vec<u8> = self.stripper.strip_next(bytes).flatten().copied().collect();
        let visible = text.iter().filter(|byte| !byte.is_ascii_whitespace());
        self.start.extend(visible.take(START_BYTES - self.start.len()));
        self.text.extend(&text);
        self.marks += bytes.iter().filter(|byte| !byte.is_ascii_alphanumeric()).count();
        if self.text.len() > 2 * KEPT_BYTES {
            self.had_traceback = self.has_traceback();
            self.is_cut = true;
            self.text.drain(..self.text.len() - KEPT_BYTES);
        }
        text.iter().any(|byte| !b"\r\n".contains(byte))
    }

    /// Returns whether all the text is still kept.
    pub fn is_whole(&self) -> bool {
        !self.is_cut
    }

    /// Counts the bytes that could be part of a drawing, which has at least one for each cell.
    pub fn marks(&self) -> usize {
        self.marks
    }

    /// Numbers other than 42 are left out, because they differ from maze to maze.
    pub fn words(&self) -> HashSet<String> {
        let text = String::from_utf8_lossy(&self.text);
        let words = text.split(|mark: char| !mark.is_alphanumeric());
        let is_size = |word: &str| word.chars().all(|mark| mark.is_ascii_digit() || mark == 'x');
        words.filter(|&word| word == "42" || !is_size(word)).map(str::to_owned).collect()
    }

    pub fn unfinished_line(&self) -> &[u8] {
        self.text.rsplit(|&byte| byte == b'\n').next().unwrap_or_default()
    }

    /// Returns the start of the text, without its spaces.
    pub fn start(&self) -> &[u8] {
        &self.start
    }

    /// `normal_start` is the start of a good run. A title that both runs print is not a message.
    pub fn says_more_than(&self, normal_start: &[u8]) -> bool {
        self.start.len() == START_BYTES || !normal_start.starts_with(&self.start)
    }

    pub fn has_traceback(&self) -> bool {
        self.had_traceback || self.contains_any(&CRASH_WORDS)
    }

    /// Python indents a traceback's frames, and starts the next line with the exception's name.
    /// A `SyntaxError` in the main script has frames but no heading.
    pub fn exception(&self) -> Option<String> {
        let text = String::from_utf8_lossy(&self.text);
        let after_frames = text.rsplit_once("  File \"")?.1;
        let line = after_frames.lines().skip(1).find(|line| !line.starts_with(' '))?;
        let name = line.split(':').next()?.trim_end().rsplit('.').next()?;
        let is_name =
            name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphanumeric);
        is_name.then(|| name.to_owned())
    }

    pub fn shows_failure_to_start(&self) -> bool {
        self.contains_any(&START_FAILURE_WORDS)
    }

    /// A program that catches every exception prints these words without a traceback.
    pub fn shows_recursion_limit(&self) -> bool {
        self.contains_any(&["maximum recursion depth exceeded"])
    }

    fn contains_any(&self, phrases: &[&str]) -> bool {
        let text = String::from_utf8_lossy(&self.text);
        phrases.iter().any(|words| text.contains(words))
    }

    /// Blank lines are left out, and the others are safe to print.
    pub fn last_lines(&self) -> Vec<String> {
        let text = String::from_utf8_lossy(&self.text);
        let lines: Vec<_> =
            text.split(['\n', '\r']).map(str::trim_end).filter(|line| !line.is_empty()).collect();
        let last = &lines[lines.len().saturating_sub(SHOWN_LINES)..];
        last.iter().map(|line| escape(line, SHOWN_COLUMNS)).collect()
    }
}

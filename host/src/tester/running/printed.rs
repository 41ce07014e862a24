//! Keeps the start and the end of what a program prints.

use std::collections::HashSet;
use std::path::Path;

use anstream::adapter::StripBytes;
use itertools::Itertools;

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

/// Colours and cursor movements are removed, because they are not a message.
#[derive(Default)]
pub struct Printed {
    stripper: StripBytes,
    /// The start of the text is kept without its spaces.
    start: Vec<u8>,
    text: Vec<u8>,
    /// What was printed since the last key starts at this index of `text`.
    recent_start: usize,
    had_traceback: bool,
    is_cut: bool,
    /// The program gave the terminal's colours new values, which a `Screen` does not show.
    pub has_set_palette: bool,
}

impl Printed {
    /// Returns whether there was any text among these bytes. The echo of Enter does not count.
    pub fn push(&mut self, bytes: &[u8]) -> bool {
        let text: Vec<u8> = self.stripper.strip_next(bytes).flatten().copied().collect();
        let visible = text.iter().filter(|byte| !byte.is_ascii_whitespace());
        self.start.extend(visible.take(START_BYTES - self.start.len()));
        self.text.extend(&text);
        self.has_set_palette |= bytes.windows(3).any(|it| it == b"\x1b]4" || it == b"\x1b]1");
        if self.text.len() > 2 * KEPT_BYTES {
            (self.had_traceback, self.is_cut) = (self.has_traceback(), true);
            let dropped = self.text.drain(..self.text.len() - KEPT_BYTES).len();
            self.recent_start = self.recent_start.saturating_sub(dropped);
        }
        text.iter().any(|byte| !b"\r\n".contains(byte))
    }

    pub fn forget_recent(&mut self) {
        (self.recent_start, self.has_set_palette) = (self.text.len(), false);
    }

    pub fn recent(&self) -> String {
        String::from_utf8_lossy(&self.text[self.recent_start..]).into_owned()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.text).into_owned()
    }

    /// Returns whether all the text is known, and has no word that `other` lacks.
    pub fn has_only_words_of(&self, other: &Self) -> bool {
        !self.is_cut && self.words().is_subset(&other.words())
    }

    /// Numbers other than 42 are left out, because they differ from maze to maze.
    fn words(&self) -> HashSet<String> {
        let text = self.text();
        let words = text.split(|mark: char| !mark.is_alphanumeric());
        let is_size = |word: &str| word.chars().all(|mark| mark.is_ascii_digit() || mark == 'x');
        words.filter(|&word| word == "42" || !is_size(word)).map(str::to_owned).collect()
    }

    /// A title that a good run prints too is not a message.
    pub fn says_more_than(&self, good_run: &Self) -> bool {
        self.start.len() == START_BYTES || !good_run.start.starts_with(&self.start)
    }

    pub fn has_traceback(&self) -> bool {
        self.had_traceback || self.contains_any(&CRASH_WORDS)
    }

    /// Python indents a traceback's frames, and starts the next line with the exception's name.
    pub fn exception(&self) -> Option<String> {
        let text = self.text();
        let after_frames = text.rsplit_once("  File \"")?.1;
        let line = after_frames.lines().skip(1).find(|line| !line.starts_with(' '))?;
        let name = line.split(':').next()?.trim_end().rsplit('.').next()?;
        let is_name =
            name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphanumeric);
        is_name.then(|| name.to_owned())
    }

    pub fn contains_any(&self, phrases: &[&str]) -> bool {
        let text = self.text();
        phrases.iter().any(|words| text.contains(words))
    }

    /// Blank and repeated lines are left out, and the others are safe to print. Paths in them are made relative
    /// to the temporary `copy`.
    pub fn last_lines(&self, copy: &Path) -> Vec<String> {
        let [inside, beside] =
            [copy, copy.parent().unwrap_or(copy)].map(|it| format!("{}/", it.display()));
        let text = self.text().replace(&inside, "").replace(&beside, "../");
        let lines = text.rsplit(['\n', '\r']).map(str::trim_end).filter(|line| !line.is_empty());
        let last = Vec::from_iter(lines.unique().take(SHOWN_LINES));
        last.iter().rev().map(|line| escape(line, SHOWN_COLUMNS)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn printed(text: &str) -> Printed {
        let mut printed = Printed::default();
        printed.push(text.as_bytes());
        printed
    }

    #[test]
    fn a_message_is_what_a_good_run_does_not_start_with() {
        let good = printed("The Title\r\n+--+");
        for (text, is_message) in [("\x1b[2J", false), ("The  Title\n", false), ("The Bad", true)] {
            assert_eq!(printed(text).says_more_than(&good), is_message, "{text:?}");
        }
        // A message can follow a title that is too long to compare.
        let long = printed(&"#".repeat(START_BYTES + 1));
        assert!(long.says_more_than(&long));
    }

    #[test]
    fn a_flood_keeps_its_end_and_its_traceback() {
        let mut flood = printed("Traceback (most recent call last):\n");
        flood.forget_recent();
        flood.push(format!("{}end", "\n".repeat(2 * KEPT_BYTES)).as_bytes());
        assert!(flood.has_traceback() && !flood.has_only_words_of(&flood));
        assert_eq!(
            (flood.recent().len(), flood.last_lines("/a/b".as_ref())),
            (KEPT_BYTES, vec!["end".into()])
        );
    }
}

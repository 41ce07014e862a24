//! Edits a student's configuration as text. Their program may demand keys and spellings that we do
//! not know, so values are replaced in place and in the student's own style.

use std::fmt::{Display, Write};

use mazegen::Cell;

use crate::formats::config::{ExpectedMaze, entries, keys};
use crate::io::text;

#[derive(Clone, PartialEq)]
pub struct ConfigText(String);

impl ConfigText {
    pub fn new(text: &str) -> Self {
        Self::of_lines(text.lines())
    }

    fn of_lines(lines: impl Iterator<Item: Display>) -> Self {
        let mut text = String::new();
        lines.for_each(|line| _ = writeln!(text, "{line}"));
        Self(text)
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// Leaves out the blank lines and the comments.
    pub fn settings(&self) -> Self {
        let is_setting = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with('#');
        Self::of_lines(self.0.lines().filter(is_setting))
    }

    /// Returns the last value of a key in any letter case, without quotes or a comment.
    pub fn value(&self, key: &str) -> Option<&str> {
        self.0.lines().rev().find_map(|line| locate(line, key)).map(|[_, value, _]| value)
    }

    /// A key that is absent is added.
    pub fn with(self, key: &str, value: impl Display) -> Self {
        if self.value(key).is_none() {
            return self.with_line(&format!("{key}={value}"));
        }
        Self::of_lines(self.0.lines().map(|line| match locate(line, key) {
            Some([before, _, quote]) => format!("{before}{value}{quote}"),
            None => line.to_owned(),
        }))
    }

    /// Keeps what stands around the two numbers, as in `(0, 0)`.
    pub fn with_cell(self, key: &str, x: impl Display, y: impl Display) -> Self {
        let [before, _, between, _, after] =
            self.value(key).and_then(around_numbers).unwrap_or(["", "", ",", "", ""]);
        let value = format!("{before}{x}{between}{y}{after}");
        self.with(key, value)
    }

    pub fn with_perfect(self, is_perfect: bool) -> Self {
        const STYLES: [[&str; 2]; 5] =
            [["False", "True"], ["false", "true"], ["FALSE", "TRUE"], ["0", "1"], ["no", "yes"]];
        let theirs = self.value("PERFECT").unwrap_or_default();
        let style = STYLES.iter().find(|style| style.contains(&theirs)).unwrap_or(&STYLES[0]);
        self.with("PERFECT", style[usize::from(is_perfect)])
    }

    /// Keys of the student's own stay as they are.
    pub fn with_lower_case_keys(self) -> Self {
        Self::of_lines(self.0.lines().map(|line| {
            let found = keys::REQUIRED.iter().find_map(|key| locate(line, key));
            let (key, value) = line.split_at(found.map_or(0, |[before, ..]| before.len()));
            key.to_ascii_lowercase() + value
        }))
    }

    pub fn with_line(self, line: &str) -> Self {
        Self(self.0 + line + "\n")
    }

    pub fn without(self, key: &str) -> Self {
        Self::of_lines(self.0.lines().filter(|line| locate(line, key).is_none()))
    }

    /// Says that there is no seed as `theirs` does, with `SEED=` or `SEED=None`, or else removes it.
    pub fn without_seed(self, key: Option<&str>, theirs: &Self) -> Self {
        let Some(key) = key else { return self };
        let means_none =
            |value: &&str| ["", "none", "random", "false"].contains(&&*value.to_lowercase());
        match theirs.value(key).filter(means_none) {
            Some(value) => self.with(key, value),
            None => self.without(key),
        }
    }

    /// Returns the size, ends and kind that it asks for, if we can read them.
    pub fn asked(&self) -> Option<ExpectedMaze> {
        let mut entries = Vec::new();
        for key in ["WIDTH", "HEIGHT", "PERFECT"] {
            entries.push(format!("{key}={}", self.value(key)?));
        }
        for key in ["ENTRY", "EXIT"] {
            // An end that is `random` is not compared.
            let cell = self.cell(key).map_or("random".to_owned(), |cell| cell.to_string());
            entries.push(format!("{key}={cell}"));
        }
        ExpectedMaze::parse(&entries.join("\n")).ok()
    }

    pub fn cells(&self) -> Option<usize> {
        let asked = self.asked()?;
        Some(usize::from(asked.width.value) * usize::from(asked.height.value)).filter(|&it| it > 0)
    }

    /// Lists the keys that the exercise does not define. A key in a comment counts if it is in
    /// capitals, which a sentence is not.
    pub fn own_keys(&self) -> impl Iterator<Item = &str> {
        let name_in = |line| {
            let (name, _) = entries::split(line).ok()?;
            let bare = name.trim_start_matches(['#', ' ', '\t']);
            (bare == name || !bare.contains(char::is_lowercase)).then_some(bare)
        };
        let is_own = |name: &&str| {
            !name.is_empty()
                && name.chars().all(|mark| mark.is_alphanumeric() || "_-".contains(mark))
                && !keys::REQUIRED.iter().any(|key| key.eq_ignore_ascii_case(name))
        };
        self.0.lines().filter_map(name_in).filter(is_own)
    }

    /// Returns whether a key of the student's own holds a number, which may be a seed.
    pub fn may_have_seed(&self) -> bool {
        self.own_keys().any(|key| self.value(key).and_then(text::integer).is_some())
    }

    /// Finds a key of the student's own among the words of a message. A seed is left out, because
    /// the test chooses its value.
    pub fn own_key_named_in(&self, message: &str) -> Option<String> {
        let words = || message.split(|mark: char| !mark.is_alphanumeric() && mark != '_');
        let is_named = |key: &&str| words().any(|word| word.eq_ignore_ascii_case(key));
        self.settings().own_keys().filter(|key| !is_seed(key)).find(is_named).map(str::to_owned)
    }

    /// Returns whether an end is inside the grid as x,y but not as row,column, or the reverse.
    pub fn depends_on_axes(&self) -> bool {
        self.asked().is_some_and(|ExpectedMaze { width, height, .. }| {
            let fits = |x, y| x < width.value && y < height.value;
            let mut ends = ["ENTRY", "EXIT"].iter().filter_map(|key| self.cell(key));
            ends.any(|Cell { x, y }| fits(x, y) != fits(y, x))
        })
    }

    pub fn cell(&self, key: &str) -> Option<Cell> {
        let [_, x, _, y, _] = around_numbers(self.value(key)?)?;
        Some(Cell::new(text::small_integer(x)?, text::small_integer(y)?))
    }
}

pub fn is_seed(key: &str) -> bool {
    key.to_ascii_uppercase().contains("SEED")
}

/// If the line sets this key, returns the text before the value, the value and its closing quote.
fn locate<'a>(line: &'a str, key: &str) -> Option<[&'a str; 3]> {
    let (_, raw) = entries::split(line).ok().filter(|(name, _)| name.eq_ignore_ascii_case(key))?;
    let written = raw[..entries::comment_start(raw).unwrap_or(raw.len())].trim();
    let value = entries::unquote(written).unwrap_or(written);
    // An opening quote is as long as its closing quote.
    let quote_length = (written.len() - value.len()) / 2;
    let start = line.len() - raw.trim_start().len() + quote_length;
    Some([&line[..start], value, &written[written.len() - quote_length..]])
}

/// Splits `(3, 4)` into `(`, `3`, `, `, `4` and `)`.
fn around_numbers(mut text: &str) -> Option<[&str; 5]> {
    let is_numeric = |mark: char| mark.is_ascii_digit() || mark == '-';
    let parts = [false, true, false, true, false].map(|is_number| {
        let length = text.find(|mark| is_numeric(mark) != is_number).unwrap_or(text.len());
        let (part, rest) = text.split_at(length);
        text = rest;
        part
    });
    (text.is_empty() && !parts[3].is_empty()).then_some(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_value_keeps_the_style_of_the_old_one() {
        for (old, new) in [
            ("entry = \"(0; 0)\" # mine", "entry = \"(3; 4)\"\n"),
            ("ENTRY='0,0'", "ENTRY='3,4'\n"),
            ("ENTRY=(5)", "ENTRY=3,4\n"),
            ("ENTRY=1 2 3", "ENTRY=3,4\n"),
        ] {
            assert_eq!(ConfigText::new(old).with_cell("ENTRY", 3, 4).text(), new);
        }
    }
}

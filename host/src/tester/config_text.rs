//! Edits a student's configuration as text. Their program may demand keys and spellings that we do
//! not know, so values are replaced in place and in the student's own style.

use std::fmt::{self, Display};

use mazegen::Cell;

use crate::formats::config::{ExpectedMaze, entries, keys};
use crate::io::text;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ConfigText {
    lines: Vec<String>,
}

impl ConfigText {
    pub fn new(text: &str) -> Self {
        Self { lines: text.lines().map(str::to_owned).collect() }
    }

    /// Returns the last value of a key in any letter case, without quotes or a comment.
    pub fn value(&self, key: &str) -> Option<&str> {
        self.lines.iter().rev().find_map(|line| locate(line, key)).map(|[_, value, _]| value)
    }

    /// A key that is absent is added.
    pub fn with(mut self, key: &str, value: impl Display) -> Self {
        if self.value(key).is_none() {
            return self.with_line(&format!("{key}={value}"));
        }
        for line in &mut self.lines {
            if let Some([before, _, quote]) = locate(line, key) {
                *line = format!("{before}{value}{quote}");
            }
        }
        self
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
    pub fn with_lower_case_keys(mut self) -> Self {
        for line in &mut self.lines {
            if let Some([before, ..]) = keys::REQUIRED.iter().find_map(|key| locate(line, key)) {
                *line = before.to_ascii_lowercase() + &line[before.len()..];
            }
        }
        self
    }

    pub fn with_line(mut self, line: &str) -> Self {
        self.lines.push(line.to_owned());
        self
    }

    pub fn without(mut self, key: &str) -> Self {
        self.lines.retain(|line| locate(line, key).is_none());
        self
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

    /// Returns the configuration with a `SEED`, if it has one, or has one in a comment.
    pub fn with_seed_key(&self) -> Option<Self> {
        if self.value("SEED").is_some() {
            return Some(self.clone());
        }
        let mut comments =
            self.lines.iter().map(|line| line.trim().trim_start_matches(['#', ' ', '\t']));
        comments
            .find(|line| locate(line, "SEED").is_some())
            .map(|line| self.clone().with_line(line))
    }

    /// Returns whether a key that is not `SEED` could hold the seed.
    pub fn may_have_other_seed(&self) -> bool {
        self.with_seed_key().is_none()
            && self.own_keys().any(|key| self.value(key).and_then(text::integer).is_some())
    }

    /// Finds a key that the exercise does not define among the words of a message. `SEED` is left
    /// out, because the test chooses its value.
    pub fn own_key_named_in(&self, message: &str) -> Option<String> {
        let words = || message.split(|mark: char| !mark.is_alphanumeric() && mark != '_');
        self.own_keys()
            .filter(|key| !key.eq_ignore_ascii_case("SEED"))
            .find(|key| words().any(|word| word.eq_ignore_ascii_case(key)))
            .map(str::to_owned)
    }

    fn own_keys(&self) -> impl Iterator<Item = &str> {
        let names = self.lines.iter().filter_map(|line| Some(entries::split(line).ok()?.0));
        let is_required =
            |name: &str| keys::REQUIRED.iter().any(|key| key.eq_ignore_ascii_case(name));
        names.filter(move |name| !name.is_empty() && !name.starts_with('#') && !is_required(name))
    }

    pub fn with_swapped_ends(&self) -> Option<Self> {
        let (entry, exit) = (self.cell("ENTRY")?, self.cell("EXIT")?);
        Some(self.clone().with_cell("ENTRY", entry.y, entry.x).with_cell("EXIT", exit.y, exit.x))
    }

    pub fn ends_fit(&self) -> bool {
        self.asked().is_some_and(|ExpectedMaze { width, height, .. }| {
            let fits = |cell: Cell| cell.x < width.value && cell.y < height.value;
            ["ENTRY", "EXIT"].iter().all(|key| self.cell(key).is_some_and(fits))
        })
    }

    pub fn cell(&self, key: &str) -> Option<Cell> {
        let [_, x, _, y, _] = around_numbers(self.value(key)?)?;
        Some(Cell::new(text::small_integer(x)?, text::small_integer(y)?))
    }
}

impl Display for ConfigText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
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
            assert_eq!(ConfigText::new(old).with_cell("ENTRY", 3, 4).to_string(), new);
        }
    }

    #[test]
    fn only_a_number_under_a_key_of_the_students_may_be_another_seed() {
        for (text, may_be) in [
            ("SEMILLA=1", true),
            ("SEMILLA=1\n# SEED=1", false),
            ("THEME=dark", false),
            ("WIDTH=1\n#ZOOM=1", false),
        ] {
            assert_eq!(ConfigText::new(text).may_have_other_seed(), may_be, "{text}");
        }
    }

    #[test]
    fn an_end_fits_up_to_the_last_cell() {
        for (exit, fits) in [("4,3", true), ("5,3", false), ("4,4", false)] {
            let text = format!("WIDTH=5\nHEIGHT=4\nPERFECT=True\nENTRY=0,0\nEXIT={exit}");
            assert_eq!(ConfigText::new(&text).ends_fit(), fits, "{exit}");
        }
    }
}

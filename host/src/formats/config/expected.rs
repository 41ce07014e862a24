//! The part of a configuration that a maze file can be compared with.

use mazegen::Kind;

use super::entries::Entries;
use super::{EndChoice, Setting, parse_end, parse_kind, setting};
use crate::io::{InputError, text};

const COMPARED: [&str; 5] = ["WIDTH", "HEIGHT", "ENTRY", "EXIT", "PERFECT"];

/// The configuration may be another program's, so a key that is not compared is never an error.
pub struct ExpectedMaze {
    pub width: Setting<u8>,
    pub height: Setting<u8>,
    pub entry: Setting<EndChoice>,
    pub exit: Setting<EndChoice>,
    pub kind: Kind,
    /// Whether the closed cells must be a "42". In a shape, the cells outside it are closed too.
    pub has_forty_two: bool,
}

impl ExpectedMaze {
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let entries = Entries::parse(text)?;
        entries.require(&COMPARED)?;
        Self::of(&entries)
    }

    pub(super) fn of(entries: &Entries) -> Result<Self, InputError> {
        let side = |key| setting(entries.value(key), "an integer", text::small_integer);
        let an_end = "two integers, as x,y, or border, farthest or random";
        let end = |key| setting(entries.value(key), an_end, parse_end);
        let is = |key, word| entries.value(key).text.trim().eq_ignore_ascii_case(word);
        let has_picture = ["PATTERN_FILE", "PATTERN_TEXT", "SHAPE_FILE"]
            .into_iter()
            .any(|key| entries.optional(key).is_some());
        let is_plain = is("PATTERN", "none") || is("BOARD", "arcade") && !is("PATTERN", "42");
        Ok(Self {
            width: side("WIDTH")?,
            height: side("HEIGHT")?,
            entry: end("ENTRY")?,
            exit: end("EXIT")?,
            kind: entries.value("PERFECT").parse("True or False", parse_kind)?,
            has_forty_two: !has_picture && !is_plain,
        })
    }
}

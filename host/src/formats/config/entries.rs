//! The syntax of a configuration: lines of `KEY=VALUE`.

use std::collections::BTreeMap;

use crate::text::{InputError, numbered_lines};
use crate::words::quote;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// The last value of each key, which is in upper case.
pub struct Entries<'a>(BTreeMap<String, &'a str>);

/// A value, with what it takes to complain about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub key: &'static str,
    /// Without the spaces and the quotes around it.
    pub text: String,
    pub seems_to_have_comment: bool,
}

impl<'a> Entries<'a> {
    pub fn parse(text: &'a str) -> Result<Self, InputError> {
        let mut entries = BTreeMap::new();
        for (number, line) in numbered_lines(text) {
            let line = line.trim();
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let Some((key, value)) = line.split_once('=').filter(|(key, _)| !key.is_empty()) else {
                return Err(InputError::on_line(
                    number,
                    format!("expected KEY=VALUE, got {}", quote(line)),
                ));
            };
            entries.insert(key.trim().to_ascii_uppercase(), value);
        }
        Ok(Self(entries))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// An absent key has an empty value.
    pub fn value(&self, key: &'static str) -> Value {
        let raw = self.0.get(key).copied().unwrap_or_default();
        let unquoted = QUOTES
            .iter()
            .find_map(|&(open, close)| raw.trim().strip_prefix(open)?.strip_suffix(close));
        let seems_to_have_comment =
            unquoted.is_none() && (raw.contains(" #") || raw.contains("\t#"));
        Value { key, text: unquoted.unwrap_or(raw.trim()).to_owned(), seems_to_have_comment }
    }

    pub fn optional(&self, key: &'static str) -> Option<Value> {
        Some(self.value(key)).filter(|value| !value.text.is_empty())
    }

    /// A key that is `key` with a letter changed, dropped or swapped. An added letter makes another
    /// word: `SPEED` is no typo of `SEED`.
    pub fn typo_of(&self, key: &str) -> Option<&str> {
        let is_near_in_length =
            |other: &&str| (key.len() - 1..=key.len()).contains(&other.chars().count());
        self.0
            .keys()
            .map(String::as_str)
            .filter(is_near_in_length)
            .find(|other| strsim::osa_distance(key, other) == 1)
    }
}

impl Value {
    pub fn parse<T>(
        &self,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, InputError> {
        parse(self.decoded()?.trim()).ok_or_else(|| InputError::new(self.must_be(expected)))
    }

    pub fn decoded(&self) -> Result<&str, InputError> {
        if self.text.contains(char::REPLACEMENT_CHARACTER) {
            let (key, value) = (self.key, quote(&self.text));
            return Err(InputError::new(format!(
                "{key} has bytes that are not UTF-8, in {value}; save the file as UTF-8"
            )));
        }
        Ok(&self.text)
    }

    pub fn must_be(&self, expected: &str) -> String {
        format!("{} must be {expected}, got {}{}", self.key, quote(&self.text), self.comment_hint())
    }

    pub fn comment_hint(&self) -> &'static str {
        if self.seems_to_have_comment { " (a comment needs its own line)" } else { "" }
    }
}

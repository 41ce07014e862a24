//! The syntax of a configuration: lines of `KEY=VALUE`.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::keys;
use super::unknown_keys::{self, Hint};
use crate::io::text::numbered_lines;
use crate::io::{InputError, quote};

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
const MAX_HINTS: usize = 10;

/// The last value of each known key.
#[derive(Default)]
pub struct Entries {
    values: BTreeMap<&'static str, Value>,
    hints: Vec<Hint>,
}

/// A value as it was written, with its key for messages.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Value {
    pub key: &'static str,
    /// The spaces and the quotes around the text are removed.
    pub text: String,
    pub seems_to_have_comment: bool,
    pub is_default: bool,
    /// This option gave the value, if the file did not.
    pub option: Option<&'static str>,
}

impl Entries {
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let mut entries = Self::default();
        for (number, line) in numbered_lines(text) {
            let line = line.trim();
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let (name, raw) =
                split(line).map_err(|message| InputError::on_line(number, message))?;
            match keys::known(name) {
                Some(key) => _ = entries.values.insert(key, Value::new(key, raw, None)),
                None => entries.add_hint(name, raw),
            }
        }
        Ok(entries)
    }

    /// Applies a `--set`.
    pub fn set(&mut self, entry: &str) -> Result<(), InputError> {
        let option = Some("--set");
        let error = |message| InputError::new(message).in_option(option);
        let (name, raw) = split(entry.trim()).map_err(error)?;
        let key = keys::known(name).ok_or_else(|| {
            let keys = [&keys::REQUIRED[..], &keys::OPTIONAL].concat().join(", ");
            let advice = unknown_keys::replacement(name, without_comment(raw));
            let advice = advice.unwrap_or(format!("the keys are {keys}"));
            error(format!("unknown key {}; {advice}", quote(name)))
        })?;
        let value = Value::new(key, raw, option);
        // A pattern from `--set` replaces the file's pattern, whichever key gave that.
        if keys::PATTERN_KEYS.contains(&key) && !value.text.is_empty() {
            self.values
                .retain(|key, old| old.option.is_some() || !keys::PATTERN_KEYS.contains(key));
        }
        self.values.insert(key, value);
        Ok(())
    }

    pub fn set_if_absent(&mut self, key: &'static str, text: &str) {
        self.values
            .entry(key)
            .or_insert_with(|| Value { is_default: true, ..Value::new(key, text, None) });
    }

    /// Gives a key the value that is used instead of the one that was written.
    pub fn replace(&mut self, key: &'static str, text: &str) {
        self.values.insert(key, Value::new(key, text, None));
    }

    /// Forgets a key that another key overrides. A value from `--set` stays, and so is still judged.
    pub fn discard_from_file(&mut self, key: &str) {
        self.values.retain(|&other, value| other != key || value.option.is_some());
    }

    pub fn require(&self, keys: &[&str]) -> Result<(), InputError> {
        let missing = keys.iter().filter(|&key| !self.values.contains_key(key)).join(", ");
        if missing.is_empty() {
            return Ok(());
        }
        Err(InputError::new(format!("missing mandatory key(s): {missing}")))
    }

    /// An absent key has an empty value.
    pub fn value(&self, key: &'static str) -> Value {
        self.values.get(key).cloned().unwrap_or(Value { key, ..Value::default() })
    }

    /// An optional key with no value counts as absent.
    pub fn optional(&self, key: &'static str) -> Option<Value> {
        Some(self.value(key)).filter(|value| !value.text.is_empty())
    }

    /// Lists the values that the file and `--set` gave.
    pub fn given(&self) -> Vec<Value> {
        let is_given = |value: &&Value| !value.is_default && !value.text.is_empty();
        self.values.values().filter(is_given).cloned().collect()
    }

    /// Warns of the unknown keys that were probably meant for this program.
    pub fn warnings(&self) -> Vec<InputError> {
        let is_needed = |hint: &&Hint| hint.unless.is_none_or(|key| self.optional(key).is_none());
        self.hints.iter().filter(is_needed).map(Hint::warning).collect()
    }

    fn add_hint(&mut self, name: &str, raw: &str) {
        let hint = Hint::for_entry(name, without_comment(raw));
        if self.hints.len() < MAX_HINTS {
            self.hints.extend(hint.filter(|hint| !self.hints.contains(hint)));
        }
    }
}

/// Splits a line into its key, without spaces, and all that follows the first `=`.
pub fn split(line: &str) -> Result<(&str, &str), String> {
    let entry = line.split_once('=').filter(|(name, _)| !name.is_empty());
    entry
        .map(|(name, raw)| (name.trim(), raw))
        .ok_or_else(|| format!("expected KEY=VALUE, got {}", quote(line)))
}

/// Returns the text between the quotes, if the value has quotes.
pub fn unquote(raw: &str) -> Option<&str> {
    QUOTES.iter().find_map(|&(open, close)| raw.trim().strip_prefix(open)?.strip_suffix(close))
}

/// Returns the index at which a comment seems to start after a value.
pub fn comment_start(raw: &str) -> Option<usize> {
    [" #", "\t#"].iter().filter_map(|start| raw.find(start)).min()
}

/// Returns the value that was probably meant, with no quotes and no comment after it.
pub fn without_comment(raw: &str) -> &str {
    let before = &raw[..comment_start(raw).unwrap_or(raw.len())];
    unquote(raw).or(unquote(before)).unwrap_or(before).trim()
}

impl Value {
    fn new(key: &'static str, raw: &str, option: Option<&'static str>) -> Self {
        let unquoted = unquote(raw);
        let seems_to_have_comment = unquoted.is_none() && comment_start(raw).is_some();
        let text = unquoted.unwrap_or(raw.trim()).to_owned();
        Self { key, text, seems_to_have_comment, is_default: false, option }
    }

    /// Returns `KEY=VALUE`, with quotes if the text needs them to be read back as it is.
    pub fn to_entry(&self) -> String {
        let Self { key, text, .. } = self;
        let quote = if Self::new(key, text, None).text == *text { "" } else { "\"" };
        format!("{key}={quote}{text}{quote}")
    }

    pub fn parse<T>(
        &self,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, InputError> {
        parse(self.decoded()?.trim()).ok_or_else(|| self.must_be(expected))
    }

    pub fn decoded(&self) -> Result<&str, InputError> {
        if self.text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(self.error(&format!(
                "has bytes that are not UTF-8, in {}; save the file as UTF-8",
                quote(&self.text)
            )));
        }
        Ok(&self.text)
    }

    /// Makes a sentence that starts with the key.
    pub fn error(&self, rest: &str) -> InputError {
        InputError::new(format!("{} {rest}", self.key)).in_option(self.option)
    }

    pub fn must_be(&self, expected: &str) -> InputError {
        self.error(&format!("must be {expected}, got {}", self.quoted()))
    }

    /// Quotes the text, and adds a hint if it seems to end in a comment.
    pub fn quoted(&self) -> String {
        quote(&self.text) + self.comment_hint()
    }

    pub fn comment_hint(&self) -> &'static str {
        if self.seems_to_have_comment { " (a comment needs its own line)" } else { "" }
    }
}

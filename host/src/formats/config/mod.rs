//! The keys of a configuration, and the formats of their values. Whether they make a possible maze
//! is for the core to say.

mod entries;

use std::path::PathBuf;

use entries::Entries;
pub use entries::Value;
use mazegen::{Cell, Kind};

use crate::algorithm::Algorithm;
use crate::seed::SeedChoice;
use crate::text::{self, InputError};
use crate::words::quote;

const REQUIRED: [&str; 6] = ["WIDTH", "HEIGHT", "ENTRY", "EXIT", "OUTPUT_FILE", "PERFECT"];
const OPTIONAL: [&str; 4] = ["SEED", "ALGORITHM", "PATTERN", "PATTERN_FILE"];

/// Options that win over keys. A value that is overridden is not judged.
#[derive(Default)]
pub struct Overrides {
    pub seed: Option<SeedChoice>,
    pub output: Option<PathBuf>,
}

/// A parsed value, and how it was written.
#[derive(Debug, PartialEq)]
pub struct Given<T> {
    pub value: T,
    pub source: Value,
}

#[derive(Debug, PartialEq)]
pub enum PatternChoice {
    None,
    FortyTwo,
    File(Given<PathBuf>),
}

#[derive(Debug, PartialEq)]
pub struct Config {
    pub width: Given<u8>,
    pub height: Given<u8>,
    pub entry: Given<Cell>,
    pub exit: Given<Cell>,
    pub output: PathBuf,
    pub kind: Kind,
    pub seed: SeedChoice,
    pub algorithm: Algorithm,
    pub pattern: PatternChoice,
    pub warnings: Vec<String>,
}

impl Config {
    pub fn parse(text: &str, overrides: Overrides) -> Result<Self, InputError> {
        let entries = Entries::parse(text)?;
        let missing: Vec<_> = REQUIRED.into_iter().filter(|key| !entries.has(key)).collect();
        if !missing.is_empty() {
            return Err(InputError::new(format!(
                "missing mandatory key(s): {}",
                missing.join(", ")
            )));
        }

        let mut warnings = typo_warnings(&entries);
        let side = |key| given(entries.value(key), "an integer", text::small_integer);
        let cell = |key| {
            given(entries.value(key), "two integers, as x,y", |text| text::cell(text, &[',']))
        };
        Ok(Self {
            width: side("WIDTH")?,
            height: side("HEIGHT")?,
            entry: cell("ENTRY")?,
            exit: cell("EXIT")?,
            output: output(&entries.value("OUTPUT_FILE"), overrides.output, &mut warnings)?,
            kind: entries.value("PERFECT").parse("True or False", kind)?,
            seed: match (overrides.seed, entries.optional("SEED")) {
                (Some(seed), _) => seed,
                (None, Some(value)) => value.parse(SeedChoice::EXPECTED, SeedChoice::parse)?,
                (None, None) => SeedChoice::Random,
            },
            algorithm: algorithm(&entries, &mut warnings)?,
            pattern: pattern(&entries, &mut warnings)?,
            warnings,
        })
    }
}

fn given<T>(
    source: Value,
    expected: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Given<T>, InputError> {
    Ok(Given { value: source.parse(expected, parse)?, source })
}

fn typo_warnings(entries: &Entries<'_>) -> Vec<String> {
    let absent = OPTIONAL.into_iter().filter(|key| entries.optional(key).is_none());
    absent
        .filter_map(|key| {
            Some(format!("key {} is ignored; did you mean {key}?", quote(entries.typo_of(key)?)))
        })
        .collect()
}

fn kind(text: &str) -> Option<Kind> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "1" => Some(Kind::Perfect),
        "false" | "0" => Some(Kind::PacMan),
        _ => None,
    }
}

fn output(
    value: &Value,
    option: Option<PathBuf>,
    warnings: &mut Vec<String>,
) -> Result<PathBuf, InputError> {
    if value.text.is_empty() {
        return Err(InputError::new(value.must_be("a file name")));
    }
    if let Some(path) = option {
        return Ok(path);
    }
    if value.seems_to_have_comment {
        warnings.push(format!(
            "all of {} is the name of OUTPUT_FILE{}",
            quote(&value.text),
            value.comment_hint()
        ));
    }
    Ok(value.decoded()?.into())
}

fn algorithm(entries: &Entries<'_>, warnings: &mut Vec<String>) -> Result<Algorithm, InputError> {
    let names = Algorithm::ALL.map(Algorithm::name);
    Ok(keyword(entries.optional("ALGORITHM"), &names, Algorithm::parse, warnings)?
        .unwrap_or_default())
}

fn pattern(entries: &Entries<'_>, warnings: &mut Vec<String>) -> Result<PatternChoice, InputError> {
    if let Some(source) = entries.optional("PATTERN_FILE") {
        return Ok(PatternChoice::File(Given { value: source.decoded()?.into(), source }));
    }
    let parse = |text: &str| match text.to_ascii_lowercase().as_str() {
        "42" => Some(PatternChoice::FortyTwo),
        "none" => Some(PatternChoice::None),
        _ => None,
    };
    Ok(keyword(entries.optional("PATTERN"), &["42", "none"], parse, warnings)?
        .unwrap_or(PatternChoice::FortyTwo))
}

/// Other programs use these keys with values of their own, so an unknown one is only a warning.
/// The first of the `choices` is the default.
fn keyword<T>(
    value: Option<Value>,
    choices: &[&str],
    parse: impl FnOnce(&str) -> Option<T>,
    warnings: &mut Vec<String>,
) -> Result<Option<T>, InputError> {
    let Some(value) = value else { return Ok(None) };
    let parsed = parse(value.decoded()?.trim());
    if parsed.is_none() {
        warnings.push(format!(
            "{}; using {}",
            value.must_be(&format!("one of {}", choices.join(", "))),
            choices[0]
        ));
    }
    Ok(parsed)
}

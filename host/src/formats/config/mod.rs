//! The values of a configuration, and their formats. Whether they make a possible maze is for the
//! core to say.

mod algorithm;
pub(crate) mod entries;
pub(crate) mod keys;

use std::path::PathBuf;

pub use algorithm::Algorithm;
use entries::Entries;
pub use entries::Value;
use mazegen::{Cell, Kind};

use crate::io::{InputError, text};
use crate::model::SeedChoice;

/// What `--init` prints.
pub const EXAMPLE: &str = include_str!("example.txt");

/// Options that win over the file. A value that is overridden is not judged.
#[derive(Clone, Default)]
pub struct Overrides {
    /// Each `KEY=VALUE` of `--set`.
    pub entries: Vec<String>,
    pub seed: Option<SeedChoice>,
    pub output: Option<PathBuf>,
}

/// A parsed value, and how it was written.
#[derive(Debug, PartialEq)]
pub struct Given<T> {
    pub value: T,
    pub source: Value,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EndChoice {
    At(Cell),
    Farthest,
    Random,
    /// On the outer edge.
    Border,
}

impl EndChoice {
    pub fn fixed_cell(self) -> Option<Cell> {
        if let Self::At(cell) = self { Some(cell) } else { None }
    }
}

#[derive(Debug, PartialEq)]
pub enum PatternChoice {
    None,
    FortyTwo,
    File(Given<PathBuf>),
    Text(Value),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// A perfect maze, which is then braided if a board is wanted.
    Carved(Algorithm),
    Arcade,
}

#[derive(Debug, PartialEq)]
pub struct Config {
    pub width: Given<u8>,
    pub height: Given<u8>,
    pub entry: Given<EndChoice>,
    pub exit: Given<EndChoice>,
    pub output: PathBuf,
    pub kind: Kind,
    pub seed: SeedChoice,
    pub method: Method,
    pub pattern: PatternChoice,
    pub shape: Option<Given<PathBuf>>,
    pub warnings: Vec<InputError>,
}

impl Config {
    /// With no file, the required keys have defaults.
    pub fn parse(file: Option<&str>, overrides: Overrides) -> Result<Self, InputError> {
        let mut entries = Entries::parse(file.unwrap_or_default())?;
        overrides.entries.iter().try_for_each(|entry| entries.set(entry))?;
        if file.is_none() {
            set_defaults(&mut entries);
        }
        let missing: Vec<_> = keys::REQUIRED.into_iter().filter(|key| !entries.has(key)).collect();
        if !missing.is_empty() {
            return Err(InputError::new(format!(
                "missing mandatory key(s): {}",
                missing.join(", ")
            )));
        }

        let mut warnings = entries.warnings();
        let side = |key| given(entries.value(key), "an integer", text::small_integer);
        let end = |key| {
            given(
                entries.value(key),
                "two integers, as x,y, or border, farthest or random",
                parse_end,
            )
        };
        let width = side("WIDTH")?;
        let height = side("HEIGHT")?;
        let entry = end("ENTRY")?;
        let exit = end("EXIT")?;
        let output = output(&entries.value("OUTPUT_FILE"), overrides.output, &mut warnings)?;
        let kind = entries.value("PERFECT").parse("True or False", parse_kind)?;
        let seed = match (overrides.seed, entries.optional("SEED")) {
            (Some(seed), _) => seed,
            (None, Some(value)) => value.parse(SeedChoice::EXPECTED, SeedChoice::parse)?,
            (None, None) => SeedChoice::Random,
        };
        let method = method(&entries, kind, &mut warnings)?;
        let shape = entries.optional("SHAPE_FILE").map(path).transpose()?;
        let pattern =
            pattern(&entries, method != Method::Arcade && shape.is_none(), &mut warnings)?;
        Ok(Self {
            width,
            height,
            entry,
            exit,
            output,
            kind,
            seed,
            method,
            pattern,
            shape,
            warnings,
        })
    }
}

fn set_defaults(entries: &mut Entries) {
    for (key, text) in [
        ("WIDTH", "20"),
        ("HEIGHT", "15"),
        ("ENTRY", "0,0"),
        ("OUTPUT_FILE", "maze.txt"),
        ("PERFECT", "False"),
    ] {
        entries.set_if_absent(key, text);
    }
    // A side that is no number is reported before the exit is looked at.
    let [right, bottom] = ["WIDTH", "HEIGHT"]
        .map(|key| text::small_integer(&entries.value(key).text).unwrap_or(1).saturating_sub(1));
    entries.set_if_absent("EXIT", &format!("{right},{bottom}"));
}

fn given<T>(
    source: Value,
    expected: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Given<T>, InputError> {
    Ok(Given { value: source.parse(expected, parse)?, source })
}

fn path(source: Value) -> Result<Given<PathBuf>, InputError> {
    Ok(Given { value: source.decoded()?.into(), source })
}

fn parse_end(text: &str) -> Option<EndChoice> {
    match text.to_ascii_lowercase().as_str() {
        "farthest" => Some(EndChoice::Farthest),
        "random" => Some(EndChoice::Random),
        "border" => Some(EndChoice::Border),
        _ => {
            let in_brackets = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
            text::cell(in_brackets.unwrap_or(text), &[',']).map(EndChoice::At)
        }
    }
}

fn parse_kind(text: &str) -> Option<Kind> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "1" => Some(Kind::Perfect),
        "false" | "no" | "0" => Some(Kind::PacMan),
        _ => None,
    }
}

fn output(
    value: &Value,
    option: Option<PathBuf>,
    warnings: &mut Vec<InputError>,
) -> Result<PathBuf, InputError> {
    if value.text.is_empty() {
        return Err(value.must_be("a file name"));
    }
    if let Some(path) = option {
        return Ok(path);
    }
    if value.seems_to_have_comment {
        warnings.push(value.error(&format!("is all of {}", value.quoted())));
    }
    Ok(value.decoded()?.into())
}

fn method(
    entries: &Entries,
    kind: Kind,
    warnings: &mut Vec<InputError>,
) -> Result<Method, InputError> {
    let boards = ["braided", "arcade"];
    let parse = |text: &str| boards.into_iter().find(|name| name.eq_ignore_ascii_case(text));
    if keyword(entries.optional("BOARD"), &boards, boards[0], parse, warnings)? != Some("arcade") {
        let names = Algorithm::ALL.map(Algorithm::name);
        let algorithm =
            keyword(entries.optional("ALGORITHM"), &names, names[0], Algorithm::parse, warnings)?;
        return Ok(Method::Carved(algorithm.unwrap_or_default()));
    }
    if kind == Kind::Perfect {
        return Err(InputError::new("BOARD=arcade has loops, so it needs PERFECT=False"));
    }
    warnings.extend(
        entries.optional("ALGORITHM").map(|unused| unused.error("is not used with BOARD=arcade")),
    );
    Ok(Method::Arcade)
}

fn pattern(
    entries: &Entries,
    has_42_by_default: bool,
    warnings: &mut Vec<InputError>,
) -> Result<PatternChoice, InputError> {
    match (entries.optional("PATTERN_FILE"), entries.optional("PATTERN_TEXT")) {
        (Some(_), Some(_)) => {
            return Err(InputError::new("give PATTERN_FILE or PATTERN_TEXT, not both"));
        }
        (Some(source), None) => return path(source).map(PatternChoice::File),
        (None, Some(text)) => return text.decoded().map(|_| PatternChoice::Text(text.clone())),
        (None, None) => {}
    }
    let parse = |text: &str| match text.to_ascii_lowercase().as_str() {
        "42" => Some(PatternChoice::FortyTwo),
        "none" => Some(PatternChoice::None),
        _ => None,
    };
    let (name, default) = if has_42_by_default {
        ("42", PatternChoice::FortyTwo)
    } else {
        ("none", PatternChoice::None)
    };
    Ok(keyword(entries.optional("PATTERN"), &["42", "none"], name, parse, warnings)?
        .unwrap_or(default))
}

/// Other programs use these keys with values of their own, so an unknown one is only a warning.
fn keyword<T>(
    value: Option<Value>,
    choices: &[&str],
    default: &str,
    parse: impl FnOnce(&str) -> Option<T>,
    warnings: &mut Vec<InputError>,
) -> Result<Option<T>, InputError> {
    let Some(value) = value else { return Ok(None) };
    let parsed = parse(value.decoded()?.trim());
    if parsed.is_none() {
        let text = value.text.trim();
        let meant = if value.key == "ALGORITHM" {
            Algorithm::guess(text)
        } else {
            keys::nearest(text, choices)
        };
        let line = meant.map(|name| format!(". Write {}={name}", value.key)).unwrap_or_default();
        warnings.push(value.error(&format!(
            "must be one of {}, got {}; using {default}{line}",
            choices.join(", "),
            value.quoted()
        )));
    }
    Ok(parsed)
}

//! The values of a configuration, and their formats. The core decides whether they make a
//! possible maze.

mod algorithm;
mod defaults;
pub(crate) mod entries;
mod expected;
pub(crate) mod keys;
mod unknown_keys;

use std::path::{Path, PathBuf};

pub use algorithm::Algorithm;
pub use defaults::Defaults;
use entries::Entries;
pub use entries::Value;
pub use expected::ExpectedMaze;
use mazegen::{Cell, Kind};

use crate::io::{InputError, escape, text};
use crate::model::SeedChoice;

/// `--init` prints this.
pub const EXAMPLE: &str = include_str!("example.txt");

/// Values from outside the file. A value that is overridden is not judged.
#[derive(Clone, Default)]
pub struct Overrides {
    /// These are the `KEY=VALUE` of each `--set`.
    pub entries: Vec<String>,
    pub seed: Option<SeedChoice>,
    pub output: Option<PathBuf>,
    pub defaults: Defaults,
}

/// A parsed value, and how it was written.
#[derive(Debug, PartialEq)]
pub struct Setting<T> {
    pub value: T,
    pub source: Value,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EndChoice {
    At(Cell),
    Farthest,
    Random,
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
    File(Setting<PathBuf>),
    Text(Value),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// A perfect maze is carved, and then braided if a board is wanted.
    Carved(Algorithm),
    Arcade,
}

impl Method {
    pub fn name(self) -> &'static str {
        if let Self::Carved(algorithm) = self { algorithm.name() } else { "arcade" }
    }
}

#[derive(Debug, PartialEq)]
pub struct Config {
    pub width: Setting<u8>,
    pub height: Setting<u8>,
    pub entry: Setting<EndChoice>,
    pub exit: Setting<EndChoice>,
    pub output: PathBuf,
    /// The maze file was named on the command line.
    pub is_output_an_option: bool,
    pub kind: Kind,
    pub seed: SeedChoice,
    pub method: Method,
    pub pattern: PatternChoice,
    pub shape: Option<Setting<PathBuf>>,
    /// These keys were given in the file or by `--set`. Each has the value that was used.
    pub given: Vec<Value>,
    pub warnings: Vec<InputError>,
}

impl Config {
    /// With no file, every required key has a default.
    pub fn parse(file: Option<&str>, overrides: Overrides) -> Result<Self, InputError> {
        let mut entries = Entries::parse(file.unwrap_or_default())?;
        overrides.entries.iter().try_for_each(|entry| entries.set(entry))?;
        let defaults = overrides.defaults;
        if file.is_none() || defaults.completes_file {
            defaults.set_required_keys(&mut entries);
        }
        entries.require(&keys::REQUIRED)?;

        let mut warnings = entries.warnings();
        let ExpectedMaze { width, height, entry, exit, kind, .. } = ExpectedMaze::of(&entries)?;
        let output_key = entries.value("OUTPUT_FILE");
        let is_output_an_option = overrides.output.is_some() || output_key.option.is_some();
        let output = output(&output_key, overrides.output, &mut warnings)?;
        let seed = match (overrides.seed, entries.optional("SEED")) {
            (Some(seed), _) => seed,
            (None, Some(value)) => value.parse(SeedChoice::EXPECTED, SeedChoice::parse)?,
            (None, None) => SeedChoice::Random,
        };
        let method = method(&mut entries, kind, defaults.algorithm, &mut warnings)?;
        let shape = entries.optional("SHAPE_FILE").map(path).transpose()?;
        let has_42_by_default = defaults.has_42 && method != Method::Arcade && shape.is_none();
        Ok(Self {
            width,
            height,
            entry,
            exit,
            output,
            is_output_an_option,
            kind,
            seed,
            method,
            pattern: pattern(&mut entries, has_42_by_default, &mut warnings)?,
            shape,
            given: entries.given(),
            warnings,
        })
    }

    /// Lists the pattern file and the shape file, if there are any.
    pub fn picture_paths(&self) -> impl Iterator<Item = &PathBuf> {
        let pattern = if let PatternChoice::File(path) = &self.pattern { Some(path) } else { None };
        pattern.into_iter().chain(&self.shape).map(|path| &path.value)
    }
}

fn setting<T>(
    source: Value,
    expected: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Setting<T>, InputError> {
    Ok(Setting { value: source.parse(expected, parse)?, source })
}

fn path(source: Value) -> Result<Setting<PathBuf>, InputError> {
    Ok(Setting { value: source.decoded()?.into(), source })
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
    entries: &mut Entries,
    kind: Kind,
    default: Algorithm,
    warnings: &mut Vec<InputError>,
) -> Result<Method, InputError> {
    let boards = [("braided", false), ("arcade", true)];
    let is_arcade = keyword(entries, "BOARD", &boards, false, |_| None, warnings)?;
    if is_arcade && kind == Kind::Perfect {
        return Err(InputError::new("BOARD=arcade has loops, so it needs PERFECT=False"));
    }
    let given = entries.optional("ALGORITHM");
    if is_arcade {
        warnings.extend(given.as_ref().map(|it| it.error("is not used with BOARD=arcade")));
        entries.discard_from_file("ALGORITHM");
    }
    // An algorithm has more spellings than the name that messages list.
    let known = given.and_then(|value| Algorithm::parse(value.text.trim()));
    let names = Algorithm::ALL.map(|algorithm| (algorithm.name(), algorithm));
    let guess = |text: &str| Algorithm::guess(text).map(|name| format!("ALGORITHM={name}"));
    let fall_back = || keyword(entries, "ALGORITHM", &names, default, guess, warnings);
    let algorithm = known.map_or_else(fall_back, Ok)?;
    Ok(if is_arcade { Method::Arcade } else { Method::Carved(algorithm) })
}

fn pattern(
    entries: &mut Entries,
    has_42_by_default: bool,
    warnings: &mut Vec<InputError>,
) -> Result<PatternChoice, InputError> {
    let own = match (entries.optional("PATTERN_FILE"), entries.optional("PATTERN_TEXT")) {
        (Some(_), Some(_)) => {
            return Err(InputError::new("give PATTERN_FILE or PATTERN_TEXT, not both"));
        }
        (Some(source), None) => Some(PatternChoice::File(path(source)?)),
        (None, Some(text)) => Some(text.decoded().map(|_| PatternChoice::Text(text.clone()))?),
        (None, None) => None,
    };
    if own.is_some() {
        entries.discard_from_file("PATTERN");
    }
    let guess = |text: &str| {
        Some(match text.to_lowercase().as_str() {
            "false" | "no" | "off" | "0" => "PATTERN=none".to_owned(),
            "true" | "yes" | "on" | "1" => "PATTERN=42".to_owned(),
            _ if Path::new(text).extension().is_some_and(|extension| !extension.is_empty()) => {
                format!("PATTERN_FILE={}", escape(text, 300))
            }
            _ => format!("PATTERN_TEXT={}", escape(text, 300)),
        })
    };
    let choices = [("42", true), ("none", false)];
    let has_42 = keyword(entries, "PATTERN", &choices, has_42_by_default, guess, warnings)?;
    Ok(own.unwrap_or(if has_42 { PatternChoice::FortyTwo } else { PatternChoice::None }))
}

/// Other programs use these keys with values of their own, so in a file an unknown one is only a
/// warning. The message gives the line with the nearest choice, or else the one from `guess`.
fn keyword<T: Copy + PartialEq>(
    entries: &mut Entries,
    key: &'static str,
    choices: &[(&'static str, T)],
    default: T,
    guess: fn(&str) -> Option<String>,
    warnings: &mut Vec<InputError>,
) -> Result<T, InputError> {
    let Some(value) = entries.optional(key) else { return Ok(default) };
    let text = value.decoded()?.trim();
    if let Some(&(_, choice)) = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
        return Ok(choice);
    }
    let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
    let problem = format!("must be one of {}, got {}", names.join(", "), value.quoted());
    let text = entries::without_comment(text);
    let meant = keys::nearest(text, &names).map(|name| format!("{key}={name}"));
    let advice = meant.or_else(|| guess(text)).map_or(String::new(), |it| format!(". Write {it}"));
    if value.option.is_some() {
        return Err(value.error(&(problem + &advice)));
    }
    let used = choices.iter().find(|(_, choice)| *choice == default).map_or("", |(name, _)| name);
    warnings.push(value.error(&format!("{problem}; using {used}{advice}")));
    entries.replace(key, used);
    Ok(default)
}

//! Hints for the unknown keys that were probably meant for this program.

use clap::ValueEnum;

use super::{Algorithm, keys};
use crate::formats::built_in_shape::BuiltInShape;
use crate::io::{InputError, escape, quote};
use crate::model::Difficulty;

#[derive(PartialEq)]
pub struct Hint {
    name: String,
    advice: String,
    /// The hint is not needed if this key is given too.
    pub unless: Option<&'static str>,
}

impl Hint {
    pub fn for_entry(name: &str, value: &str) -> Option<Self> {
        let name = name.to_ascii_uppercase();
        let (advice, unless) = if let Some(advice) = replacement(&name, value) {
            (advice, (name == "SHAPE").then_some("SHAPE_FILE"))
        } else if Algorithm::parse(value).is_some() || name.starts_with("ALG") {
            match Algorithm::guess(value) {
                Some(meant) => (format!("did you mean ALGORITHM? Write ALGORITHM={meant}"), None),
                None => ("did you mean ALGORITHM?".to_owned(), Some("ALGORITHM")),
            }
        } else {
            keys::misspelt(&name).map(|key| (format!("did you mean {key}?"), Some(key)))?
        };
        Some(Self { name, advice, unless })
    }

    pub fn warning(&self) -> InputError {
        InputError::new(format!("key {} is ignored; {}", quote(&self.name), self.advice))
    }
}

/// Says what to write instead of a key that is named after a feature.
pub fn replacement(name: &str, value: &str) -> Option<String> {
    Some(match name.to_ascii_uppercase().as_str() {
        "DIFFICULTY" if !value.is_empty() => {
            let grade = Difficulty::from_str(value, true);
            let grade = grade.map_or("easy, medium or hard".to_owned(), |grade| grade.to_string());
            format!("remove it, and use the option --difficulty {grade}")
        }
        "SHAPE" if value.contains('.') => format!("write SHAPE_FILE={}", escape(value, 300)),
        "SHAPE" if !value.is_empty() => match BuiltInShape::from_str(value, true) {
            Ok(shape) => format!("remove it, and use --worksheet with --shape {shape}"),
            Err(_) => "name a picture in SHAPE_FILE, or use --worksheet with --shape".to_owned(),
        },
        _ => return None,
    })
}

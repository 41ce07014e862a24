//! These flags belong to `--worksheet`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgAction, Args, ValueEnum};
use itertools::Itertools;

use super::misuse;
use crate::commands::{Command, Generate, Worksheet};
use crate::formats::built_in_shape::BuiltInShape;
use crate::io::{Failure, Result};
use crate::model::Difficulty;
use crate::render::worksheet::{LANGUAGES, Language, Paper};

#[derive(Args)]
pub struct WorksheetFlags {
    /// Write --count puzzles and their answers as one PDF; no configuration is needed
    #[arg(long, value_name = "FILE")]
    pub worksheet: Option<PathBuf>,

    /// Print this line at the top of each page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = parse_title)]
    title: Option<String>,

    /// Fill a heart, star, circle, house or cat, or a list of them; for your own picture, use --set SHAPE_FILE=FILE
    #[arg(long, value_parser = parse_shape, value_delimiter = ',', action = ArgAction::Set)]
    shape: Vec<BuiltInShape>,

    /// The language of the words on the sheets
    #[arg(long, ignore_case = true, default_value = LANGUAGES[0].code, value_parser = language_parser())]
    language: &'static Language,

    /// The size of the pages
    #[arg(long, ignore_case = true, default_value = "a4")]
    paper: Paper,
}

impl WorksheetFlags {
    pub fn command(self, generate: Generate, mut grades: Vec<Difficulty>) -> Result<Command> {
        let Generate { config, options, count, files, .. } = generate;
        let pdf = self.worksheet.unwrap_or_default();
        // This also protects the configuration in `--worksheet config.txt`.
        if !pdf.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")) {
            return Err(Failure::in_file(&pdf, "the name of a --worksheet must end in .pdf"));
        }
        grades.sort();
        grades.dedup();
        let (grades, shapes) = (or_none(grades), or_none(self.shape.into_iter().unique()));
        let count = count.unwrap_or(grades.len() * shapes.len());
        for (length, items) in [(grades.len(), "grades"), (shapes.len(), "shapes")] {
            if count < length {
                return misuse(&format!("{length} {items} need a --count of {length} or more"));
            }
        }
        let (title, paper, language) = (self.title.unwrap_or_default(), self.paper, self.language);
        Ok(Command::Worksheet(Worksheet {
            pdf,
            title,
            paper,
            language,
            grades,
            shapes,
            count,
            config,
            options,
            files,
        }))
    }
}

/// An empty list becomes one `None`.
fn or_none<T>(list: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    list.into_iter().map(Some).pad_using(1, |_| None).collect()
}

fn language_parser() -> impl TypedValueParser<Value = &'static Language> {
    PossibleValuesParser::new(LANGUAGES.iter().map(|language| language.code)).map(|code| {
        let language = LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(&code));
        language.expect("clap has checked the code")
    })
}

fn parse_shape(text: &str) -> std::result::Result<BuiltInShape, &'static str> {
    BuiltInShape::from_str(text.trim(), true).map_err(|_| {
        "it must be heart, star, circle, house or cat; for a picture, use --set SHAPE_FILE=FILE"
    })
}

/// A title may start with a hyphen, so clap takes whatever follows `--title`.
fn parse_title(text: &str) -> std::result::Result<String, &'static str> {
    let is_option = |rest: &str| rest.is_empty() || rest.starts_with(char::is_lowercase);
    if text.strip_prefix("--").is_some_and(is_option) {
        return Err("that is an option; put the title's text after --title");
    }
    Ok(text.to_owned())
}

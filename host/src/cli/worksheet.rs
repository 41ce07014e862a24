//! These flags belong to `--worksheet`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::misuse;
use crate::commands::{Command, Generate, Worksheet};
use crate::formats::built_in_shape::BuiltInShape;
use crate::io::{Failure, Result};
use crate::model::Difficulty;
use crate::render::worksheet::Paper;

#[derive(Args)]
pub struct WorksheetFlags {
    /// Write --count puzzles and their answers as one PDF; no configuration is needed
    #[arg(long, value_name = "FILE")]
    pub worksheet: Option<PathBuf>,

    /// Print this line at the top of each page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = parse_title)]
    title: Option<String>,

    /// Fill a heart, star, circle, house or cat; for your own picture, use --set SHAPE_FILE=FILE
    #[arg(long, value_parser = parse_shape)]
    pub shape: Option<BuiltInShape>,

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
        grades.extend(grades.is_empty().then_some(Difficulty::Medium));
        grades.sort();
        grades.dedup();
        let count = count.unwrap_or(grades.len());
        if count < grades.len() {
            return misuse(&format!("{0} grades need a --count of {0} or more", grades.len()));
        }
        let (title, paper) = (self.title.unwrap_or_default(), self.paper);
        let worksheet = Worksheet { pdf, title, paper, grades, count, config, options, files };
        Ok(Command::Worksheet(worksheet))
    }
}

fn parse_shape(text: &str) -> std::result::Result<BuiltInShape, &'static str> {
    BuiltInShape::from_str(text, true).map_err(|_| {
        "it must be heart, star, circle, house or cat; for a picture, use --set SHAPE_FILE=FILE"
    })
}

/// A title may start with a hyphen, so clap takes whatever follows `--title`.
fn parse_title(text: &str) -> std::result::Result<String, &'static str> {
    if text.strip_prefix("--").is_some_and(|rest| rest.starts_with(char::is_lowercase)) {
        return Err("that is an option; put the title's text after --title");
    }
    Ok(text.to_owned())
}

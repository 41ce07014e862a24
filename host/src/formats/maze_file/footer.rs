//! The entry, the exit and the path, as a file gives them.

use mazegen::{Cell, Direction};

use crate::io::{quote, quote_char, text};

/// Each error is the rest of a sentence that names the part.
#[derive(Debug, PartialEq)]
pub struct Footer {
    pub entry: Result<End, String>,
    pub exit: Result<End, String>,
    /// Here an error is a whole sentence.
    pub path: Result<Vec<Direction>, String>,
}

#[derive(Debug, PartialEq)]
pub struct End {
    /// It may be outside the grid.
    pub cell: Cell,
    pub text: String,
}

impl Footer {
    /// From the lines after the grid that are not blank, trimmed.
    pub fn parse<'a>(mut lines: impl Iterator<Item = &'a str>) -> Self {
        Self {
            entry: parse_end(lines.next()),
            exit: parse_end(lines.next()),
            path: parse_path(lines.flat_map(str::chars)),
        }
    }
}

fn parse_end(line: Option<&str>) -> Result<End, String> {
    let line = line.ok_or("is missing")?;
    let cell = text::cell(line, &[',', ' ', '\t'])
        .ok_or_else(|| format!("must be x,y, got {}", quote(line)))?;
    Ok(End { cell, text: line.to_owned() })
}

fn parse_path(letters: impl Iterator<Item = char>) -> Result<Vec<Direction>, String> {
    let step = |(number, letter): (usize, char)| {
        let step =
            Direction::ALL.into_iter().find(|step| step.letter() == letter.to_ascii_uppercase());
        step.ok_or_else(|| {
            format!("step {number} of the path must be N, E, S or W, got {}", quote_char(letter))
        })
    };
    let steps: Vec<_> = (1..).zip(letters).map(step).collect::<Result<_, _>>()?;
    if steps.is_empty() { Err("the path is missing".to_owned()) } else { Ok(steps) }
}

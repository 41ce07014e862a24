//! The entry, the exit and the path, as a file gives them.

use mazegen::{Cell, Direction};

use crate::io::text;
use crate::model::{FaultKind, Rule};

#[derive(Debug, PartialEq)]
pub struct Footer {
    pub entry: Result<End, FaultKind>,
    pub exit: Result<End, FaultKind>,
    pub path: Result<Vec<Direction>, FaultKind>,
    /// This is the first text after the path that is not made of steps.
    pub after_path: Option<String>,
}

#[derive(Debug, PartialEq)]
pub struct End {
    /// It may be outside the grid.
    pub cell: Cell,
    pub text: String,
}

impl Footer {
    /// Takes the lines after the grid, trimmed, and without comments or blank lines.
    pub fn parse(lines: &[&str]) -> Self {
        let (path, after_path) = split_path(lines.get(2..).unwrap_or_default());
        Self {
            entry: parse_end(Rule::Entry, lines.first().copied()),
            exit: parse_end(Rule::Exit, lines.get(1).copied()),
            path: parse_path(path.concat().chars()),
            after_path: after_path.map(str::to_owned),
        }
    }
}

/// Returns the lines of the path, and the text that follows it. The first word is always the path,
/// so that a wrong letter in it is reported as a wrong step.
pub(super) fn split_path<'a>(lines: &[&'a str]) -> (Vec<&'a str>, Option<&'a str>) {
    let has_only_steps =
        |text: &str| text.chars().all(|mark| mark.is_whitespace() || step_of(mark).is_some());
    let Some((&first, others)) = lines.split_first() else { return (Vec::new(), None) };
    if let Some((steps, rest)) = first.split_once(char::is_whitespace)
        && has_only_steps(steps)
        && !has_only_steps(rest)
    {
        return (vec![steps], Some(rest.trim()));
    }
    let length = 1 + others.iter().take_while(|line| has_only_steps(line)).count();
    (lines[..length].to_vec(), lines.get(length).copied())
}

fn step_of(letter: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|step| step.letter() == letter.to_ascii_uppercase())
}

fn parse_end(end: Rule, line: Option<&str>) -> Result<End, FaultKind> {
    let line = line.ok_or(FaultKind::EndMissing(end))?;
    let cell = text::cell(line, &[',', ' ', '\t'])
        .ok_or_else(|| FaultKind::EndMalformed(end, line.to_owned()))?;
    Ok(End { cell, text: line.to_owned() })
}

fn parse_path(letters: impl Iterator<Item = char>) -> Result<Vec<Direction>, FaultKind> {
    let step = |(number, letter)| step_of(letter).ok_or(FaultKind::NotAStep { number, letter });
    let steps: Vec<_> = (1..).zip(letters).map(step).collect::<Result<_, _>>()?;
    if steps.is_empty() { Err(FaultKind::PathMissing) } else { Ok(steps) }
}

//! Splits lines into symbols: either their characters, or the fields between their separators.

use itertools::Itertools;

use super::legend::FLOORS;
use crate::formats::maze_file::Line;
use crate::formats::maze_file::grid::commonest;

/// This stands for a letter of a word, or for a field that is no single symbol.
pub const TEXT: char = char::REPLACEMENT_CHARACTER;
/// A rectangle has at least this many tiles each way.
pub const MIN_SIDE: usize = 3;

pub struct Symbols {
    /// There is a row for each line, with no blank at its end.
    pub rows: Vec<Vec<char>>,
    pub are_fields: bool,
    /// The symbol `1` stands for this number, which is another only if the text has no 1.
    pub one: i32,
}

impl Symbols {
    pub fn of(lines: &[Line]) -> Self {
        Self::of_fields(lines).unwrap_or_else(|| {
            let rows = lines.iter().map(|(_, line)| characters(line)).collect();
            Self { rows, are_fields: false, one: 1 }
        })
    }

    /// Returns `None` unless most lines have the same number of fields, each a symbol or a number.
    fn of_fields(lines: &[Line]) -> Option<Self> {
        let all = || lines.iter().flat_map(|(_, line)| fields(line));
        let is_tile = |field: &&str| field.chars().count() <= 1 || number(field).is_some();
        let lengths = (lines.iter())
            .filter(|(_, line)| {
                !is_heading(line) && !characters(line).contains(&TEXT) || has_comma(line)
            })
            .map(|(_, line)| fields(line).iter().take_while(|field| is_tile(field)).count())
            .collect_vec();
        let width = commonest(lengths.iter().copied()).filter(|&width| width >= MIN_SIDE)?;
        let is_usual =
            2 * lengths.iter().filter(|&&length| length == width).count() > lengths.len();
        // Spaces are separators only if something else is the floor.
        let has_floor = all().any(|field| FLOORS.contains(field) || number(field) == Some(0));
        let numbers = all().filter_map(number).filter(|&number| number != 0);
        let one = numbers.clone().find(|&number| number == 1).or(commonest(numbers)).unwrap_or(1);
        let symbol = |field: &str| match number(field) {
            Some(number) if number == one => '1',
            Some(number) => char::from_digit(number as u32, 10).unwrap_or(TEXT),
            None if field.is_empty() => ' ',
            None => field.chars().exactly_one().unwrap_or(TEXT),
        };
        let row = |(_, line): &Line| fields(line).into_iter().map(symbol).collect();
        (is_usual && has_floor).then(|| Self {
            rows: lines.iter().map(row).collect(),
            are_fields: true,
            one,
        })
    }
}

/// Many files start with a size or a cell, such as `10` or `5 8`.
pub fn is_heading(line: &str) -> bool {
    let is_small = |word: &str| (1..=2).contains(&word.len()) && word.parse::<u8>().is_ok();
    let line = line.trim();
    line.split_once([' ', ',']).map_or(is_small(line), |(x, y)| is_small(x) && is_small(y))
}

/// A spreadsheet writes an empty row as bare separators, and a printed list has lines of brackets.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|mark| is_wrapping(mark) || ",;".contains(mark))
}

fn is_wrapping(mark: char) -> bool {
    mark.is_whitespace() || "[]{})\"'".contains(mark)
}

fn has_comma(line: &str) -> bool {
    line.contains([',', ';'])
}

/// Brackets and quotes are left out, so that a printed list of lists is read too.
fn fields(line: &str) -> Vec<&str> {
    // A list may have its name before it.
    let named = line.split_once(['[', '{']).filter(|(name, _)| name.contains('='));
    let line = named.map_or(line, |(_, list)| list);
    let line = line.trim_end_matches(|mark| is_wrapping(mark) || ",;".contains(mark));
    let separators: &[char] = if has_comma(line) { &[',', ';'] } else { &['\t'] };
    if line.trim_start().contains(separators) {
        return line.split(separators).map(|field| field.trim_matches(is_wrapping)).collect();
    }
    line.split(is_wrapping).filter(|field| !field.is_empty()).collect()
}

/// A whole number may be written as `1.0`. A field such as `001` is a run of tiles.
fn number(field: &str) -> Option<i32> {
    let is_run = field.strip_prefix('0').is_some_and(|rest| rest.starts_with(char::is_numeric));
    let value = field.parse::<f64>().ok().filter(|value| !is_run && value.abs() < 1000.0)?;
    (value.fract() == 0.0).then_some(value as i32)
}

/// A run of letters is a word if it has four different ones. Fewer may be walls, floor and an end.
fn characters(line: &str) -> Vec<char> {
    let mut marks = line.trim_end().chars().collect_vec();
    for run in marks.split_mut(|mark| !mark.is_alphabetic()) {
        if run.iter().filter(|letter| !"XO".contains(**letter)).unique().count() >= 4 {
            run.fill(TEXT);
        }
    }
    marks
}

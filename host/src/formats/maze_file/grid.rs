//! The rows of hex digits.

use std::cmp::Reverse;
use std::hash::Hash;

use itertools::Itertools;
use mazegen::{Cell, MAX_SIDE, Maze, WallFault};

use crate::io::{InputError, quote_char, text};

/// Takes the lines of the grid, with their numbers, and returns their digits.
pub fn parse<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> Result<Vec<Vec<u8>>, InputError> {
    let (mut rows, mut written) = (Vec::new(), Vec::new());
    for (number, line) in lines {
        rows.push(parse_row(number, line, rows.is_empty())?);
        written.push((number, line));
        if rows.len() > MAX_SIDE.into() {
            return Err(InputError::on_line(
                number,
                format!("row {} is over the limit of {MAX_SIDE} cells a side", rows.len()),
            ));
        }
    }
    let width = commonest(rows.iter().map(Vec::len)).unwrap_or_default();
    let odd = rows.iter().position(|row| row.len() != width);
    let Some((odd, usual)) = odd.zip(rows.iter().position(|row| row.len() == width)) else {
        return Ok(rows);
    };
    let (length, (number, line), (other, _)) = (rows[odd].len(), written[odd], written[usual]);
    let message = format!("the row's length is {length}, but line {other}'s is {width}");
    Err(InputError::at(number, first_column(line) + width.min(length), message))
}

/// Of equally common items, the first is returned.
pub(super) fn commonest<T: Copy + Eq + Hash>(items: impl Iterator<Item = T> + Clone) -> Option<T> {
    let counts = items.clone().counts();
    items.unique().min_by_key(|item| Reverse(counts[item]))
}

/// Takes each cell's wall bits, in rows of one length.
pub fn load(rows: &[Vec<u8>]) -> Result<(Maze, Vec<WallFault>), InputError> {
    let columns = rows.first().map(Vec::len).ok_or(InputError::new("is empty"))?;
    let mut maze = Maze::new();
    let mut faults = Vec::new();
    let walls = |cell: Cell| rows[usize::from(cell.y)][usize::from(cell.x)];
    check_size(columns, rows.len())?;
    maze.load(columns as u8, rows.len() as u8, walls, |fault| faults.push(fault))
        .map_err(|error| InputError::new(error.to_string()))?;
    Ok((maze, faults))
}

pub fn check_size(columns: usize, rows: usize) -> Result<(), InputError> {
    if columns.max(rows) > MAX_SIDE.into() {
        return Err(InputError::new(format!(
            "the grid is {columns}x{rows}, over the limit of {MAX_SIDE} cells a side"
        )));
    }
    Ok(())
}

/// Whether the text was meant to start with rows of hex digits, even if some are wrong.
pub fn is_attempted_in(text: &str) -> bool {
    let rows = || text.trim_start().lines().map(str::trim).take_while(|line| !line.is_empty());
    let marks = || rows().flat_map(str::chars);
    let is_binary = rows().next().is_some_and(|row| row.chars().all(|mark| "01".contains(mark)));
    !is_binary && 4 * marks().filter(char::is_ascii_hexdigit).count() >= 3 * marks().count()
}

fn first_column(line: &str) -> usize {
    1 + line.chars().take_while(|mark| mark.is_whitespace()).count()
}

fn parse_row(number: usize, line: &str, is_first: bool) -> Result<Vec<u8>, InputError> {
    let digit = |(column, mark): (usize, char)| {
        mark.to_digit(16).map(|digit| digit as u8).ok_or_else(|| {
            let is_cell = !is_first && text::cell(line.trim(), &[',']).is_some();
            let hint = if is_cell { " (an empty line must come before the entry)" } else { "" };
            InputError::at(
                number,
                column,
                format!("expected a hex digit, got {}{hint}", quote_char(mark)),
            )
        })
    };
    (first_column(line)..).zip(line.trim().chars()).map(digit).collect()
}

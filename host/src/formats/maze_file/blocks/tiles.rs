//! Finds a rectangle of tiles in a text, written as blocks or as separated numbers.

use std::ops::Range;

use crate::formats::maze_file::grid;
use crate::io::InputError;

#[derive(Clone, Copy, PartialEq)]
pub enum Tile {
    Wall,
    Floor,
    /// This may be an end, a step of a path or anything else.
    Mark(char),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Script {
    Hashes,
    FullBlocks,
    Numbers,
}

pub struct Tiles {
    pub script: Script,
    /// A row may be short, because editors strip the spaces at its end.
    pub rows: Vec<Vec<Tile>>,
    pub width: usize,
    /// These lines of the text hold the rows, counted from 0.
    pub lines: Range<usize>,
    /// The first tile has this many characters before it.
    pub indent: usize,
    pub characters_per_tile: usize,
}

impl Tiles {
    /// Returns `None` if the text has nothing like a tile map.
    pub fn find(lines: &[&str]) -> Option<Result<Self, InputError>> {
        Self::of_blocks(lines, '█', Script::FullBlocks)
            .or_else(|| Self::of_numbers(lines))
            .or_else(|| Self::of_blocks(lines, '#', Script::Hashes))
    }

    pub fn at(&self, x: usize, y: usize) -> Tile {
        self.rows.get(y).and_then(|row| row.get(x)).copied().unwrap_or(Tile::Floor)
    }

    fn of_blocks(all: &[&str], wall: char, script: Script) -> Option<Result<Self, InputError>> {
        let is_comment = |line: &str| script == Script::Hashes && has_word(line);
        let lines = find_rows(all, |line| line.contains(wall) && !is_comment(line))?;
        let rows = &all[lines.clone()];
        if rows[0].matches(wall).count() < 2 || rows.iter().any(|row| is_comment(row)) {
            return None;
        }
        // Our own drawing of a faulty maze has a ruler on its left.
        let is_margin = |mark: &char| {
            mark.is_whitespace() || script == Script::FullBlocks && mark.is_ascii_digit()
        };
        let indent = rows.iter().map(|row| row.chars().take_while(is_margin).count()).min()?;
        let rows: Vec<Vec<char>> =
            rows.iter().map(|row| row.trim_end().chars().skip(indent).collect()).collect();

        let pairs = || rows.iter().flat_map(|row| row.chunks(2));
        let is_doubled = pairs().all(|pair| (pair[0] == wall) == (pair.get(1) == Some(&wall)));
        let is_separated =
            pairs().all(|pair| pair.get(1).is_none_or(|mark| " ,\t".contains(*mark)));
        let characters_per_tile = if is_doubled || is_separated { 2 } else { 1 };
        let tile = |marks: &[char]| match marks
            .iter()
            .find(|mark| !mark.is_whitespace() && !".,".contains(**mark))
        {
            Some(&mark) if mark == wall => Tile::Wall,
            Some(&mark) => Tile::Mark(mark),
            None => Tile::Floor,
        };
        let rows: Vec<Vec<_>> =
            rows.iter().map(|row| row.chunks(characters_per_tile).map(tile).collect()).collect();
        let width = rows.iter().map(Vec::len).max().filter(|&width| width >= 3)?;
        // Short rows make a small file stand for a huge rectangle, so the limit comes first.
        let fits = grid::check_size((width - 1) / 2, (rows.len() - 1) / 2);
        Some(fits.map(|()| Self { script, rows, width, lines, indent, characters_per_tile }))
    }

    fn of_numbers(all: &[&str]) -> Option<Result<Self, InputError>> {
        let lines = find_rows(all, |line| {
            let numbers = fields(line).filter(|field| field.parse::<f64>().is_ok()).count();
            fields(line).count() >= 3 && 3 * numbers >= fields(line).count()
        })?;
        let rows: Vec<Vec<_>> =
            all[lines.clone()].iter().map(|line| fields(line).collect()).collect();
        let count = |rows: &[Vec<&str>], number: f64| {
            rows.iter().flatten().filter(|field| field.parse() == Ok(number)).count()
        };
        let (zeros, ones) = (count(&rows, 0.0), count(&rows, 1.0));
        if zeros == 0 || ones == 0 || 2 * (zeros + ones) <= rows.iter().map(Vec::len).sum() {
            return None;
        }
        let width = rows[0].len();
        if let Some(y) = rows.iter().position(|row| row.len() != width) {
            let message =
                format!("the row has {} tiles, but the first row has {width}", rows[y].len());
            return Some(Err(InputError::on_line(lines.start + y + 1, message)));
        }
        // Programs differ in which of 0 and 1 is the wall, and the top row is nearly all wall.
        let wall = if count(&rows[..1], 0.0) > count(&rows[..1], 1.0) { 0.0 } else { 1.0 };
        let tile = |field: &&str| match field.parse::<f64>() {
            Ok(number) if number == wall => Tile::Wall,
            Ok(number) if number == 1.0 - wall => Tile::Floor,
            _ => Tile::Mark(field.parse().unwrap_or(char::REPLACEMENT_CHARACTER)),
        };
        let rows = rows.iter().map(|row| row.iter().map(tile).collect()).collect();
        Some(Ok(Self {
            script: Script::Numbers,
            rows,
            width,
            lines,
            indent: 0,
            characters_per_tile: 1,
        }))
    }
}

/// Finds the lines from the first row to the last one before a blank line, if there are at least 3.
fn find_rows(lines: &[&str], is_row: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    let mut start = 0;
    lines.split(|line| line.trim().is_empty()).find_map(|paragraph| {
        let offset = start;
        start += paragraph.len() + 1;
        let first = paragraph.iter().position(|line| is_row(line))?;
        let last = paragraph.iter().rposition(|line| is_row(line))?;
        (last >= first + 2).then_some(offset + first..offset + last + 1)
    })
}

/// Brackets and quotes are left out, so that a printed list of lists is read too.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|mark: char| mark.is_whitespace() || ",;[]{}\"'".contains(mark))
        .filter(|field| !field.is_empty())
}

/// Two different letters side by side are a word. One letter twice is a mark on a wide tile.
fn has_word(line: &str) -> bool {
    line.chars()
        .zip(line.chars().skip(1))
        .any(|(a, b)| a != b && a.is_alphabetic() && b.is_alphabetic())
}

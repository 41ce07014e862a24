//! Finds a rectangle of tiles in a text, written as blocks or as separated numbers.

use crate::formats::maze_file::grid;
use crate::io::InputError;

/// A border has at most this many gaps, unless the maze has more ways out than its two ends.
const USUAL_GAPS: usize = 2;

/// A line of the text, with its number.
type Line<'a> = (usize, &'a str);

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
    pub wall_number: Option<u8>,
    /// A row may be short, because editors strip the spaces at its end.
    pub rows: Vec<Vec<Tile>>,
    pub width: usize,
    pub line_numbers: Vec<usize>,
    pub has_other_text: bool,
    /// The first tile has this many characters before it.
    pub indent: usize,
    pub characters_per_tile: usize,
}

impl Tiles {
    /// Returns `None` if the text has nothing like a tile map.
    pub fn find(lines: &[Line]) -> Option<Result<Self, InputError>> {
        Self::of_blocks(lines, '█', Script::FullBlocks)
            .or_else(|| Self::of_numbers(lines))
            .or_else(|| Self::of_blocks(lines, '#', Script::Hashes))
    }

    pub fn at(&self, x: usize, y: usize) -> Tile {
        self.rows.get(y).and_then(|row| row.get(x)).copied().unwrap_or(Tile::Floor)
    }

    /// Returns `None` if the outermost tiles are clearly a border already.
    pub fn with_border_added(&self) -> Option<Self> {
        let (width, height) = (self.width, self.rows.len());
        let top_and_bottom = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let edge = top_and_bottom.chain((1..height - 1).flat_map(|y| [(0, y), (width - 1, y)]));
        if edge.filter(|&(x, y)| self.at(x, y) == Tile::Floor).count() <= USUAL_GAPS {
            return None;
        }
        // The top row's commonest number was taken as the wall. With no border, it is the floor.
        let tile = |x, y| match (self.at(x, y), self.script) {
            (Tile::Wall, Script::Numbers) => Tile::Floor,
            (Tile::Floor, Script::Numbers) => Tile::Wall,
            (tile, _) => tile,
        };
        let mut rows = vec![vec![Tile::Wall; width + 2]; height + 2];
        for y in 0..height {
            (0..width).for_each(|x| rows[y + 1][x + 1] = tile(x, y));
        }
        // An error in this reading is never shown, so it needs no real line numbers.
        let line_numbers = vec![0; rows.len()];
        let wall_number = self.wall_number.map(|number| 1 - number);
        Some(Self { wall_number, rows, width: width + 2, line_numbers, ..*self })
    }

    fn of_blocks(all: &[Line], wall: char, script: Script) -> Option<Result<Self, InputError>> {
        let is_comment = |line: &str| script == Script::Hashes && has_word(line);
        let (line_numbers, rows) = find_rows(all, |line| line.contains(wall) && !is_comment(line))?;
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
        let has_other_text = has_more_lines(all, rows.len());
        Some(fits.map(|()| Self {
            script,
            wall_number: None,
            rows,
            width,
            line_numbers,
            has_other_text,
            indent,
            characters_per_tile,
        }))
    }

    fn of_numbers(all: &[Line]) -> Option<Result<Self, InputError>> {
        let (line_numbers, rows) = find_rows(all, |line| {
            let numbers = fields(line).filter(|field| field.parse::<f64>().is_ok()).count();
            fields(line).count() >= 3 && 3 * numbers >= fields(line).count()
        })?;
        let rows: Vec<Vec<_>> = rows.iter().map(|line| fields(line).collect()).collect();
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
            return Some(Err(InputError::on_line(line_numbers[y], message)));
        }
        // Programs differ in which of 0 and 1 is the wall, and the top row is nearly all wall.
        let wall = u8::from(count(&rows[..1], 1.0) >= count(&rows[..1], 0.0));
        let tile = |field: &&str| match field.parse::<f64>() {
            Ok(number) if number == f64::from(wall) => Tile::Wall,
            Ok(number) if number == f64::from(1 - wall) => Tile::Floor,
            _ => Tile::Mark(field.parse().unwrap_or(char::REPLACEMENT_CHARACTER)),
        };
        let rows = rows.iter().map(|row| row.iter().map(tile).collect()).collect();
        Some(Ok(Self {
            script: Script::Numbers,
            wall_number: Some(wall),
            rows,
            width,
            has_other_text: has_more_lines(all, line_numbers.len()),
            line_numbers,
            indent: 0,
            characters_per_tile: 1,
        }))
    }
}

/// Finds the lines from the first row to the last one before a blank line, if there are at least 3.
/// Returns their numbers and their texts.
fn find_rows<'a>(
    lines: &[Line<'a>],
    is_row: impl Fn(&str) -> bool,
) -> Option<(Vec<usize>, Vec<&'a str>)> {
    lines.split(|(_, line)| is_blank(line)).find_map(|paragraph| {
        let first = paragraph.iter().position(|(_, line)| is_row(line))?;
        let last = paragraph.iter().rposition(|(_, line)| is_row(line))?;
        (last >= first + 2).then(|| paragraph[first..=last].iter().copied().unzip())
    })
}

fn has_more_lines(lines: &[Line], count: usize) -> bool {
    lines.iter().filter(|(_, line)| !is_blank(line)).count() > count
}

/// A spreadsheet writes an empty row as bare separators.
pub fn is_blank(line: &str) -> bool {
    fields(line).next().is_none()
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

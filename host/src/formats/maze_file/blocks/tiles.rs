//! A rectangle of walls, floor and marks.

use std::collections::HashMap;

use itertools::Itertools;

use super::legend::Legend;
use super::symbols::TEXT;
use crate::formats::maze_file::grid::commonest;
use crate::formats::maze_file::{ONE_MAZE, PATH_MARKS, ends};
use crate::io::{InputError, quote_char};

#[derive(Clone, Copy, PartialEq)]
pub enum Tile {
    Wall,
    Floor,
    /// This may be an end, a step of a path or anything else.
    Mark(char),
}

pub struct Tiles {
    /// A row may be short, because editors strip the spaces at its end.
    pub rows: Vec<Vec<Tile>>,
    pub width: usize,
    pub legend: Legend,
    pub mark_counts: HashMap<char, usize>,
    line_numbers: Vec<usize>,
    may_have_short_rows: bool,
}

impl Tiles {
    /// Each row has its line's number. A field is always one tile, and a character may be half.
    pub fn new(numbered: &[(usize, &[char])], legend: Legend, are_fields: bool) -> Self {
        let (line_numbers, symbols): (Vec<_>, Vec<_>) = numbered.iter().copied().unzip();
        let has_spaces = symbols.iter().any(|row| row.contains(&' '));
        // Our own drawing of a faulty maze has a ruler on its left.
        let first_symbol = symbols[1].iter().find(|mark| !mark.is_whitespace());
        let has_ruler = legend.wall == '█' && first_symbol.is_some_and(char::is_ascii_digit);
        let is_margin = |mark: &&char| mark.is_whitespace() || has_ruler && mark.is_ascii_digit();
        let indent = symbols.iter().map(|row| row.iter().take_while(is_margin).count()).min();
        let symbols = symbols.iter().map(|row| &row[indent.unwrap_or(0)..]).collect_vec();

        let step = if !are_fields && are_two_wide(&symbols, legend) { 2 } else { 1 };
        let tile = |marks: &[char]| {
            let mut tiles = marks.iter().map(|&mark| legend.tile(mark));
            tiles.find(|&tile| tile != Tile::Floor).unwrap_or(Tile::Floor)
        };
        let mut rows =
            symbols.iter().map(|row| row.chunks(step).map(tile).collect_vec()).collect_vec();
        if has_ruler {
            remove_fault_marks(&mut rows);
        }
        let mut tiles = Self {
            width: rows.iter().map(Vec::len).max().unwrap_or(0),
            rows,
            legend,
            mark_counts: HashMap::new(),
            line_numbers,
            may_have_short_rows: legend.floor == ' ' || has_spaces && legend.is_floor(' '),
        };
        tiles.mark_counts = tiles.marks().map(|(mark, ..)| mark).counts();
        tiles
    }

    /// Outside the rows there is floor.
    pub fn at(&self, x: usize, y: usize) -> Tile {
        self.rows.get(y).and_then(|row| row.get(x)).copied().unwrap_or(Tile::Floor)
    }

    pub fn is_on_edge(&self, x: usize, y: usize) -> bool {
        x == 0 || y == 0 || x + 1 == self.width || y + 1 == self.rows.len()
    }

    /// Lists each tile that is written, with its column and its row.
    pub fn all(&self) -> impl Iterator<Item = (Tile, usize, usize)> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(|(y, row)| row.iter().enumerate().map(move |(x, &tile)| (tile, x, y)))
    }

    pub fn marks(&self) -> impl Iterator<Item = (char, usize, usize)> {
        self.all().filter_map(|(tile, x, y)| match tile {
            Tile::Mark(mark) => Some((mark, x, y)),
            _ => None,
        })
    }

    /// Whether a mark could be a wall. A step of a path has a mark before it and one after it.
    pub fn is_in_doubt(&self, mark: char, x: usize, y: usize) -> bool {
        let around = [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)];
        let marks = around.iter().filter(|&&(x, y)| matches!(self.at(x, y), Tile::Mark(_)));
        !(self.is_on_floor(mark) || PATH_MARKS.contains(mark) && marks.count() >= 2)
    }

    /// An end, a dot, and a letter that occurs once stand on the floor.
    fn is_on_floor(&self, mark: char) -> bool {
        ends::is_certain_mark(mark)
            || ".·".contains(mark)
            || ends::is_thing(mark) && self.mark_counts[&mark] == 1
    }

    pub fn doubt(&self, mark: char, x: usize, y: usize) -> InputError {
        let named = if mark == TEXT { "several characters".to_owned() } else { quote_char(mark) };
        let message = format!("tile {x},{y} ({named}) could be a wall or floor");
        InputError::on_line(self.line_numbers[y], message)
    }

    /// A table of numbers, or a drawing of another kind, has several symbols that we do not know.
    pub fn is_something_else(&self) -> bool {
        let is_unknown = |&(&mark, &count): &(&char, &usize)| {
            let is_end = count == 1 && ends::is_mark(mark);
            !(is_end || self.is_on_floor(mark) || PATH_MARKS.contains(mark))
        };
        self.mark_counts.iter().filter(is_unknown).count() > 1
            || self.all().all(|(tile, ..)| tile == Tile::Wall)
    }

    /// Returns the first line after blank ones, unless every row has as many before it.
    pub fn line_after_blank(&self) -> Option<usize> {
        let steps = || self.line_numbers.windows(2).map(|pair| (pair[1] - pair[0], pair[1]));
        let spacing = steps().map(|(step, _)| step).min();
        steps().find(|&(step, _)| Some(step) != spacing).map(|(_, number)| number)
    }

    pub fn check_lengths(&self) -> Result<(), InputError> {
        let lengths = || self.rows.iter().map(Vec::len);
        let usual = commonest(lengths()).unwrap_or_default();
        // Even where rows may be short, one row cannot widen a map whose other rows agree.
        let is_widened = lengths().filter(|&length| length > usual).count() == 1
            && 2 * lengths().filter(|&length| length == usual).count() > self.rows.len();
        let is_odd =
            |length| length > usual && is_widened || length != usual && !self.may_have_short_rows;
        lengths().find_position(|&length| is_odd(length)).map_or(Ok(()), |(y, length)| {
            let message = format!("the row has {length} tiles, but others have {usual}");
            Err(InputError::on_line(self.line_numbers[y], message))
        })
    }

    /// Two mazes have two borders between them, and perhaps lines with no wall between those.
    pub fn check_is_one_maze(&self) -> Result<(), InputError> {
        let (width, height) = (self.width, self.rows.len());
        let is_wall = |x, y| self.at(x, y) == Tile::Wall;
        let in_rows = (0..height).map(|y| (0..width).filter(|&x| is_wall(x, y)).count());
        let in_columns = (0..width).map(|x| (0..height).filter(|&y| is_wall(x, y)).count());
        let has_two_borders = |walls: Vec<usize>, full: usize| {
            let runs = walls.split(|&count| 0 < count && count < full).collect_vec();
            let inner = runs.get(1..runs.len() - 1).unwrap_or_default();
            inner.iter().any(|run| run.iter().filter(|&&count| count == full).count() >= 2)
        };
        if has_two_borders(in_rows.collect(), width)
            || has_two_borders(in_columns.collect(), height)
        {
            let doubt = "has two unbroken walls across it, so it could be two mazes";
            return Err(InputError::new(format!("{doubt}; {ONE_MAZE}")));
        }
        Ok(())
    }
}

/// Whether each tile is a symbol and a space, or else a wall twice or a mark beside floor.
fn are_two_wide(rows: &[&[char]], legend: Legend) -> bool {
    let pairs = || rows.iter().flat_map(|row| row.chunks(2));
    let is_one_tile = |pair: &[char]| match (
        legend.tile(pair[0]),
        pair.get(1).map_or(Tile::Floor, |&mark| legend.tile(mark)),
    ) {
        (Tile::Mark(_), Tile::Floor) | (Tile::Floor, Tile::Mark(_)) => true,
        (left, right) => left == right,
    };
    pairs().all(|pair| pair.get(1).is_none_or(|&mark| mark == ' ')) || pairs().all(is_one_tile)
}

/// Our drawing marks faults on posts, on walls with `?` and `%`, and on passages.
fn remove_fault_marks(rows: &mut [Vec<Tile>]) {
    for (y, row) in rows.iter_mut().enumerate() {
        for (x, tile) in row.iter_mut().enumerate() {
            *tile = match (x % 2, y % 2, *tile) {
                (1, 1, tile) | (.., tile @ (Tile::Wall | Tile::Floor)) => tile,
                (0, 0, _) | (.., Tile::Mark('?' | '%')) => Tile::Wall,
                _ => Tile::Floor,
            };
        }
    }
}

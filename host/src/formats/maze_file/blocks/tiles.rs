//! Finds the rectangle of tiles in a text.

use std::collections::HashMap;

use itertools::Itertools;

use super::legend::Legend;
use super::symbols::{MIN_SIDE, Symbols, TEXT, is_heading};
use crate::formats::maze_file::grid::commonest;
use crate::formats::maze_file::{Line, PATH_MARKS, ends, second_maze};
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
    pub wall_number: Option<i32>,
    line_numbers: Vec<usize>,
    /// This line among the rows is no row.
    stray_line: Option<usize>,
    has_spaces: bool,
    is_wall_in_doubt: bool,
    mark_counts: HashMap<char, usize>,
}

impl Tiles {
    /// Also returns the lines above and below the tiles.
    pub fn find<'a>(lines: &[Line<'a>]) -> Option<(Self, Vec<Line<'a>>)> {
        let Symbols { rows: all, are_fields, one } = Symbols::of(lines);
        let legend = Legend::of(&all)?;
        let usual = commonest(all.iter().map(Vec::len))?;
        let is_row = |&index: &usize| {
            legend.is_row(&all[index]) && (usual <= MIN_SIDE || !is_heading(lines[index].1))
        };
        let (first, last) = ((0..all.len()).find(is_row)?, (0..all.len()).rfind(is_row)?);
        // A table names its columns, and half blocks have two tiles in one character.
        let has_names = are_fields && first > 0 && all[first - 1].len() == usual;
        if has_names || all.iter().flatten().any(|&mark| "▀▄▌▐".contains(mark)) {
            return None;
        }
        let has_wall = |index: usize| all[index].iter().any(|&mark| legend.is_wall(mark));
        let is_stray =
            |index: &usize| !is_row(index) && (!has_wall(*index) || all[*index].contains(&TEXT));
        let stray_line = (first..last).find(is_stray).map(|index| lines[index].0);
        let kept = (first..=last).filter(|index| !is_stray(index) || !all[*index].contains(&TEXT));
        let (line_numbers, rows): (Vec<_>, Vec<_>) =
            kept.map(|index| (lines[index].0, &all[index][..])).unzip();
        let has_spaces = legend.is_floor(' ') && rows.iter().any(|row| row.contains(&' '));
        let legend = legend.told_by_border(&rows);
        let (is_wall_in_doubt, legend) = (legend.is_none(), legend.unwrap_or(Legend::BINARY));
        let rows = to_tiles(&rows, legend, are_fields);
        let width = rows.iter().map(Vec::len).max()?;
        let mut tiles = Self {
            rows,
            width,
            wall_number: legend.wall.to_digit(10).map(|digit| digit as i32 * one),
            line_numbers,
            stray_line,
            is_wall_in_doubt,
            has_spaces: has_spaces || legend.floor == ' ',
            mark_counts: HashMap::new(),
        };
        tiles.mark_counts = tiles.marks().map(|(mark, ..)| mark).counts();
        let other_text = [&lines[..first], &lines[last + 1..]].concat();
        (width.min(tiles.rows.len()) >= MIN_SIDE).then_some((tiles, other_text))
    }

    pub fn at(&self, x: usize, y: usize) -> Tile {
        self.rows[y].get(x).copied().unwrap_or(Tile::Floor)
    }

    pub fn is_on_edge(&self, x: usize, y: usize) -> bool {
        x == 0 || y == 0 || x + 1 == self.width || y + 1 == self.rows.len()
    }

    /// Lists each mark with its column and its row.
    pub fn marks(&self) -> impl Iterator<Item = (char, usize, usize)> {
        let tiles = self.rows.iter().enumerate();
        let tiles =
            tiles.flat_map(|(y, row)| row.iter().enumerate().map(move |(x, it)| (it, x, y)));
        tiles.filter_map(|(tile, x, y)| match tile {
            Tile::Mark(mark) => Some((*mark, x, y)),
            _ => None,
        })
    }

    /// Whether a mark could be a wall. A letter that occurs once is a thing on the floor.
    pub fn is_in_doubt(&self, mark: char) -> bool {
        !(PATH_MARKS.contains(mark)
            || ends::is_certain_mark(mark)
            || ends::is_thing(mark) && self.mark_counts[&mark] == 1)
    }

    pub fn doubt(&self, mark: char, x: usize, y: usize) -> InputError {
        let named = if mark == TEXT { String::new() } else { format!(" ({})", quote_char(mark)) };
        let message = format!("tile {x},{y}{named} could be a wall or floor");
        InputError::on_line(self.line_numbers[y], message)
    }

    /// A table of numbers, or a drawing of another kind, has several symbols that we do not know.
    pub fn is_something_else(&self) -> bool {
        let is_odd = |&(&mark, &count): &(&char, &usize)| {
            self.is_in_doubt(mark) && (count > 1 || !ends::is_mark(mark))
        };
        self.mark_counts.iter().filter(is_odd).count() > 1
            || self.rows.iter().flatten().all(|&tile| tile == Tile::Wall)
    }

    /// Two borders that touch have a maze on each side. Checks that no part of the map lies beyond
    /// such borders from both the rows `ends`, where it would not be judged.
    pub fn check_is_one_maze(&self, ends: [usize; 2]) -> Result<(), InputError> {
        let is_solid = |y: usize| (0..self.width).all(|x| self.at(x, y) == Tile::Wall);
        let open_rows = (0..self.rows.len()).filter(|&y| !is_solid(y));
        let is_apart = |&(above, below): &(usize, usize)| {
            below > above + 2 && (ends[0] > above) == (ends[1] > above)
        };
        let seam = open_rows.tuple_windows().find(is_apart);
        seam.map_or(Ok(()), |(_, below)| Err(second_maze(self.line_numbers[below - 1])))
    }

    /// Checks that the rows are one rectangle. Two mazes never fit the lattice together, so a maze
    /// that does may have blank lines in it.
    pub fn check_rows(&self, is_on_lattice: bool) -> Result<(), InputError> {
        let steps = || self.line_numbers.windows(2).map(|pair| (pair[1] - pair[0], pair[1]));
        let spacing = steps().map(|(step, _)| step).min();
        let after_blank = steps().find(|&(step, _)| !is_on_lattice && Some(step) != spacing);
        if let Some(number) = self.stray_line.or(after_blank.map(|(_, number)| number)) {
            return Err(second_maze(number));
        }
        if self.is_wall_in_doubt {
            return Err(InputError::new(
                "could have walls of 0 and gaps in its border, or walls of 1 and no border; \
                 write its walls as #",
            ));
        }
        let lengths = || self.rows.iter().map(Vec::len);
        let usual = commonest(lengths()).unwrap_or_default();
        // Rows with spaces may be short, but one row cannot widen a map whose other rows agree.
        let is_widened = lengths().filter(|&length| length > usual).count() == 1
            && 2 * lengths().filter(|&length| length == usual).count() > self.rows.len();
        let is_odd = |length| length > usual && is_widened || length != usual && !self.has_spaces;
        lengths().find_position(|&length| is_odd(length)).map_or(Ok(()), |(y, length)| {
            let message = format!("the row has {length} tiles, but others have {usual}");
            Err(InputError::on_line(self.line_numbers[y], message))
        })
    }
}

fn to_tiles(rows: &[&[char]], legend: Legend, are_fields: bool) -> Vec<Vec<Tile>> {
    // Our own drawing of a faulty maze has a ruler on its left.
    let starts_with_digit =
        |row: &&[char]| row.iter().find(|&&it| it != ' ').is_some_and(char::is_ascii_digit);
    let has_ruler = legend.wall == '█' && rows.get(1).is_some_and(starts_with_digit);
    let is_margin = |mark: &&char| mark.is_whitespace() || has_ruler && mark.is_ascii_digit();
    let indent = rows.iter().map(|row| row.iter().take_while(is_margin).count()).min();
    let rows = rows.iter().map(|row| &row[indent.unwrap_or(0)..]);
    let tile = |mark: char| match mark {
        _ if legend.is_wall(mark) => Tile::Wall,
        _ if legend.is_floor(mark) => Tile::Floor,
        _ => Tile::Mark(mark),
    };
    // A tile may be two characters wide: a wall twice, a mark beside floor, or a separator.
    let mut pairs = rows.clone().flat_map(|row| row.chunks(2));
    let is_doubled = pairs.clone().all(|pair| {
        let (left, right) = (tile(pair[0]), pair.get(1).map_or(Tile::Floor, |&mark| tile(mark)));
        left == right
            || [left, right].contains(&Tile::Floor) && ![left, right].contains(&Tile::Wall)
    });
    let is_separated = pairs.all(|pair| pair.get(1).is_none_or(|mark| mark.is_whitespace()));
    let step = if !are_fields && (is_doubled || is_separated) { 2 } else { 1 };
    let read = |x: usize, y: usize, marks: &[char]| {
        let drawn = marks.iter().filter(|&&it| it != '\t' || step == 1).map(|&mark| tile(mark));
        match drawn.into_iter().find(|&tile| tile != Tile::Floor).unwrap_or(Tile::Floor) {
            // That drawing marks faults on posts, on walls with `?` and `%`, and on passages.
            Tile::Mark(mark) if has_ruler && (x % 2, y % 2) != (1, 1) => {
                let is_wall = (x % 2, y % 2) == (0, 0) || "?%".contains(mark);
                if is_wall { Tile::Wall } else { Tile::Floor }
            }
            tile => tile,
        }
    };
    let row = |(y, row): (usize, &[char])| {
        row.chunks(step).enumerate().map(|(x, marks)| read(x, y, marks)).collect()
    };
    rows.enumerate().map(row).collect()
}

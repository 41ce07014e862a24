//! Tells the rows of tiles in a text from the lines above and below them.

use super::legend::Legend;
use super::symbols::{MIN_SIDE, Symbols, TEXT, is_heading};
use crate::formats::maze_file::Line;
use crate::formats::maze_file::grid::commonest;

pub struct Rows<'a> {
    /// Each row has its line's number, and its symbols.
    pub rows: Vec<(usize, &'a [char])>,
    /// This line lies among the rows, and is none.
    pub stray_line: Option<usize>,
    /// These are the indices of the first row and of the line after the last.
    pub span: (usize, usize),
}

impl<'a> Rows<'a> {
    /// Returns `None` if there are too few rows, or if they belong to another kind of file.
    pub fn find(lines: &[Line], symbols: &'a Symbols, legend: Legend) -> Option<Self> {
        let all = &symbols.rows;
        let width = commonest(all.iter().map(Vec::len))?;
        let is_row = |&index: &usize| {
            legend.is_row(&all[index]) && (width <= MIN_SIDE || !is_heading(lines[index].1))
        };
        let (first, last) = ((0..all.len()).find(is_row)?, (0..all.len()).rfind(is_row)?);
        // A table names its columns, and half blocks have two tiles in one character.
        let has_names = symbols.are_fields && first > 0 && all[first - 1].len() == width;
        if has_names || all.iter().flatten().any(|&mark| "▀▄▌▐".contains(mark)) {
            return None;
        }
        // A line that is as wide as the map belongs to it, unless it has a word or is a rule.
        let belongs = |row: &&Vec<char>| {
            row.len() == width && !row.contains(&TEXT) && row.iter().any(|&mark| mark != row[0])
        };
        let start = first - all[..first].iter().rev().take_while(belongs).count();
        let end = last + 1 + all[last + 1..].iter().take_while(belongs).count();

        let is_text = |index: &usize| !is_row(index) && all[*index].contains(&TEXT);
        let has_wall = |index: usize| all[index].iter().any(|&mark| legend.is_wall(mark));
        let is_stray = |index: &usize| {
            is_text(index) || !(is_row(index) || has_wall(*index) || belongs(&&all[*index]))
        };
        let stray_line = (start..end).find(is_stray).map(|index| lines[index].0);
        let kept = (start..end).filter(|index| !is_text(index));
        let rows = Vec::from_iter(kept.map(|index| (lines[index].0, &all[index][..])));
        (rows.len() >= MIN_SIDE).then_some(Self { rows, stray_line, span: (start, end) })
    }
}

//! Finds the drawing on a screen, so that it can be compared before and after a key.

use std::collections::HashSet;

use itertools::Itertools;

use crate::tester::running::{Glyph, Row, Screen};
use crate::tester::setup::USUAL_SIZE;

/// The most compact drawing of the usual maze, in braille, has this many rows.
const LEAST_ROWS: usize = 8;
/// A path or a new maze changes at least this many rows, and a status line changes fewer.
const CHANGED_ROWS: usize = 6;

/// The rows are a set, so a drawing stays the same when the screen scrolls or shows it twice.
#[derive(Clone, PartialEq)]
pub struct Picture(HashSet<Vec<Glyph>>);

impl Picture {
    pub fn on(screen: &Screen) -> Option<Self> {
        let rows = Vec::from_iter(screen.rows.iter().filter(|row| is_drawn(row)));
        (rows.len() >= LEAST_ROWS).then(|| Self(rows.iter().map(|row| row.0.clone()).collect()))
    }

    pub fn differs_from(&self, earlier: &Self) -> bool {
        self.0.difference(&earlier.0).count() >= CHANGED_ROWS
    }

    /// Returns whether it differs in more than its colours or its characters.
    pub fn has_other_shape_than(&self, earlier: &Self) -> bool {
        self.shapes().difference(&earlier.shapes()).count() >= CHANGED_ROWS
    }

    /// A row's shape replaces each cell with the index of the first cell that looks the same. So
    /// `#.#` and `X X` have one shape, in any colours.
    fn shapes(&self) -> HashSet<Vec<Option<usize>>> {
        let first_like = |row: &[Glyph], glyph| row.iter().position(|other| *other == glyph);
        self.0.iter().map(|row| row.iter().map(|&it| first_like(row, it)).collect()).collect()
    }
}

/// A row with a word counts only if it has enough other marks, as beside a panel of text.
fn is_drawn(row: &Row) -> bool {
    let width = usize::from(USUAL_SIZE.0);
    let marks = row.0.iter().filter(|it| !it.is_blank() && !it.character.is_alphanumeric());
    row.0.len() >= width && (!has_word(&row.text()) || marks.count() >= width)
}

/// A wall that is drawn as `XXXX` is not a word.
pub fn has_word(text: &str) -> bool {
    text.split(|mark: char| !mark.is_alphabetic()).any(|word| word.chars().unique().count() >= 3)
}

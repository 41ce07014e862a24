//! Coordinates along the top and the left of a drawing.

use embedded_graphics::prelude::Size;
use mazegen::draw::View;
use mazegen::{Cell, Maze};

use super::Glyph;
use crate::render::Ink;

/// The columns and the rows that the rulers take.
pub const ROOM: Size = Size::new(3, 1);

/// `rows` is what the view shows, with so many columns to a position.
pub fn add(
    rows: Vec<Vec<Glyph>>,
    maze: &Maze,
    view: &View<Ink>,
    columns: usize,
) -> Vec<Vec<Glyph>> {
    let plain = |text: &str| {
        text.chars()
            .map(|symbol| Glyph { symbol, foreground: None, background: None })
            .collect::<Vec<_>>()
    };
    let first = view.cell_area(Cell::new(0, 0)).top_left;
    // The row or the column of the cell at a position.
    let index_at = |position: usize, first: i32, cells: u8| {
        Some(position as i32 - first)
            .filter(|offset| offset % 2 == 0 && (0..2 * i32::from(cells)).contains(offset))
            .map(|offset| offset / 2)
    };

    let mut top = String::new();
    let width = rows.first().map_or(0, Vec::len);
    for column in (0..width).step_by(columns) {
        // Two digits need a space between them, so a narrow drawing numbers every other column.
        if let Some(x) =
            index_at(column / columns, first.x, maze.width()).filter(|x| columns > 1 || x % 2 == 0)
        {
            top = format!("{top:column$}{x}");
        }
    }
    // A maze that is centred takes its rulers with it.
    let (indent, blank_rows) =
        ((first.x - 1).max(0) as usize * columns, (first.y - 1).max(0) as usize);
    let mut ruled: Vec<_> = (rows.into_iter().enumerate())
        .map(|(row, mut glyphs)| {
            let label =
                index_at(row, first.y, maze.height()).map_or(String::new(), |y| y.to_string());
            glyphs.splice(indent..indent, plain(&format!("{label:>2} ")));
            glyphs
        })
        .collect();
    ruled.insert(blank_rows.min(ruled.len()), plain(&format!("   {top}")));
    ruled
}

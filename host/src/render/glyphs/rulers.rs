//! Rulers give the coordinates along the top and the left of a drawing.

use embedded_graphics::prelude::Size;
use mazegen::draw::View;
use mazegen::{Cell, Maze};

use super::Glyph;
use crate::render::Ink;

/// The rulers take this many columns and rows.
pub const SIZE: Size = Size::new(3, 1);

pub fn add(
    rows: Vec<Vec<Glyph>>,
    maze: &Maze,
    view: &View<Ink>,
    columns_per_position: usize,
) -> Vec<Vec<Glyph>> {
    let plain = |text: &str| {
        text.chars()
            .map(|symbol| Glyph { symbol, foreground: None, background: None })
            .collect::<Vec<_>>()
    };
    let first = view.cell_area(Cell::new(0, 0)).top_left;
    let cell_index_at = |position: usize, first: i32, cells: u8| {
        Some(position as i32 - first)
            .filter(|offset| offset % 2 == 0 && (0..2 * i32::from(cells)).contains(offset))
            .map(|offset| offset / 2)
    };

    let mut top = String::new();
    let width = rows.first().map_or(0, Vec::len);
    for column in (0..width).step_by(columns_per_position) {
        // Two digits need a space between them, so a narrow drawing numbers every other column.
        if let Some(x) = cell_index_at(column / columns_per_position, first.x, maze.width())
            .filter(|x| columns_per_position > 1 || x % 2 == 0)
        {
            top = format!("{top:column$}{x}");
        }
    }
    // The rulers stay beside a maze that is centred in the window.
    let (indent, blank_rows) =
        ((first.x - 1).max(0) as usize * columns_per_position, (first.y - 1).max(0) as usize);
    let mut ruled: Vec<_> = (rows.into_iter().enumerate())
        .map(|(row, mut glyphs)| {
            let label =
                cell_index_at(row, first.y, maze.height()).map_or(String::new(), |y| y.to_string());
            glyphs.splice(indent..indent, plain(&format!("{label:>2} ")));
            glyphs
        })
        .collect();
    ruled.insert(blank_rows.min(ruled.len()), plain(&format!("   {top}")));
    ruled
}

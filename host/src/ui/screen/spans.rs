//! These functions turn glyphs and words into ratatui's lines.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::render::glyphs::Glyph;

pub fn to_span(glyph: Glyph) -> Span<'static> {
    let (fg, bg) = (glyph.foreground.map(Color::Indexed), glyph.background.map(Color::Indexed));
    Span::styled(glyph.symbol.to_string(), Style { fg, bg, ..Style::new() })
}

/// Fills lines with items, and never splits an item.
pub fn flow(
    items: impl Iterator<Item = Line<'static>>,
    gap: &'static str,
    columns: usize,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for item in items {
        match lines.last_mut().filter(|line| line.width() + gap.len() + item.width() <= columns) {
            Some(line) => line.extend([Span::from(gap)].into_iter().chain(item)),
            None => lines.push(item),
        }
    }
    lines
}

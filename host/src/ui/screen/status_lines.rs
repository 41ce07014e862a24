//! The lines under the maze.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::frame::to_span;
use super::state::State;
use crate::glyphs::Layout;
use crate::palette::LEGEND;
use crate::session::Session;

/// At most `rows` lines: the notices, a message or the legend, the status, and the keys.
pub fn lines(session: &Session, state: &State, columns: usize, rows: usize) -> Vec<Line<'static>> {
    let words =
        |text: &str| flow(text.split(' ').map(|word| Line::from(word.to_owned())), " ", columns);
    let key =
        |(key, label): (String, &str)| Line::from(vec![key.bold(), format!(" {label}").into()]);
    let keys = flow(state.keys(session).into_iter().map(key), "   ", columns);
    let status = flow(session.facts().into_iter().map(Line::from), " ", columns);
    let notices = session.notices.iter().flat_map(|notice| words(notice)).collect();
    let message = match state.message() {
        Some(message) => words(&message).into_iter().map(Stylize::bold).collect(),
        None => {
            let layout =
                if session.palette.has_color { Layout::HalfBlocks(1) } else { Layout::Symbols(1) };
            let entry = |(ink, name)| {
                Line::from(vec![
                    to_span(session.palette.glyph(ink, layout)),
                    format!(" {name}").into(),
                ])
            };
            flow(LEGEND.into_iter().map(entry), "   ", columns)
        }
    };

    let mut blocks: [Vec<Line<'static>>; 4] = [keys, status, message, notices];
    // Each block gets its first line before any gets a second.
    let mut shares = [0_usize; 4];
    let wanted = (0..rows)
        .flat_map(|line| (0..4).map(move |block| (block, line)))
        .filter(|&(block, line)| line < blocks[block].len());
    wanted.take(rows).for_each(|(block, _)| shares[block] += 1);
    if let Some(last) =
        shares[3].checked_sub(1).filter(|&last| last > 0 && shares[3] < blocks[3].len())
    {
        blocks[3][last] = Line::from("(The rest of the warnings will be there when you quit.)");
    }
    blocks
        .into_iter()
        .zip(shares)
        .rev()
        .flat_map(|(block, share)| block.into_iter().take(share))
        .collect()
}

/// Fills lines with items, and never splits one.
fn flow(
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

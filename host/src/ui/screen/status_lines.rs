//! The lines under the maze, and the list of all keys.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::spans::{flow, to_span};
use super::state::{Activity, State};
use crate::render::glyphs::GlyphMode;
use crate::ui::Viewer;
use crate::ui::viewer::Choice;

/// At most `rows` lines: the notices, a message or the legend, the status, and the keys.
pub fn lines(viewer: &Viewer, state: &State, columns: usize, rows: usize) -> Vec<Line<'static>> {
    let words =
        |text: &str| flow(text.split(' ').map(|word| Line::from(word.to_owned())), " ", columns);
    let bold = |text: &str| words(text).into_iter().map(Stylize::bold).collect();
    let keys = flow(
        keys(viewer, state).into_iter().map(|(key, label)| key_line(&key, label)),
        "  ",
        columns,
    );
    let status = flow(viewer.shown.facts().into_iter().map(Line::from), " ", columns);
    let notices = viewer.notices.iter().flat_map(|notice| words(notice)).collect();
    let message = match &state.activity {
        Activity::Explaining(message, _) => bold(message),
        Activity::Animating(animation) => bold(&animation.message()),
        Activity::Playing(game) => bold(&game.message()),
        Activity::Looking | Activity::ListingKeys => legend(viewer, state, columns),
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

pub fn all_keys(viewer: &Viewer) -> Vec<Line<'static>> {
    let is_generated = viewer.source.is_some();
    let keys = [
        ("1", "make and write the next maze", is_generated),
        ("2", "show or hide the path", true),
        ("3", "change the wall colour", true),
        ("4, q, Esc", "quit", true),
        ("c", "replay the carving", is_generated),
        ("s", "watch the search for the path", true),
        ("space, +, -", "pause an animation, speed it up, slow it down", true),
        ("f", "go to the next fault", !is_generated),
        ("p", "play, or stop playing", true),
        ("arrows, hjkl", "walk, or scroll a large maze", true),
        ("wasd", "walk, in a game", true),
        ("PgUp, PgDn", "a page up or down", true),
        ("Home, End", "a page left or right", true),
        ("?", "close this list", true),
    ];
    keys.into_iter()
        .filter(|&(.., applies)| applies)
        .map(|(key, label, _)| key_line(&format!("{key:>13} "), label))
        .collect()
}

fn key_line(key: &str, label: &str) -> Line<'static> {
    Line::from(vec![key.to_owned().bold(), format!(" {label}").into()])
}

/// The few keys that matter most now.
fn keys(viewer: &Viewer, state: &State) -> Vec<(String, &'static str)> {
    let name =
        |key, choice| if choice == Choice::Quit { format!("{key}/q") } else { format!("{key}") };
    let mut menu: Vec<_> =
        viewer.menu().into_iter().map(|(key, label, choice)| (name(key, choice), label)).collect();
    let more: &[_] = match &state.activity {
        Activity::Animating(_) => {
            menu.clear();
            &[("space", "pause"), ("+", "faster"), ("-", "slower"), ("any other key", "skips")]
        }
        Activity::Playing(_) => &[("arrows", "walk"), ("p", "stop")],
        _ if viewer.shown.marks.is_faulty => &[("f", "next fault"), ("?", "more keys")],
        _ if state.visible.is_some() => &[("arrows", "scroll"), ("?", "more keys")],
        _ => &[("p", "play"), ("?", "more keys")],
    };
    menu.extend(more.iter().map(|&(key, label)| (key.to_owned(), label)));
    menu
}

/// What the colours and symbols mean, and which part of a large maze this is.
fn legend(viewer: &Viewer, state: &State, columns: usize) -> Vec<Line<'static>> {
    let mode =
        if viewer.needs_symbols() { GlyphMode::Symbols(1) } else { GlyphMode::HalfBlocks(1) };
    let entry = |(ink, name)| {
        Line::from(vec![to_span(viewer.palette.glyph(ink, mode)), format!(" {name}").into()])
    };
    let place = state.visible.map(|(first, last)| Line::from(format!("showing {first} to {last}")));
    flow(viewer.scene().legend().into_iter().map(entry).chain(place), "   ", columns)
}

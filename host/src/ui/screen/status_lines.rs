//! These functions make the lines under the maze, and the list of all keys.

use mazegen::Cell;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::keys;
use super::spans::{flow, to_span};
use super::state::{Activity, State};
use crate::io::count;
use crate::render::Ink;
use crate::render::glyphs::GlyphMode;
use crate::ui::Viewer;
use crate::ui::viewer::Choice;

/// Returns at most `rows` lines: the notices, a message or the legend, the status, and the keys.
pub fn lines(viewer: &Viewer, state: &State, columns: usize, rows: usize) -> Vec<Line<'static>> {
    let words =
        |text: &str| flow(text.split(' ').map(|word| Line::from(word.to_owned())), " ", columns);
    let bold = |text: &str| words(text).into_iter().map(Stylize::bold).collect();
    let mut hints = hints(viewer, state);
    let keys = flow(hints.iter().cloned(), "  ", columns);
    let status = flow(viewer.shown.facts().into_iter().map(Line::from), " ", columns);
    let message = match &state.activity {
        Activity::Explaining(message, _) => bold(message),
        Activity::Animating(animation) => bold(&animation.message()),
        Activity::Playing(game) => bold(&game.message()),
        Activity::Viewing | Activity::ListingKeys { .. } => legend(viewer, state, columns),
    };
    // If a faulty maze does not fit, its warnings are shortened to leave it more rows.
    let notices: Vec<_> = if viewer.shown.marks.is_faulty && state.visible.is_some() {
        let advice = viewer.notices.iter().flat_map(|notice| notice.split(' '));
        let items = faults_by_rule(viewer).into_iter().chain(advice.map(str::to_owned));
        flow(items.map(Line::from), " ", columns)
    } else {
        let all = viewer.notices.iter().chain(&viewer.shown.warnings);
        all.flat_map(|notice| words(notice)).collect()
    };

    let [keys_share, status_share, message_share, notices_share] =
        share_out(rows, [&keys, &status, &message, &notices].map(Vec::len));
    let keys = if keys_share < keys.len() {
        hints.rotate_right(1);
        flow(hints.into_iter(), "  ", columns)
    } else {
        keys
    };
    let mut lines = notices;
    if (2..lines.len()).contains(&notices_share) {
        lines[notices_share - 1] =
            Line::from("(The rest of the warnings will be there when you quit.)");
    }
    lines.truncate(notices_share);
    for (block, share) in [(message, message_share), (status, status_share), (keys, keys_share)] {
        lines.extend(block.into_iter().take(share));
    }
    lines
}

/// Shares rows among blocks of these lengths. Each gets its first line before any gets a second.
fn share_out(rows: usize, lengths: [usize; 4]) -> [usize; 4] {
    let mut shares = [0; 4];
    let turns = (0..rows).flat_map(|line| (0..4).filter(move |&block| line < lengths[block]));
    turns.take(rows).for_each(|block| shares[block] += 1);
    shares
}

pub fn all_keys(viewer: &Viewer) -> Vec<Line<'static>> {
    let others = keys::bindings(viewer).map(|binding| (binding.name.to_owned(), binding.help));
    menu(viewer).chain(others).map(|(key, help)| key_line(&format!("{key:>9} "), help)).collect()
}

fn key_line(key: &str, label: &str) -> Line<'static> {
    Line::from(vec![key.to_owned().bold(), format!(" {label}").into()])
}

fn menu(viewer: &Viewer) -> impl Iterator<Item = (String, &'static str)> {
    viewer.menu().into_iter().map(|(key, label, choice)| {
        (if choice == Choice::Quit { format!("{key}/q") } else { key.to_string() }, label)
    })
}

/// Returns the most useful keys for the current activity. A small window keeps the last one.
fn hints(viewer: &Viewer, state: &State) -> Vec<Line<'static>> {
    let hint = |binding: keys::Binding| key_line(binding.name, binding.label);
    let bindings = match &state.activity {
        Activity::Animating(_) => {
            return vec![hint(keys::PAUSE), hint(keys::SPEED), key_line("any other key", "skips")];
        }
        Activity::Explaining(_, Some(_)) => {
            return [keys::NEXT_FAULT, keys::PREVIOUS_FAULT, keys::NEXT_RULE, keys::HELP]
                .map(hint)
                .into();
        }
        Activity::Playing(_) => vec![keys::WALK, keys::STOP],
        _ if viewer.shown.marks.is_faulty => {
            vec![keys::NEXT_FAULT, keys::PREVIOUS_FAULT, keys::HELP]
        }
        _ if state.visible.is_some() => vec![keys::SCROLL, keys::HELP],
        _ => vec![keys::PLAY, keys::HELP],
    };
    let menu = menu(viewer).map(|(key, label)| key_line(&key, label));
    menu.chain(bindings.into_iter().map(hint)).collect()
}

/// Returns `2 faults: open_border in 3 places, path.` in pieces that each stay on one line.
fn faults_by_rule(viewer: &Viewer) -> Vec<String> {
    let faults = &viewer.shown.faults;
    let rules = (1..).zip(faults).map(|(number, fault)| {
        let end = if number == faults.len() { '.' } else { ',' };
        match fault.places.len() {
            0 | 1 => format!("{}{end}", fault.rule()),
            places => format!("{} in {places} places{end}", fault.rule()),
        }
    });
    [count(faults.len(), "fault") + ":"].into_iter().chain(rules).collect()
}

/// The legend says which part of a large maze is visible, and what its colours and symbols mean.
fn legend(viewer: &Viewer, state: &State, columns: usize) -> Vec<Line<'static>> {
    let scene = viewer.scene();
    let is_faulty = viewer.shown.marks.is_faulty;
    let is_needed = |&(ink, _): &(Ink, _)| match ink {
        Ink::Path => !scene.path.is_empty(),
        // A faulty maze that does not fit leaves room only for the names of the marks.
        Ink::Entry | Ink::Exit | Ink::Closed if is_faulty && state.visible.is_some() => false,
        Ink::Closed => scene.maze.cells().any(|cell| !scene.maze.is_corridor(cell)),
        _ => true,
    };
    let mode =
        if viewer.needs_symbols() { GlyphMode::Symbols(1) } else { GlyphMode::HalfBlocks(1) };
    let entry = |(ink, name)| {
        Line::from(vec![to_span(viewer.palette.glyph(ink, mode)), format!(" {name}").into()])
    };
    let bottom_right = Cell::new(scene.maze.width() - 1, scene.maze.height() - 1);
    let range = state.visible.map(|cells| Line::from(describe_range(cells, bottom_right)).bold());
    flow(range.into_iter().chain(scene.legend().filter(is_needed).map(entry)), "   ", columns)
}

fn describe_range((first, last): (Cell, Cell), bottom_right: Cell) -> String {
    let sides = [
        (first.x > 0, '←'),
        (first.y > 0, '↑'),
        (last.y < bottom_right.y, '↓'),
        (last.x < bottom_right.x, '→'),
    ];
    let arrows: String = sides.iter().filter_map(|&(more, arrow)| more.then_some(arrow)).collect();
    let more = if arrows.is_empty() { String::new() } else { format!(", more {arrows}") };
    format!("showing {first} to {last}{more}")
}

//! The keys of the full-screen view, what each does, and its help. The numbered menu is the
//! viewer's, because the line menu has it too.

use crossterm::event::KeyCode::{self, Char};
use mazegen::Direction::{self, East, North, South, West};

use super::fault_tour::Move;
use crate::ui::Viewer;
use crate::ui::viewer::Choice;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(Choice),
    ReplayCarving,
    WatchSearch,
    Pause,
    MultiplySpeed(f64),
    TourFaults(Move),
    Play,
    StopPlaying,
    /// Walks, or scrolls.
    Go(Direction),
    Page(Direction),
    ListKeys,
}

/// What the view is doing, as far as the keys are concerned.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Looking,
    Playing,
    Animating,
}

pub struct Binding {
    pub name: &'static str,
    /// For the line under the maze.
    pub label: &'static str,
    /// For the list of all keys.
    pub help: &'static str,
    mode: Mode,
    keys: &'static [(KeyCode, Action)],
}

const fn bind(
    mode: Mode,
    [name, label, help]: [&'static str; 3],
    keys: &'static [(KeyCode, Action)],
) -> Binding {
    Binding { name, label, help, mode, keys }
}

const ARROWS: &[(KeyCode, Action)] = &[
    (KeyCode::Up, Action::Go(North)),
    (KeyCode::Right, Action::Go(East)),
    (KeyCode::Down, Action::Go(South)),
    (KeyCode::Left, Action::Go(West)),
    (Char('k'), Action::Go(North)),
    (Char('l'), Action::Go(East)),
    (Char('j'), Action::Go(South)),
    (Char('h'), Action::Go(West)),
];

pub const PAUSE: Binding =
    bind(Mode::Animating, ["space", "pause", "pause an animation"], &[(Char(' '), Action::Pause)]);
pub const SPEED: Binding = bind(
    Mode::Animating,
    ["+/-", "faster/slower", "speed an animation up, or slow it down"],
    &[
        (Char('+'), Action::MultiplySpeed(2.0)),
        (Char('='), Action::MultiplySpeed(2.0)),
        (Char('-'), Action::MultiplySpeed(0.5)),
        (Char('_'), Action::MultiplySpeed(0.5)),
    ],
);
pub const NEXT_FAULT: Binding = bind(
    Mode::Looking,
    ["f", "next fault", "go to the next faulty place"],
    &[(Char('f'), Action::TourFaults(Move::NextPlace))],
);
pub const BACK: Binding = bind(
    Mode::Looking,
    ["b", "back", "go to the previous faulty place"],
    &[(Char('b'), Action::TourFaults(Move::PreviousPlace))],
);
pub const RULES: Binding = bind(
    Mode::Looking,
    ["Tab", "next rule", "go to the next broken rule; with Shift, to the previous one"],
    &[
        (KeyCode::Tab, Action::TourFaults(Move::NextRule)),
        (KeyCode::BackTab, Action::TourFaults(Move::PreviousRule)),
    ],
);
pub const PLAY: Binding =
    bind(Mode::Looking, ["p", "play", "start a game"], &[(Char('p'), Action::Play)]);
pub const STOP: Binding = bind(
    Mode::Playing,
    ["p/Esc", "stop", "stop playing"],
    &[(Char('p'), Action::StopPlaying), (KeyCode::Esc, Action::StopPlaying)],
);
pub const SCROLL: Binding =
    bind(Mode::Looking, ["arrows", "scroll", "scroll a large maze; so do hjkl"], ARROWS);
pub const WALK: Binding =
    bind(Mode::Playing, ["arrows", "walk", "walk, in a game; so do hjkl"], ARROWS);
pub const HELP: Binding = bind(
    Mode::Looking,
    ["?", "more keys", "close this list, or show the rest of it"],
    &[(Char('?'), Action::ListKeys)],
);

/// In the order of the list.
const ALL: [Binding; 16] = [
    bind(
        Mode::Looking,
        ["Esc", "", "quit, outside a game"],
        &[(KeyCode::Esc, Action::Choose(Choice::Quit))],
    ),
    bind(Mode::Looking, ["c", "", "replay the carving"], &[(Char('c'), Action::ReplayCarving)]),
    bind(
        Mode::Looking,
        ["s", "", "watch the search for the path"],
        &[(Char('s'), Action::WatchSearch)],
    ),
    PAUSE,
    SPEED,
    NEXT_FAULT,
    BACK,
    RULES,
    SCROLL,
    bind(
        Mode::Looking,
        ["PgUp/PgDn", "", "a page up or down"],
        &[(KeyCode::PageUp, Action::Page(North)), (KeyCode::PageDown, Action::Page(South))],
    ),
    bind(
        Mode::Looking,
        ["Home/End", "", "a page left or right"],
        &[(KeyCode::Home, Action::Page(West)), (KeyCode::End, Action::Page(East))],
    ),
    PLAY,
    WALK,
    bind(
        Mode::Playing,
        ["wasd", "", "walk, in a game"],
        &[
            (Char('w'), Action::Go(North)),
            (Char('d'), Action::Go(East)),
            (Char('s'), Action::Go(South)),
            (Char('a'), Action::Go(West)),
        ],
    ),
    STOP,
    HELP,
];

/// Those that are of use for the maze on show.
pub fn bindings(viewer: &Viewer) -> impl Iterator<Item = Binding> {
    ALL.into_iter().filter(|binding| match binding.keys[0].1 {
        Action::ReplayCarving => viewer.source.is_some(),
        Action::TourFaults(_) => viewer.source.is_none(),
        _ => true,
    })
}

pub fn action_of(key: KeyCode, mode: Mode, viewer: &Viewer) -> Option<Action> {
    let letter = key.as_char().map(|letter| letter.to_ascii_lowercase());
    let key = letter.map_or(key, Char);
    let choice = letter.and_then(|letter| viewer.choice_for(letter));
    let mut keys =
        bindings(viewer).filter(|binding| binding.mode == mode).flat_map(|binding| binding.keys);
    (choice.filter(|_| mode != Mode::Animating).map(Action::Choose))
        .or_else(|| keys.find(|&&(own, _)| own == key).map(|&(_, action)| action))
}

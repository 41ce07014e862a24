//! Each key of the full-screen view has an action and a help text. The numbered keys are in
//! `Viewer`, because the line menu has them too.

use crossterm::event::KeyCode::{self, Char};
use mazegen::Direction::{self, East, North, South, West};

use super::fault_tour::TourStep;
use crate::ui::Viewer;
use crate::ui::viewer::Choice;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(Choice),
    ReplayCarving,
    WatchSearch,
    Pause,
    MultiplySpeed(f64),
    TourFaults(TourStep),
    Play,
    StopPlaying,
    WalkOrScroll(Direction),
    Page(Direction),
    ListKeys,
}

/// The mode decides which keys apply.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Viewing,
    Playing,
    Animating,
}

pub struct Binding {
    pub name: &'static str,
    /// The line under the maze shows the label, and the list of all keys shows the help.
    pub label: &'static str,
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
    (KeyCode::Up, Action::WalkOrScroll(North)),
    (KeyCode::Right, Action::WalkOrScroll(East)),
    (KeyCode::Down, Action::WalkOrScroll(South)),
    (KeyCode::Left, Action::WalkOrScroll(West)),
    (Char('k'), Action::WalkOrScroll(North)),
    (Char('l'), Action::WalkOrScroll(East)),
    (Char('j'), Action::WalkOrScroll(South)),
    (Char('h'), Action::WalkOrScroll(West)),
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
    Mode::Viewing,
    ["f", "next fault", "go to the next faulty place"],
    &[(Char('f'), Action::TourFaults(TourStep::NextPlace))],
);
pub const PREVIOUS_FAULT: Binding = bind(
    Mode::Viewing,
    ["b", "back", "go to the previous faulty place"],
    &[(Char('b'), Action::TourFaults(TourStep::PreviousPlace))],
);
pub const NEXT_RULE: Binding = bind(
    Mode::Viewing,
    ["Tab", "next rule", "go to the next broken rule; with Shift, to the previous one"],
    &[
        (KeyCode::Tab, Action::TourFaults(TourStep::NextRule)),
        (KeyCode::BackTab, Action::TourFaults(TourStep::PreviousRule)),
    ],
);
pub const PLAY: Binding =
    bind(Mode::Viewing, ["p", "play", "start a game"], &[(Char('p'), Action::Play)]);
pub const STOP: Binding = bind(
    Mode::Playing,
    ["p/Esc", "stop", "stop playing"],
    &[(Char('p'), Action::StopPlaying), (KeyCode::Esc, Action::StopPlaying)],
);
pub const SCROLL: Binding =
    bind(Mode::Viewing, ["arrows", "scroll", "scroll a large maze; so do hjkl"], ARROWS);
pub const WALK: Binding =
    bind(Mode::Playing, ["arrows", "walk", "walk, in a game; so do hjkl"], ARROWS);
pub const HELP: Binding = bind(
    Mode::Viewing,
    ["?", "more keys", "close this list, or show the rest of it"],
    &[(Char('?'), Action::ListKeys)],
);

/// The list of all keys has this order.
const ALL: [Binding; 16] = [
    bind(
        Mode::Viewing,
        ["Esc", "", "quit, outside a game"],
        &[(KeyCode::Esc, Action::Choose(Choice::Quit))],
    ),
    bind(Mode::Viewing, ["c", "", "replay the carving"], &[(Char('c'), Action::ReplayCarving)]),
    bind(
        Mode::Viewing,
        ["s", "", "watch the search for the path"],
        &[(Char('s'), Action::WatchSearch)],
    ),
    PAUSE,
    SPEED,
    NEXT_FAULT,
    PREVIOUS_FAULT,
    NEXT_RULE,
    SCROLL,
    bind(
        Mode::Viewing,
        ["PgUp/PgDn", "", "a page up or down"],
        &[(KeyCode::PageUp, Action::Page(North)), (KeyCode::PageDown, Action::Page(South))],
    ),
    bind(
        Mode::Viewing,
        ["Home/End", "", "a page left or right"],
        &[(KeyCode::Home, Action::Page(West)), (KeyCode::End, Action::Page(East))],
    ),
    PLAY,
    WALK,
    bind(
        Mode::Playing,
        ["wasd", "", "walk, in a game"],
        &[
            (Char('w'), Action::WalkOrScroll(North)),
            (Char('d'), Action::WalkOrScroll(East)),
            (Char('s'), Action::WalkOrScroll(South)),
            (Char('a'), Action::WalkOrScroll(West)),
        ],
    ),
    STOP,
    HELP,
];

/// Returns the bindings that apply to the current maze.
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

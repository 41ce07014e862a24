//! Turning the state of five contacts into presses.

use mazegen::Direction;

/// A contact must read open for this many ticks in a row to count as released.
const RELEASE_TICKS: u8 = 2;
const FIRST_REPEAT_TICKS: u8 = 10;
const REPEAT_TICKS: u8 = 4;

/// One of the five buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// A step. It repeats while held.
    Arrow(Direction),
    /// In the demo, it shows or hides the way from where the player stands. In Chase, it pauses.
    Hint,
}

impl Button {
    /// Up, right, down, left and hint.
    pub const ALL: [Self; 5] = [
        Self::Arrow(Direction::North),
        Self::Arrow(Direction::East),
        Self::Arrow(Direction::South),
        Self::Arrow(Direction::West),
        Self::Hint,
    ];
}

/// Debounces the buttons, and repeats an arrow that is held.
#[derive(Debug, Default)]
pub struct Keypad {
    contacts: [Contact; Button::ALL.len()],
}

#[derive(Debug, Default)]
struct Contact {
    until_released: u8,
    until_repeat: u8,
}

impl Keypad {
    /// Reads every button, once a tick, and gives the one that acts now.
    pub fn poll(&mut self, mut is_held: impl FnMut(Button) -> bool) -> Option<Button> {
        let mut pressed = None;
        for (button, contact) in Button::ALL.into_iter().zip(&mut self.contacts) {
            contact.until_repeat = contact.until_repeat.saturating_sub(1);
            if !is_held(button) {
                contact.until_released = contact.until_released.saturating_sub(1);
                continue;
            }
            if contact.until_released == 0 {
                pressed = Some(button);
                contact.until_repeat = FIRST_REPEAT_TICKS;
            } else if contact.until_repeat == 0 && button != Button::Hint {
                pressed = pressed.or(Some(button));
                contact.until_repeat = REPEAT_TICKS;
            }
            contact.until_released = RELEASE_TICKS;
        }
        pressed
    }
}

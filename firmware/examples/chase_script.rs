//! Plays Chase on the host, for `pico/test` to compare the emulated Pico with.
//!
//! The autopilot plays first, and then a person tries each button in turn. With the argument
//! `new-level`, the person waits until the autopilot has reached its second level.

mod script;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use maze_firmware::{Button, Chase, Keypad};
use script::{Panel, print_tick};

/// Indexes of `Button::ALL`. The hint comes twice, to pause and to resume.
const PRESSES: [usize; 6] = [0, 3, 1, 4, 4, 2];

fn main() {
    let waits_for_level = std::env::args().any(|argument| argument == "new-level");
    let first_press: usize = if waits_for_level { 2050 } else { 1000 };
    let mut chase = Chase::new();
    let mut keypad = Keypad::default();
    let mut panel = Panel::<Rgb565>::of_size(Size::new(240, 240));
    for tick in 0..2200_usize {
        if waits_for_level && tick == first_press {
            assert_eq!(chase.level(), 2, "the script must cover a new level");
        }
        let held = tick
            .checked_sub(first_press)
            .filter(|tick| tick % 23 < 4)
            .map(|tick| Button::ALL[PRESSES[tick / 23 % PRESSES.len()]]);
        chase.tick(keypad.poll(|button| Some(button) == held), &mut panel).unwrap();
        print_tick(&mut panel, held);
    }
}

//! Plays Chase on the host, for `pico/test` to compare the emulated Pico with.

mod script;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use maze_firmware::{Button, Chase, Keypad};
use script::Recorder;

fn main() {
    let (mut chase, mut keypad) = (Chase::new(), Keypad::default());
    let mut recorder = Recorder::<Rgb565>::new(Size::new(240, 240));
    for tick in 0..2200_usize {
        // The autopilot first. Then a person who tries each button in turn, until the game is over.
        let held = tick
            .checked_sub(1000)
            .filter(|tick| tick % 23 < 4)
            .map(|tick| Button::ALL[tick / 23 * 3 % 5]);
        let Ok(()) = chase.tick(keypad.poll(|button| Some(button) == held), &mut recorder);
        recorder.print_tick(held);
    }
}

//! Playing in a window.

use std::sync::mpsc::{self, Sender};

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics_simulator::{OutputSettings, SimulatorDisplay};
use maze_firmware::{Button, Keypad, TICK_MS};
use minifb::{InputCallback, Key, Window, WindowOptions};

use crate::{Input, Outcome, Tick};

/// In the order of [`Button::ALL`].
const KEYS: [Key; 5] = [Key::Up, Key::Right, Key::Down, Key::Left, Key::Space];

/// Hears of every press, even of a key that is up again by the next tick.
struct Taps(Sender<Key>);

impl InputCallback for Taps {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        if is_down {
            _ = self.0.send(key);
        }
    }
}

pub fn show<P: PixelColor + Into<Rgb888>>(
    tick: Tick<P>,
    mut display: SimulatorDisplay<P>,
    output: &OutputSettings,
) -> Outcome {
    let size = display.output_size(output);
    let title = "A-Maze-ing: arrows move, Esc quits";
    let hint = "With no display, add `-- --frames FOLDER` to write PNG files.";
    let mut window =
        Window::new(title, size.width as usize, size.height as usize, WindowOptions::default())
            .map_err(|error| format!("cannot open a window ({error}). {hint}"))?;
    window.set_target_fps(1000 / TICK_MS as usize);
    let (sender, taps) = mpsc::channel();
    window.set_input_callback(Box::new(Taps(sender)));

    let mut keypad = Keypad::default();
    while window.is_open() {
        let tapped = taps.try_recv().ok();
        if tapped == Some(Key::Escape) {
            break;
        }
        let is_held = |button| {
            let mut keys = Button::ALL.into_iter().zip(KEYS).filter(|&(other, _)| other == button);
            keys.any(|(_, key)| window.is_key_down(key) || tapped == Some(key))
        };
        let Ok(()) = tick(Input { pressed: keypad.poll(is_held), is_held: &is_held }, &mut display);
        // The window enlarges it, which a debug build of this program could not do in a tick.
        let image = display.to_rgb_output_image(&OutputSettings { scale: 1, ..*output });
        let image = image.as_image_buffer();
        let pixel = |&[r, g, b]: &[u8; 3]| u32::from_be_bytes([0, r, g, b]);
        let pixels: Vec<u32> = image.as_raw().as_chunks().0.iter().map(pixel).collect();
        window.update_with_buffer(&pixels, image.width() as usize, image.height() as usize)?;
    }
    Ok(())
}

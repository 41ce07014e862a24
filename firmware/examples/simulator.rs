//! The demo on your desktop: `cargo run -p maze-firmware --example simulator`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use embedded_graphics::pixelcolor::{BinaryColor, Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics_simulator::{
    BinaryColorTheme, OutputSettings, OutputSettingsBuilder, SimulatorDisplay,
};
use maze_firmware::{Button, Demo, Keypad, TICK_MS};
use mazegen::draw::Style;
use mazegen::{Direction, Maze, Scratch};
use minifb::{Key, KeyRepeat, Window, WindowOptions};

/// The maze demo in a window. Arrows walk, Space gives a hint, and Esc quits.
#[derive(Parser)]
struct Options {
    /// The display to simulate
    #[arg(long, default_value = "oled")]
    panel: Panel,

    /// Open no window: write frames to this folder, as PNG files
    #[arg(long, value_name = "FOLDER")]
    frames: Option<PathBuf>,

    /// With --frames: the ticks to run, 40 to a second
    #[arg(long, default_value_t = 600, requires = "frames")]
    ticks: u32,

    /// With --frames: the ticks from one frame to the next
    #[arg(long, default_value_t = 20, requires = "frames", value_parser = clap::value_parser!(u32).range(1..))]
    every: u32,

    /// With --frames: a press after each frame; u, r, d, l, h for the hint, or . for none
    #[arg(long, value_name = "LETTERS", default_value = "", requires = "frames")]
    presses: String,
}

#[derive(Clone, Copy, ValueEnum)]
enum Panel {
    /// 128x64, one bit
    Oled,
    /// 320x240, 16-bit colour
    Color,
}

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> ExitCode {
    let options = Options::parse();
    let output = OutputSettingsBuilder::new();
    let outcome = match options.panel {
        Panel::Oled => {
            let style = Style::monochrome(BinaryColor::On, BinaryColor::Off);
            run(
                &options,
                Size::new(128, 64),
                style,
                &output.theme(BinaryColorTheme::OledBlue).scale(6).pixel_spacing(0).build(),
            )
        }
        Panel::Color => {
            run(&options, Size::new(320, 240), Style::<Rgb565>::dark(), &output.scale(3).build())
        }
    };
    outcome.map_or_else(
        |error| {
            eprintln!("Error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run<C: PixelColor + Into<Rgb888>>(
    options: &Options,
    size: Size,
    style: Style<C>,
    output: &OutputSettings,
) -> Outcome {
    let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
    let demo = Demo::new(&mut maze, &mut scratch, style);
    let display = SimulatorDisplay::with_default_color(size, style.floor);
    match &options.frames {
        Some(folder) => record(demo, display, output, folder, options),
        None => show(demo, display, output),
    }
}

fn show<C: PixelColor + Into<Rgb888>>(
    mut demo: Demo<C>,
    mut display: SimulatorDisplay<C>,
    output: &OutputSettings,
) -> Outcome {
    let size = display.output_size(output);
    let title = "A-Maze-ing: arrows walk, Space hints, Esc quits";
    let hint = "With no display, add `-- --frames FOLDER` to write PNG files.";
    let mut window =
        Window::new(title, size.width as usize, size.height as usize, WindowOptions::default())
            .map_err(|error| format!("cannot open a window ({error}). {hint}"))?;
    window.set_target_fps(1000 / TICK_MS as usize);

    let mut keypad = Keypad::default();
    while window.is_open() && !window.is_key_down(Key::Escape) {
        let is_held = |button| {
            window.is_key_down(key(button)) || window.is_key_pressed(key(button), KeyRepeat::No)
        };
        demo.tick(keypad.poll(is_held), &mut display)?;
        // The window enlarges it, which a debug build of this program could not do in a tick.
        let image = display.to_rgb_output_image(&OutputSettings { scale: 1, ..*output });
        let image = image.as_image_buffer();
        let pixel = |&[r, g, b]: &[u8; 3]| u32::from_be_bytes([0, r, g, b]);
        let pixels: Vec<u32> = image.as_raw().as_chunks().0.iter().map(pixel).collect();
        window.update_with_buffer(&pixels, image.width() as usize, image.height() as usize)?;
    }
    Ok(())
}

fn key(button: Button) -> Key {
    match button {
        Button::Arrow(Direction::North) => Key::Up,
        Button::Arrow(Direction::East) => Key::Right,
        Button::Arrow(Direction::South) => Key::Down,
        Button::Arrow(Direction::West) => Key::Left,
        Button::Hint => Key::Space,
    }
}

fn record<C: PixelColor + Into<Rgb888>>(
    mut demo: Demo<C>,
    mut display: SimulatorDisplay<C>,
    output: &OutputSettings,
    folder: &Path,
    options: &Options,
) -> Outcome {
    let button = |letter| {
        "urdlh."
            .find(letter)
            .map(|index| Button::ALL.get(index).copied())
            .ok_or(format!("{letter:?} is no button"))
    };
    let mut presses =
        options.presses.chars().map(button).collect::<Result<Vec<_>, _>>()?.into_iter();
    std::fs::create_dir_all(folder)
        .map_err(|error| format!("cannot create {folder:?}: {error}"))?;
    let mut pressed = None;
    for tick in 1..=options.ticks {
        demo.tick(pressed.take(), &mut display)?;
        if tick.is_multiple_of(options.every) || tick == options.ticks {
            let path = folder.join(format!("{tick:05}.png"));
            display
                .to_rgb_output_image(output)
                .save_png(&path)
                .map_err(|error| format!("cannot write {path:?}: {error}"))?;
            pressed = presses.next().flatten();
        }
    }
    println!("Frames written to {folder:?}: {}.", options.ticks.div_ceil(options.every));
    Ok(())
}

//! The games on your desktop: `cargo run -p maze-firmware --example simulator`.

mod window;

use std::convert::Infallible;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use embedded_graphics::pixelcolor::{BinaryColor, Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics_simulator::{
    BinaryColorTheme, OutputSettings, OutputSettingsBuilder, SimulatorDisplay,
};
use maze_firmware::{Button, Chase, Demo, TiltMaze};
use mazegen::draw::Style;
use mazegen::{Direction, Maze, Scratch};

const MAX_SIDE: u32 = 1024;
/// An arrow tilts the maze by 30 degrees. This is in thousandths of a g.
const TILT: i16 = 500;

/// The games in a window. Arrows move or tilt, Space gives a hint or pauses Chase, and Esc quits.
#[derive(Parser)]
struct Options {
    /// The game to run
    #[arg(long, default_value = "demo")]
    game: Game,

    /// The display to simulate [default: 240x240 for Chase, and oled for the others]
    #[arg(long)]
    panel: Option<Panel>,

    /// The display's size in pixels, such as 160x128. It has colour unless --panel says oled
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = parse_size)]
    size: Option<Size>,

    /// Open no window: write frames to this folder, as PNG files
    #[arg(long, value_name = "FOLDER")]
    frames: Option<PathBuf>,

    /// With --frames: the ticks to run, 40 to a second
    #[arg(long, default_value_t = 600, requires = "frames")]
    ticks: u32,

    /// With --frames: the ticks from one frame to the next
    #[arg(long, default_value_t = 20, requires = "frames", value_parser = clap::value_parser!(u32).range(1..))]
    every: u32,

    /// With --frames: a press after each frame; u, r, d, l, h for the hint, or . for none.
    /// A tilt lasts until the next frame
    #[arg(long, value_name = "LETTERS", default_value = "", requires = "frames")]
    presses: String,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    /// Mazes being carved and solved, and a walk from corner to corner
    Demo,
    /// Pellets and ghosts
    Chase,
    /// A ball in a maze that the arrows tilt
    Tilt,
}

#[derive(Clone, Copy, ValueEnum)]
enum Panel {
    /// 128x64, one bit
    Oled,
    /// 320x240, 16-bit colour
    Color,
}

type Outcome = Result<(), Box<dyn Error>>;

/// The buttons in one tick.
struct Input<'a> {
    /// The one that acts now, as a `Keypad` gives it.
    pressed: Option<Button>,
    is_held: &'a dyn Fn(Button) -> bool,
}

/// One tick of a game.
type Tick<'a, P> = &'a mut dyn FnMut(Input, &mut SimulatorDisplay<P>) -> Result<(), Infallible>;

fn main() -> ExitCode {
    let options = Options::parse();
    let (panel, usual_size) = match (options.panel, options.game, options.size) {
        (Some(Panel::Oled), ..) | (None, Game::Demo | Game::Tilt, None) => {
            (Panel::Oled, Size::new(128, 64))
        }
        (None, Game::Chase, _) => (Panel::Color, Size::new(240, 240)),
        _ => (Panel::Color, Size::new(320, 240)),
    };
    let size = options.size.unwrap_or(usual_size);
    let output = OutputSettingsBuilder::new();
    let output = match panel {
        Panel::Oled => output.theme(BinaryColorTheme::OledBlue).pixel_spacing(0),
        Panel::Color => output,
    };
    // Enlarge the picture as far as it stays within 960x720 pixels.
    let output = output.scale((960 / size.width).min(720 / size.height).clamp(1, 6)).build();
    let outcome = match panel {
        Panel::Oled => {
            run(&options, size, Style::monochrome(BinaryColor::On, BinaryColor::Off), &output)
        }
        Panel::Color => run(&options, size, Style::<Rgb565>::dark(), &output),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("Error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn parse_size(text: &str) -> Result<Size, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    text.split_once(['x', 'X'])
        .and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)))
        .ok_or(format!("expected a size such as 160x128, with each side from 1 to {MAX_SIDE}"))
}

fn run<P: PixelColor + From<Rgb888> + Into<Rgb888>>(
    options: &Options,
    size: Size,
    style: Style<P>,
    output: &OutputSettings,
) -> Outcome {
    let display = SimulatorDisplay::with_default_color(size, style.floor);
    let play = |tick: Tick<P>| match &options.frames {
        Some(folder) => record(tick, display, output, folder, options),
        None => window::show(tick, display, output),
    };
    match options.game {
        Game::Demo => {
            let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
            let mut demo = Demo::new(&mut maze, &mut scratch, style);
            play(&mut |input, display| demo.tick(input.pressed, display))
        }
        Game::Chase => {
            let mut chase = Chase::for_size(size)?;
            play(&mut |input, display| chase.tick(input.pressed, display))
        }
        Game::Tilt => {
            let cell_size = (size.width / 16).clamp(8, 60) as u8;
            let mut game = TiltMaze::new(style.with_sizes(cell_size, cell_size / 6), 1);
            play(&mut |input, display| {
                let [up, right, down, left] = Direction::ALL
                    .map(|side| if (input.is_held)(Button::Arrow(side)) { TILT } else { 0 });
                game.tick(right - left, down - up, display)
            })
        }
    }
}

fn record<P: PixelColor + Into<Rgb888>>(
    play: Tick<P>,
    mut display: SimulatorDisplay<P>,
    output: &OutputSettings,
    folder: &Path,
    options: &Options,
) -> Outcome {
    let button = |letter| {
        "urdlh."
            .find(letter)
            .map(|index| Button::ALL.get(index).copied())
            .ok_or(format!("{letter:?} is not a button"))
    };
    let mut presses =
        options.presses.chars().map(button).collect::<Result<Vec<_>, _>>()?.into_iter();
    std::fs::create_dir_all(folder)
        .map_err(|error| format!("cannot create {folder:?}: {error}"))?;
    let (mut pressed, mut held) = (None, None);
    for tick in 1..=options.ticks {
        let input = Input { pressed: pressed.take(), is_held: &|button| held == Some(button) };
        let Ok(()) = play(input, &mut display);
        if tick.is_multiple_of(options.every) || tick == options.ticks {
            let path = folder.join(format!("{tick:05}.png"));
            display
                .to_rgb_output_image(output)
                .save_png(&path)
                .map_err(|error| format!("cannot write {path:?}: {error}"))?;
            pressed = presses.next().flatten();
            held = pressed;
        }
    }
    println!("Frames written to {folder:?}: {}.", options.ticks.div_ceil(options.every));
    Ok(())
}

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
use maze_firmware::{Button, Chase, Demo};
use mazegen::draw::Style;
use mazegen::{Maze, Scratch};

const COLOR_PANEL: Size = Size::new(320, 240);

/// The games in a window. Arrows move, Space gives a hint in the demo, and Esc quits.
#[derive(Parser)]
struct Options {
    /// The game to run
    #[arg(long, default_value = "demo")]
    game: Game,

    /// The display to simulate [default: oled for the demo, and 240x240 for Chase]
    #[arg(long)]
    panel: Option<Panel>,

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
enum Game {
    /// Mazes being carved and solved, and a walk from corner to corner
    Demo,
    /// Pellets and ghosts
    Chase,
}

#[derive(Clone, Copy, ValueEnum)]
enum Panel {
    /// 128x64, one bit
    Oled,
    /// 320x240, 16-bit colour
    Color,
}

type Outcome = Result<(), Box<dyn Error>>;

/// One tick of a game.
type Tick<'a, C> =
    &'a mut dyn FnMut(Option<Button>, &mut SimulatorDisplay<C>) -> Result<(), Infallible>;

fn main() -> ExitCode {
    let options = Options::parse();
    let output = OutputSettingsBuilder::new();
    let outcome = match (options.game, options.panel) {
        (Game::Demo, None | Some(Panel::Oled)) => {
            let style = Style::monochrome(BinaryColor::On, BinaryColor::Off);
            let output = output.theme(BinaryColorTheme::OledBlue).scale(6).pixel_spacing(0);
            run_demo(&options, Size::new(128, 64), style, &output.build())
        }
        (Game::Demo, Some(Panel::Color)) => {
            run_demo(&options, COLOR_PANEL, Style::<Rgb565>::dark(), &output.scale(3).build())
        }
        (Game::Chase, Some(Panel::Oled)) => Err("Chase needs a colour panel".into()),
        (Game::Chase, panel) => {
            let size = panel.map_or(Size::new(240, 240), |_| COLOR_PANEL);
            let (mut chase, display) = (Chase::new(), SimulatorDisplay::<Rgb565>::new(size));
            run(
                &mut |pressed, display| chase.tick(pressed, display),
                display,
                &output.scale(3).build(),
                &options,
            )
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

fn run_demo<C: PixelColor + Into<Rgb888>>(
    options: &Options,
    size: Size,
    style: Style<C>,
    output: &OutputSettings,
) -> Outcome {
    let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
    let mut demo = Demo::new(&mut maze, &mut scratch, style);
    let display = SimulatorDisplay::with_default_color(size, style.floor);
    run(&mut |pressed, display| demo.tick(pressed, display), display, output, options)
}

fn run<C: PixelColor + Into<Rgb888>>(
    tick: Tick<C>,
    display: SimulatorDisplay<C>,
    output: &OutputSettings,
    options: &Options,
) -> Outcome {
    match &options.frames {
        Some(folder) => record(tick, display, output, folder, options),
        None => window::show(tick, display, output),
    }
}

fn record<C: PixelColor + Into<Rgb888>>(
    play: Tick<C>,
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
        let Ok(()) = play(pressed.take(), &mut display);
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

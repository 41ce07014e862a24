//! Sets mipidsi up from each column of the table in `docs/firmware.md`, fills the screen, and compares
//! the addresses that it sends with those that the glass covers.

use std::collections::HashMap;
use std::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_hal::delay::DelayNs;
use mipidsi::Builder;
use mipidsi::interface::{Interface, InterfaceKind};
use mipidsi::models::{ILI9341Rgb565, Model, ST7735s, ST7789};
use mipidsi::options::{Orientation, Rotation};

const MANUAL: &str = include_str!("../../../../docs/firmware.md");

const SET_COLUMNS: u8 = 0x2a;
const SET_ROWS: u8 = 0x2b;
const SET_ADDRESS_MODE: u8 = 0x36;
/// Each rotation, with the address mode that the figures in `GLASS` hold for.
const ROTATIONS: [(Rotation, u8); 2] = [(Rotation::Deg90, 0x60), (Rotation::Deg270, 0xa0)];

/// These are each panel's first and last column and its first and last row, at each rotation. They are
/// the addresses that Adafruit's Arduino drivers use.
const GLASS: [(&str, [[u16; 4]; 2]); 5] = [
    ("Pico-LCD-1.3", [[0, 239, 0, 239], [80, 319, 0, 239]]),
    ("1.14-inch", [[40, 279, 53, 187], [40, 279, 52, 186]]),
    ("1.8-inch, red or black tab", [[0, 159, 0, 127]; 2]),
    ("1.8-inch, green tab", [[1, 160, 2, 129]; 2]),
    ("ILI9341", [[0, 319, 0, 239]; 2]),
];

#[test]
fn each_column_of_the_manual_covers_its_glass_exactly() {
    assert_eq!(row("Panel"), GLASS.map(|(panel, _)| panel));
    for (column, (panel, windows)) in GLASS.into_iter().enumerate() {
        for ((rotation, mode), window) in ROTATIONS.into_iter().zip(windows) {
            let degrees = rotation.degree();
            let size = pair(row("`SIZE`")[column]);
            let offset = pair(row(&format!("`display_offset` at {degrees} degrees"))[column]);
            let bus = match row("model")[column] {
                "`ST7789`" => fill(ST7789, size, offset, rotation),
                "`ST7735s`" => fill(ST7735s, size, offset, rotation),
                "`ILI9341Rgb565`" => fill(ILI9341Rgb565, size, offset, rotation),
                model => panic!("this test does not know {model}"),
            };
            assert_eq!(bus.arguments[&SET_ADDRESS_MODE], [mode], "{panel} at {degrees} degrees");
            assert_eq!(bus.window(), window, "{panel} at {degrees} degrees");
        }
    }
}

/// Returns the cells that follow this heading in the manual.
fn row(heading: &str) -> Vec<&'static str> {
    let start = format!("| {heading} |");
    let cells = MANUAL.lines().find_map(|line| line.strip_prefix(&start)).expect(heading);
    cells.split_terminator('|').map(str::trim).collect()
}

fn pair(cell: &str) -> (u16, u16) {
    let (first, second) = cell.split_once(", ").expect(cell);
    (first.parse().expect(cell), second.parse().expect(cell))
}

/// Builds the display as `chase.rs` does, and fills it.
fn fill(
    model: impl Model<ColorFormat = Rgb565>,
    (width, height): (u16, u16),
    (x, y): (u16, u16),
    rotation: Rotation,
) -> Bus {
    let mut display = Builder::new(model, Bus::default())
        .display_size(height, width)
        .display_offset(x, y)
        .orientation(Orientation::new().rotate(rotation))
        .init(&mut NoDelay)
        .unwrap();
    let Ok(()) = display.clear(Rgb565::BLACK);
    display.release().0
}

/// Keeps the last arguments of each command.
#[derive(Default)]
struct Bus {
    arguments: HashMap<u8, Vec<u8>>,
}

impl Bus {
    fn window(&self) -> Vec<u16> {
        let bytes = [SET_COLUMNS, SET_ROWS].map(|command| &self.arguments[&command][..]).concat();
        bytes.chunks(2).map(|word| u16::from_be_bytes([word[0], word[1]])).collect()
    }
}

impl Interface for Bus {
    type Word = u8;
    type Error = Infallible;
    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, arguments: &[u8]) -> Result<(), Infallible> {
        self.arguments.insert(command, arguments.to_vec());
        Ok(())
    }

    fn send_pixels<const N: usize>(
        &mut self,
        _: impl IntoIterator<Item = [u8; N]>,
    ) -> Result<(), Infallible> {
        Ok(())
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        _: [u8; N],
        _: u32,
    ) -> Result<(), Infallible> {
        Ok(())
    }
}

struct NoDelay;

impl DelayNs for NoDelay {
    fn delay_ns(&mut self, _: u32) {}
}

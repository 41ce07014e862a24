//! Prints the instructions for whole frames of a scrolling game, drawn as `docs/drawing.md` shows:
//! three on the `ssd1306` crate, and three on `mipidsi`. The drivers' buses take no time.
#![no_std]
#![no_main]

use core::convert::Infallible;
use core::hint::black_box;

use embedded_graphics::pixelcolor::{BinaryColor, Rgb565, raw::ToBytes};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_hal::{delay, digital, i2c, spi};
use maze_microbit::{exit, instructions, print_figure, start_timer, storage};
use mazegen::draw::{Fog, Style, View};
use mazegen::{Cell, CellSet, Full, Kind, Maze, NoTunnels, Settings};
use mipidsi::interface::{Interface, SpiInterface};
use ssd1306::{I2CDisplayInterface, Ssd1306, prelude::*};

const PLAYER: Cell = Cell::new(30, 20);
const OLED: Size = Size::new(128, 64);
const LCD: Size = Size::new(240, 240);

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns this into a `&'static mut` reference.
    static mut SEEN: CellSet = CellSet::new();

    start_timer();
    let (maze, scratch) = storage!(Full);
    maze.generate(Settings::new(60, 40).with_kind(Kind::PacMan), 42, scratch).unwrap();
    // The player has walked here from a corner, so the screen has both fog and seen cells.
    for cell in maze.solve(Cell::new(0, 0), PLAYER, scratch).unwrap().cells() {
        maze.reveal(cell, 5, SEEN);
    }

    let style = Style::monochrome(BinaryColor::On, BinaryColor::Off);
    let view = view_of(maze, style.with_sizes(5, 1), OLED);
    print_figure(oled_frame(maze, view));
    print_figure(oled_frame(maze, view_of(maze, style.with_sizes(3, 1), OLED)));
    print_figure(oled_frame(maze, view.with_fog(SEEN)));

    let view = view_of(maze, Style::dark().with_sizes(10, 2), LCD);
    print_figure(lcd_frame(maze, view));
    print_figure(lcd_frame(maze, view_of(maze, Style::arcade(), LCD)));
    print_figure(lcd_frame(maze, view.with_fog(SEEN)));
    exit(true)
}

fn view_of<P: PixelColor>(maze: &Maze, style: Style<P>, size: Size) -> View<P> {
    black_box(View::new(maze, style, Rectangle::new(Point::zero(), size)))
}

#[inline(never)]
fn oled_frame(maze: &Maze, mut view: View<BinaryColor, NoTunnels, impl Fog>) -> u32 {
    let interface = I2CDisplayInterface::new(Bus);
    let mut display = Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0);
    display.init().unwrap();
    let frame = || {
        view.center_on(view.cell_area(PLAYER).center());
        let mut bytes = [0; 128];
        display.set_draw_area((0, 0), (128, 64)).unwrap();
        for top in (0..64).step_by(8) {
            let page = view.page(maze, Point::new(0, top), &mut bytes);
            display.draw(page.bytes()).unwrap();
        }
    };
    instructions(frame).1
}

#[inline(never)]
fn lcd_frame(maze: &Maze, mut view: View<Rgb565, NoTunnels, impl Fog>) -> u32 {
    let mut spi_buffer = [0; 2];
    let interface = SpiInterface::new(Bus, Bus, &mut spi_buffer);
    let builder = mipidsi::Builder::new(mipidsi::models::ST7789, interface);
    let mut display = builder.display_size(240, 240).init(&mut Bus).unwrap();
    let frame = || {
        view.center_on(view.cell_area(PLAYER).center());
        let mut buffer = [[0; 2]; 240 * 8];
        for top in (0..240).step_by(8) {
            let area = Rectangle::new(Point::new(0, top.into()), Size::new(240, 8));
            let strip = view.strip(maze, area, &mut buffer, Rgb565::to_be_bytes).unwrap();
            display.set_pixels(0, top, 239, top + 7, []).unwrap();
            // SAFETY: writing pixels changes no setting that the driver keeps.
            unsafe { display.dcs() }
                .send_command(0x2c, strip.into_pixels().as_flattened())
                .unwrap();
        }
    };
    instructions(frame).1
}

/// A bus, a pin and a delay that take no time. The optimiser must assume that the bytes are read.
struct Bus;

impl i2c::ErrorType for Bus {
    type Error = Infallible;
}

impl i2c::I2c for Bus {
    fn transaction(&mut self, _: u8, steps: &mut [i2c::Operation]) -> Result<(), Infallible> {
        black_box(steps);
        Ok(())
    }
}

impl spi::ErrorType for Bus {
    type Error = Infallible;
}

impl spi::SpiDevice for Bus {
    fn transaction(&mut self, steps: &mut [spi::Operation<u8>]) -> Result<(), Infallible> {
        black_box(steps);
        Ok(())
    }
}

impl digital::ErrorType for Bus {
    type Error = Infallible;
}

impl digital::OutputPin for Bus {
    fn set_low(&mut self) -> Result<(), Infallible> {
        black_box(Ok(()))
    }

    fn set_high(&mut self) -> Result<(), Infallible> {
        black_box(Ok(()))
    }
}

impl delay::DelayNs for Bus {
    fn delay_ns(&mut self, _: u32) {}
}

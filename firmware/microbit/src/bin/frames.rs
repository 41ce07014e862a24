//! Prints the instructions for whole frames of a scrolling game, drawn as `docs/drawing.md` shows:
//! three on the `ssd1306` crate, and three on `mipidsi`. The drivers' buses take no time.
//! Each frame is then sent again, and must give the bytes that the driver sends for the drawables.
#![no_std]
#![no_main]

use core::convert::Infallible;
use core::hint::black_box;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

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
    let mut oled = Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0);
    oled.init().unwrap();
    let mut frame = || {
        view.center_on(view.cell_area(PLAYER).center());
        let mut bytes = [0; 128];
        oled.set_draw_area((0, 0), (128, 64)).unwrap();
        for top in (0..64).step_by(8) {
            let page = view.page(maze, Point::new(0, top), &mut bytes);
            oled.draw(page.bytes()).unwrap();
        }
    };
    let (((), count), sent) = (instructions(&mut frame), hash_of(&mut frame));

    let mut oled = oled.into_buffered_graphics_mode();
    oled.init().unwrap();
    view.maze(maze).draw(&mut oled).unwrap();
    assert_eq!(sent, hash_of(&mut || oled.flush().unwrap()));
    count
}

#[inline(never)]
fn lcd_frame(maze: &Maze, mut view: View<Rgb565, NoTunnels, impl Fog>) -> u32 {
    let mut spi_buffer = [0; 16];
    let interface = SpiInterface::new(Bus, Bus, &mut spi_buffer);
    let builder = mipidsi::Builder::new(mipidsi::models::ST7789, interface);
    let mut lcd = builder.display_size(240, 240).init(&mut Bus).unwrap();
    let area_at = |top: u16| Rectangle::new(Point::new(0, top.into()), Size::new(240, 8));
    let mut frame = || {
        view.center_on(view.cell_area(PLAYER).center());
        let mut buffer = [[0; 2]; 240 * 8];
        for top in (0..240).step_by(8) {
            let strip = view.strip(maze, area_at(top), &mut buffer, Rgb565::to_be_bytes).unwrap();
            lcd.set_pixels(0, top, 239, top + 7, []).unwrap();
            // SAFETY: writing pixels changes no setting that the driver keeps.
            unsafe { lcd.dcs() }.send_command(0x2c, strip.pixels().as_flattened()).unwrap();
        }
    };
    let (((), count), sent) = (instructions(&mut frame), hash_of(&mut frame));

    let mut draw = |top| view.area(maze, area_at(top)).draw(&mut lcd).unwrap();
    assert_eq!(sent, hash_of(&mut || (0..240).step_by(8).for_each(&mut draw)));
    count
}

/// The FNV-1a hash of what the bus has been sent, or 0 while a frame is being measured.
static HASH: AtomicU32 = AtomicU32::new(0);

#[inline(never)]
fn hash_of(send: &mut dyn FnMut()) -> u32 {
    HASH.store(0x811c_9dc5, Relaxed);
    send();
    let hash = HASH.load(Relaxed);
    HASH.store(0, Relaxed);
    hash
}

/// It leaves out SPI's commands, which have one byte, because a strip repeats one of them.
fn record(bytes: &[u8]) {
    let hash = HASH.load(Relaxed);
    if hash != 0 && bytes.len() > 1 {
        let add = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        HASH.store(bytes.iter().fold(hash, add), Relaxed);
    }
}

/// A bus, a pin and a delay that take no time.
struct Bus;

impl i2c::ErrorType for Bus {
    type Error = Infallible;
}

impl i2c::I2c for Bus {
    fn transaction(&mut self, _: u8, steps: &mut [i2c::Operation]) -> Result<(), Infallible> {
        let [i2c::Operation::Write(bytes)] = steps else { panic!("a display is only written") };
        record(bytes);
        Ok(())
    }
}

impl spi::ErrorType for Bus {
    type Error = Infallible;
}

impl spi::SpiDevice for Bus {
    fn transaction(&mut self, steps: &mut [spi::Operation<u8>]) -> Result<(), Infallible> {
        let [spi::Operation::Write(bytes)] = steps else { panic!("a display is only written") };
        record(bytes);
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

//! Chase on a Raspberry Pi Pico or Pico 2 with Waveshare's Pico-LCD-1.3.
#![no_std]
#![no_main]

use embedded_graphics::pixelcolor::{Rgb565, raw::ToBytes};
use embedded_graphics::prelude::*;
use embedded_hal::digital::OutputPin;
use embedded_hal::spi::MODE_0;
use maze_firmware::{Chase, Keypad};
use maze_pico::hal::gpio::{FunctionSpi, PinState};
use maze_pico::hal::{self, Spi, fugit::HertzU32};
use maze_pico::{Board, PanelBus, is_held};
use mipidsi::interface::Interface;
use mipidsi::options::{ColorInversion, Orientation, Rotation};
use mipidsi::{Builder, models::ST7789};

/// Of the panel as the player sees it, after its rotation.
const SIZE: Size = Size::new(240, 240);
/// The bus runs at the fastest even division of the chip's clock that is no faster: 125 / 4 MHz on
/// a Pico, and 150 / 4 on a Pico 2. The ST7789's limit is 62.5 MHz.
const MAX_SPI_CLOCK: HertzU32 = HertzU32::kHz(37_500);
/// The command that these panels take pixels with.
const WRITE_MEMORY: u8 = 0x2c;

#[hal::entry]
fn main() -> ! {
    // `entry` turns these into `&'static mut` references.
    static mut CHASE: Chase = match Chase::for_size(SIZE) {
        Ok(chase) => chase,
        Err(_) => panic!("Chase needs a panel of at least 128x64"),
    };
    // Two rows of 240 pixels. A longer strip draws a new board sooner.
    static mut STRIP: [[u8; 2]; 480] = [[0; 2]; 480];

    let Board { pins, mut resets, spi1, clock, mut ticker, .. } = Board::start();
    // Up, right, down and left; then A, B, X and Y, which pause. The joystick's own button is left
    // out, because it is easily pushed while steering.
    let mut contacts = [
        pins.gpio2.into_pull_up_input().into_dyn_pin(),
        pins.gpio20.into_pull_up_input().into_dyn_pin(),
        pins.gpio18.into_pull_up_input().into_dyn_pin(),
        pins.gpio16.into_pull_up_input().into_dyn_pin(),
        pins.gpio15.into_pull_up_input().into_dyn_pin(),
        pins.gpio17.into_pull_up_input().into_dyn_pin(),
        pins.gpio19.into_pull_up_input().into_dyn_pin(),
        pins.gpio21.into_pull_up_input().into_dyn_pin(),
    ];
    let data_or_command = pins.gpio8.into_push_pull_output();
    let chip_select = pins.gpio9.into_push_pull_output_in_state(PinState::High);
    let (spi_clock, spi_data) =
        (pins.gpio10.into_function::<FunctionSpi>(), pins.gpio11.into_function::<FunctionSpi>());
    let reset = pins.gpio12.into_push_pull_output();
    let mut backlight = pins.gpio13.into_push_pull_output();

    let spi = Spi::<_, _, _, 8>::new(spi1, (spi_data, spi_clock)).init(
        &mut resets,
        clock,
        MAX_SPI_CLOCK,
        MODE_0,
    );
    let (spi, _pins) = spi.free();
    let mut display = Builder::new(ST7789, PanelBus { spi, data_or_command, chip_select })
        .reset_pin(reset)
        // Before the rotation.
        .display_size(SIZE.height as u16, SIZE.width as u16)
        .display_offset(0, 0)
        // With the joystick on the left.
        .orientation(Orientation::new().rotate(Rotation::Deg90))
        .invert_colors(ColorInversion::Inverted)
        .init(&mut ticker.timer)
        .unwrap();

    let mut keypad = Keypad::default();
    loop {
        ticker.wait();
        let pressed = keypad.poll(|button| is_held(&mut contacts, button));
        CHASE.advance(pressed);
        while let Some((area, pixels)) = CHASE.next_encoded_strip(STRIP, Rgb565::to_be_bytes) {
            // With no pixels, this only tells the panel where the next ones go.
            let (start, end) = (area.top_left, area.top_left + area.size - Size::new(1, 1));
            display
                .set_pixels(start.x as u16, start.y as u16, end.x as u16, end.y as u16, [])
                .unwrap();
            // SAFETY: writing pixels changes no setting that the driver keeps.
            unsafe { display.dcs() }.send_command(WRITE_MEMORY, pixels.as_flattened()).unwrap();
        }
        // Not before the first frame: the panel's memory starts as noise.
        let Ok(()) = backlight.set_high();
    }
}

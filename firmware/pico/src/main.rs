//! The maze demo on a Raspberry Pi Pico with an OLED. The wiring is in `docs/firmware.md`.
#![no_std]
#![no_main]

mod checked_i2c;

use checked_i2c::CheckedI2c;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_hal::digital::{OutputPin, StatefulOutputPin};
use embedded_hal::i2c::I2c;
use maze_firmware::{Demo, Keypad};
use maze_pico::{Board, is_held};
use mazegen::draw::Style;
use mazegen::{Maze, Scratch};
use rp2040_hal::fugit::RateExtU32;
use rp2040_hal::{I2C, gpio::PinState};
use ssd1306::prelude::*;
use ssd1306::{I2CDisplayInterface, Ssd1306};

/// A module is strapped to one of these.
const ADDRESSES: [u8; 2] = [0x3c, 0x3d];
/// The byte that says "a command follows", and the command that does nothing.
const PROBE: [u8; 2] = [0x00, 0xe3];
/// Between two probes. It also lets the supply of a display that was just plugged in settle.
const BLINK_TICKS: u32 = 8;

#[rp2040_hal::entry]
fn main() -> ! {
    // `entry` turns these into `&'static mut` references.
    static mut MAZE: Maze = Maze::new();
    static mut SCRATCH: Scratch = Scratch::new();

    let Board { pins, mut resets, i2c0, clock, mut ticker, .. } = Board::start();
    let mut led = pins.gpio25.into_push_pull_output_in_state(PinState::High);
    let mut contacts = [
        pins.gpio10.into_pull_up_input().into_dyn_pin(),
        pins.gpio11.into_pull_up_input().into_dyn_pin(),
        pins.gpio12.into_pull_up_input().into_dyn_pin(),
        pins.gpio13.into_pull_up_input().into_dyn_pin(),
        pins.gpio14.into_pull_up_input().into_dyn_pin(),
    ];
    let (sda, scl) = (pins.gpio4.reconfigure(), pins.gpio5.reconfigure());
    let mut bus = CheckedI2c(I2C::i2c0(i2c0, sda, scl, 400.kHz(), &mut resets, clock));

    loop {
        let address = ADDRESSES.into_iter().find(|&address| bus.write(address, &PROBE).is_ok());
        (0..BLINK_TICKS).for_each(|_| ticker.wait());
        let Some(address) = address else {
            let Ok(()) = led.toggle();
            continue;
        };
        let Ok(()) = led.set_high();

        let interface = I2CDisplayInterface::new_custom_address(&mut bus, address);
        let mut display = Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0)
            .into_buffered_graphics_mode();
        let mut demo =
            Demo::new(MAZE, SCRATCH, Style::monochrome(BinaryColor::On, BinaryColor::Off));
        let mut keypad = Keypad::default();
        let mut status = display.init();
        while status.is_ok() {
            ticker.wait();
            let pressed = keypad.poll(|button| is_held(&mut contacts, button));
            status = (demo.tick(pressed, &mut display))
                .and_then(|()| display.flush())
                // A still picture sends nothing, so this notices a display that is unplugged.
                .and_then(|()| display.set_display_on(true));
        }
    }
}

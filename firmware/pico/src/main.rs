//! The maze demo on a Raspberry Pi Pico or Pico 2 with an OLED. `docs/firmware.md` has the wiring.
#![no_std]
#![no_main]

mod checked_i2c;
mod oled;

use checked_i2c::CheckedI2c;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_hal::digital::{OutputPin, StatefulOutputPin};
use maze_firmware::{Demo, Keypad};
use maze_pico::hal::{self, I2C, fugit::RateExtU32, gpio::PinState};
use maze_pico::{Board, is_held};
use mazegen::draw::Style;
use mazegen::{Maze, Scratch};
use oled::{Controller, Oled, SH1106, SSD1306};

/// No datasheet gives a way to tell the two apart.
const CONTROLLER: Controller = if cfg!(feature = "sh1106") { SH1106 } else { SSD1306 };
/// A module is strapped to one of these.
const ADDRESSES: [u8; 2] = [0x3c, 0x3d];
/// Between two probes. It also lets the supply of a display that was just plugged in settle.
const BLINK_TICKS: u32 = 8;

#[hal::entry]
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
        let address = ADDRESSES.into_iter().find(|&address| oled::answers(&mut bus, address));
        (0..BLINK_TICKS).for_each(|_| ticker.wait());
        let Some(address) = address else {
            let Ok(()) = led.toggle();
            continue;
        };
        let Ok(()) = led.set_high();

        let Ok(mut display) = Oled::start(&mut bus, address, CONTROLLER) else { continue };
        let mut demo =
            Demo::new(MAZE, SCRATCH, Style::monochrome(BinaryColor::On, BinaryColor::Off));
        let mut keypad = Keypad::default();
        loop {
            ticker.wait();
            let pressed = keypad.poll(|button| is_held(&mut contacts, button));
            let sent = demo.tick_pages(pressed, |page| display.send_page(page));
            if sent.and_then(|()| display.show()).is_err() {
                break;
            }
        }
    }
}

//! The maze demo on a Raspberry Pi Pico. The wiring is in `docs/firmware.md`.
#![no_std]
#![no_main]

use embedded_graphics::pixelcolor::BinaryColor;
use embedded_hal::delay::DelayNs;
use embedded_hal::digital::InputPin;
use maze_firmware::{Button, Demo, Keypad, TICK_MS};
use mazegen::draw::Style;
use mazegen::{Direction, Maze, Scratch};
use panic_halt as _;
use rp2040_hal::fugit::RateExtU32;
use rp2040_hal::{Clock, I2C, Sio, Timer, Watchdog, clocks, gpio, pac};
use ssd1306::prelude::*;
use ssd1306::{I2CDisplayInterface, Ssd1306};

/// Some modules are strapped to 0x3d. The HAL's writes do not report a missing acknowledgement,
/// so the firmware cannot find out for itself.
const DISPLAY_ADDRESS: u8 = 0x3c;
const CRYSTAL_HZ: u32 = 12_000_000;
/// For the display's supply to settle.
const POWER_UP_MS: u32 = 100;

/// The slow, plain read command, which the flash chips of Pico clones know too.
#[unsafe(link_section = ".boot2")]
#[used]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_GENERIC_03H;

#[rp2040_hal::entry]
fn main() -> ! {
    // `entry` turns these into `&'static mut` references.
    static mut MAZE: Maze = Maze::new();
    static mut SCRATCH: Scratch = Scratch::new();

    let mut chip = pac::Peripherals::take().unwrap();
    let pins = gpio::Pins::new(
        chip.IO_BANK0,
        chip.PADS_BANK0,
        Sio::new(chip.SIO).gpio_bank0,
        &mut chip.RESETS,
    );
    // First of all, so that a blank screen with the LED on points at the display.
    let _led = pins.gpio25.into_push_pull_output_in_state(gpio::PinState::High);

    let mut watchdog = Watchdog::new(chip.WATCHDOG);
    let clocks = clocks::init_clocks_and_plls(
        CRYSTAL_HZ,
        chip.XOSC,
        chip.CLOCKS,
        chip.PLL_SYS,
        chip.PLL_USB,
        &mut chip.RESETS,
        &mut watchdog,
    )
    .unwrap();
    let mut timer = Timer::new(chip.TIMER, &mut chip.RESETS, &clocks);

    // Each button joins its pin to ground.
    let mut up = pins.gpio10.into_pull_up_input();
    let mut right = pins.gpio11.into_pull_up_input();
    let mut down = pins.gpio12.into_pull_up_input();
    let mut left = pins.gpio13.into_pull_up_input();
    let mut hint = pins.gpio14.into_pull_up_input();
    let mut is_held = |button| {
        let Ok(is_low) = match button {
            Button::Arrow(Direction::North) => up.is_low(),
            Button::Arrow(Direction::East) => right.is_low(),
            Button::Arrow(Direction::South) => down.is_low(),
            Button::Arrow(Direction::West) => left.is_low(),
            Button::Hint => hint.is_low(),
        };
        is_low
    };

    let (sda, scl) = (pins.gpio4.reconfigure(), pins.gpio5.reconfigure());
    let i2c =
        I2C::i2c0(chip.I2C0, sda, scl, 400.kHz(), &mut chip.RESETS, clocks.system_clock.freq());
    let interface = I2CDisplayInterface::new_custom_address(i2c, DISPLAY_ADDRESS);
    let mut display = Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0)
        .into_buffered_graphics_mode();
    let mut demo = Demo::new(MAZE, SCRATCH, Style::monochrome(BinaryColor::On, BinaryColor::Off));
    let mut keypad = Keypad::default();

    timer.delay_ms(POWER_UP_MS);
    let mut status = display.init();
    while status.is_ok() {
        let start = timer.get_counter_low();
        status = demo.tick(keypad.poll(&mut is_held), &mut display).and_then(|()| display.flush());
        while timer.get_counter_low().wrapping_sub(start) < TICK_MS * 1000 {}
    }
    cortex_m::peripheral::SCB::sys_reset()
}

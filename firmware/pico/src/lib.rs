//! The start-up and the tick that the programs share, on a Pico or a Pico 2.
#![no_std]

// Of the two chips, only the RP2350 has hardware floating point.
#[cfg_attr(target_abi = "eabi", path = "rp2040.rs")]
#[cfg_attr(target_abi = "eabihf", path = "rp2350.rs")]
mod chip;
mod panel_bus;

use chip::Timer;
pub use chip::hal;
use embedded_hal::digital::InputPin;
use hal::fugit::{ExtU32, HertzU32};
use hal::gpio::{DynPinId, FunctionSioInput, Pin, PullUp};
use hal::{Clock, Sio, Watchdog, clocks, gpio, pac};
use maze_firmware::{Button, TICK_MS};
pub use panel_bus::PanelBus;
use panic_halt as _;

const CRYSTAL_HZ: u32 = 12_000_000;
/// The chip restarts if it goes this long without a tick: after a panic, or on a stuck bus.
const WATCHDOG_MS: u32 = 2_000;

/// A Pico with its clocks and its watchdog running.
pub struct Board {
    pub pins: gpio::Pins,
    pub resets: pac::RESETS,
    pub i2c0: pac::I2C0,
    pub spi0: pac::SPI0,
    pub spi1: pac::SPI1,
    /// Of the processor and of the peripherals: 125 MHz on a Pico, and 150 on a Pico 2.
    pub clock: HertzU32,
    pub ticker: Ticker,
}

impl Board {
    /// Call it once.
    pub fn start() -> Self {
        let mut chip = pac::Peripherals::take().unwrap();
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
        watchdog.start(WATCHDOG_MS.millis());
        #[cfg(target_abi = "eabihf")]
        chip::let_watchdog_reset_processors(&chip.PSM);
        #[cfg(target_abi = "eabi")]
        let timer = Timer::new(chip.TIMER, &mut chip.RESETS, &clocks);
        #[cfg(target_abi = "eabihf")]
        let timer = Timer::new_timer0(chip.TIMER0, &mut chip.RESETS, &clocks);
        let pins = gpio::Pins::new(
            chip.IO_BANK0,
            chip.PADS_BANK0,
            Sio::new(chip.SIO).gpio_bank0,
            &mut chip.RESETS,
        );
        Self {
            pins,
            resets: chip.RESETS,
            i2c0: chip.I2C0,
            spi0: chip.SPI0,
            spi1: chip.SPI1,
            clock: clocks.system_clock.freq(),
            ticker: Ticker { started: timer.get_counter_low(), timer, watchdog },
        }
    }
}

pub struct Ticker {
    pub timer: Timer,
    watchdog: Watchdog,
    started: u32,
}

impl Ticker {
    /// Waits until the next tick is due. After a long tick, it does not hurry to catch up.
    pub fn wait(&mut self) {
        self.watchdog.feed();
        while self.timer.get_counter_low().wrapping_sub(self.started) < TICK_MS * 1000 {}
        self.started = self.timer.get_counter_low();
    }
}

/// A button that joins its pin to ground.
pub type Contact = Pin<DynPinId, FunctionSioInput, PullUp>;

/// `contacts` are in the order of [`Button::ALL`]. Any more count as its last button.
pub fn is_held(contacts: &mut [Contact], button: Button) -> bool {
    let buttons = Button::ALL.into_iter().chain(core::iter::repeat(Button::Hint));
    contacts
        .iter_mut()
        .zip(buttons)
        .any(|(contact, own)| own == button && contact.is_low() == Ok(true))
}

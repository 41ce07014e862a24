//! What is particular to the Pico 2's chip.

use hal::block::ImageDef;
pub use rp235x_hal as hal;

pub type Timer = hal::Timer<hal::timer::CopyableTimer0>;

/// Tells the boot ROM that this is a program for the Arm cores.
#[unsafe(link_section = ".start_block")]
#[used]
static IMAGE: ImageDef = ImageDef::secure_exe();

/// `rp235x-hal` 0.4 chooses what the watchdog resets with the RP2040's mask, which ends before this
/// chip's processors. Call this after starting the watchdog.
pub fn let_watchdog_reset_processors(power: &hal::pac::PSM) {
    // SAFETY: these are all of the register's 25 bits. The oscillators keep running.
    power
        .wdsel()
        .write(|reset| unsafe { reset.bits(0x01ff_ffff) }.rosc().clear_bit().xosc().clear_bit());
}

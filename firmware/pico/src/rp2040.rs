//! What is particular to the Pico's chip.

pub use rp2040_hal as hal;

pub type Timer = hal::Timer;

/// The slow, plain read command, which the flash chips of Pico clones know too. It is rated for
/// 50 MHz. This loader's clock is 125 / 4 MHz; that of `rp2040-boot2` 0.3 is 125 / 2.
#[unsafe(link_section = ".boot2")]
#[used]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_GENERIC_03H;

//! What is particular to the Pico 2's chip.

use hal::block::ImageDef;
pub use rp235x_hal as hal;

pub type Timer = hal::Timer<hal::timer::CopyableTimer0>;

/// Tells the boot ROM that this is a program for the Arm cores.
#[unsafe(link_section = ".start_block")]
#[used]
static IMAGE: ImageDef = ImageDef::secure_exe();

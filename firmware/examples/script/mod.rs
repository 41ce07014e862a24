//! The lines that `pico/test` reads, one for each tick: the number in `Button::ALL` of the button
//! that is held, or `-`; the FNV-1a hash of the frame afterwards, a pixel at a time; and `full` if
//! the tick drew over half of the screen, or else `part`.

#[expect(dead_code, reason = "the core's tests use the rest")]
#[path = "../../../core/tests/suite/panel.rs"]
mod panel;

use embedded_graphics::prelude::*;
use maze_firmware::Button;
pub use panel::Panel;

pub fn print_tick<P>(panel: &mut Panel<P>, held: Option<Button>)
where
    P: PixelColor + Default + IntoStorage<Storage: Into<u32>>,
{
    let number = Button::ALL.iter().position(|&button| Some(button) == held);
    let hash = panel.pixels.iter().fold(0x811c_9dc5_u32, |hash, pixel| {
        (hash ^ pixel.unwrap_or_default().into_storage().into()).wrapping_mul(0x0100_0193)
    });
    let is_full = 2 * std::mem::take(&mut panel.sent) > panel.pixels.len();
    println!(
        "{} {hash} {}",
        number.map_or("-".to_owned(), |number| number.to_string()),
        if is_full { "full" } else { "part" }
    );
}

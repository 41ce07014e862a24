//! The lines that `pico/test` reads, one for each tick: the number in `Button::ALL` of the button
//! that is held, or `-`; the FNV-1a hash of the frame afterwards, a pixel at a time; and `full` if
//! the tick drew over half of the screen, or else `part`.

use std::convert::Infallible;

use embedded_graphics::prelude::*;
use embedded_graphics_simulator::SimulatorDisplay;
use maze_firmware::Button;

pub struct Recorder<C> {
    display: SimulatorDisplay<C>,
    pixels_drawn: u32,
}

impl<C: PixelColor + Default + IntoStorage<Storage: Into<u32>>> Recorder<C> {
    pub fn new(size: Size) -> Self {
        Self { display: SimulatorDisplay::with_default_color(size, C::default()), pixels_drawn: 0 }
    }

    pub fn print_tick(&mut self, held: Option<Button>) {
        let number = Button::ALL.iter().position(|&button| Some(button) == held);
        let pixels = self
            .bounding_box()
            .points()
            .map(|point| self.display.get_pixel(point).into_storage().into());
        let hash = pixels
            .fold(0x811c_9dc5_u32, |hash, pixel: u32| (hash ^ pixel).wrapping_mul(0x0100_0193));
        let is_full =
            2 * std::mem::take(&mut self.pixels_drawn) > self.size().width * self.size().height;
        println!(
            "{} {hash} {}",
            number.map_or("-".to_owned(), |number| number.to_string()),
            if is_full { "full" } else { "part" }
        );
    }
}

impl<C> OriginDimensions for Recorder<C> {
    fn size(&self) -> Size {
        self.display.size()
    }
}

impl<C: PixelColor> DrawTarget for Recorder<C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        self.display.draw_iter(pixels.into_iter().inspect(|_| self.pixels_drawn += 1))
    }
}

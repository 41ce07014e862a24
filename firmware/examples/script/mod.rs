//! The lines that `pico/test` reads, one for each tick: the number in `Button::ALL` of the button
//! that is held, or `-`; the FNV-1a hash of the frame afterwards, a pixel at a time; and `full` if
//! the tick drew over half of the screen, or else `part`.

use std::convert::Infallible;

use embedded_graphics::prelude::*;
use maze_firmware::Button;

pub struct Recorder<P> {
    size: Size,
    /// Row by row.
    frame: Vec<P>,
    pixels_drawn: u32,
}

impl<P: PixelColor + Default + IntoStorage<Storage: Into<u32>>> Recorder<P> {
    pub fn new(size: Size) -> Self {
        let frame = vec![P::default(); (size.width * size.height) as usize];
        Self { size, frame, pixels_drawn: 0 }
    }

    pub fn print_tick(&mut self, held: Option<Button>) {
        let number = Button::ALL.iter().position(|&button| Some(button) == held);
        let hash = self.frame.iter().fold(0x811c_9dc5_u32, |hash, pixel| {
            (hash ^ pixel.into_storage().into()).wrapping_mul(0x0100_0193)
        });
        let is_full =
            2 * std::mem::take(&mut self.pixels_drawn) > self.size().width * self.size().height;
        println!(
            "{} {hash} {}",
            number.map_or("-".to_owned(), |number| number.to_string()),
            if is_full { "full" } else { "part" }
        );
    }
}

impl<P> OriginDimensions for Recorder<P> {
    fn size(&self) -> Size {
        self.size
    }
}

impl<P: PixelColor> DrawTarget for Recorder<P> {
    type Color = P;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<P>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        let screen = self.bounding_box();
        for Pixel(point, color) in pixels.into_iter().filter(|pixel| screen.contains(pixel.0)) {
            self.frame[(point.y * self.size.width as i32 + point.x) as usize] = color;
            self.pixels_drawn += 1;
        }
        Ok(())
    }
}

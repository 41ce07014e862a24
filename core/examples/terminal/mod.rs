//! A display for the examples: two pixels in each character of a terminal with 24-bit colour. On a
//! board, use your panel's driver in its place.

use std::convert::Infallible;
use std::io::{IsTerminal, stdout};
use std::thread::sleep;
use std::time::Duration;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;

/// With a line of text below, it fills 80x24 characters.
const WIDTH: usize = 80;
const HEIGHT: usize = 44;

pub struct Terminal([[Rgb888; WIDTH]; HEIGHT]);

impl Terminal {
    pub fn new() -> Self {
        Self([[Rgb888::BLACK; WIDTH]; HEIGHT])
    }

    /// Shows the pixels, and waits for a frame's time.
    pub fn flush(&self, caption: &str) {
        let rgb = |color: Rgb888| format!("2;{};{};{}", color.r(), color.g(), color.b());
        let mut frame = String::from("\x1b[H");
        for [upper, lower] in self.0.as_chunks().0 {
            for (&upper, &lower) in upper.iter().zip(lower) {
                frame += &format!("\x1b[38;{};48;{}m▀", rgb(upper), rgb(lower));
            }
            frame += "\x1b[0m\x1b[K\n";
        }
        println!("{frame}\x1b[J{caption}");
        if stdout().is_terminal() {
            sleep(Duration::from_millis(60));
        }
    }
}

impl OriginDimensions for Terminal {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Terminal {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, color) in pixels {
            if let Some(pixel) = self.0.get_mut(y as usize).and_then(|row| row.get_mut(x as usize))
            {
                *pixel = color;
            }
        }
        Ok(())
    }
}

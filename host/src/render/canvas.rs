//! The core draws on these pixels in memory as it would on a display.

use std::convert::Infallible;

use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, PixelColor, Point, Size};

pub struct Canvas<P> {
    pub rows: Vec<Vec<P>>,
    size: Size,
}

impl<P: PixelColor> Canvas<P> {
    pub fn new(size: Size, background: P) -> Self {
        Self { rows: vec![vec![background; size.width as usize]; size.height as usize], size }
    }

    pub fn get(&self, point: Point) -> Option<P> {
        self.rows.get(point.y as usize)?.get(point.x as usize).copied()
    }
}

impl<P> OriginDimensions for Canvas<P> {
    fn size(&self) -> Size {
        self.size
    }
}

impl<P: PixelColor> DrawTarget for Canvas<P> {
    type Color = P;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<P>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(point, color) in pixels {
            if let Some(pixel) =
                self.rows.get_mut(point.y as usize).and_then(|row| row.get_mut(point.x as usize))
            {
                *pixel = color;
            }
        }
        Ok(())
    }
}

//! Pixels in memory, for the core to draw on.

use std::convert::Infallible;

use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, PixelColor, Point, Size};

pub struct Canvas<C> {
    pub rows: Vec<Vec<C>>,
    size: Size,
}

impl<C: PixelColor> Canvas<C> {
    pub fn new(size: Size, background: C) -> Self {
        Self { rows: vec![vec![background; size.width as usize]; size.height as usize], size }
    }

    pub fn get(&self, point: Point) -> Option<C> {
        self.rows.get(point.y as usize)?.get(point.x as usize).copied()
    }
}

impl<C> OriginDimensions for Canvas<C> {
    fn size(&self) -> Size {
        self.size
    }
}

impl<C: PixelColor> DrawTarget for Canvas<C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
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

//! A rectangle of the screen in a buffer, and putting bitmaps on it.

use core::ops::Range;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

/// A display's colour type.
pub trait Color: PixelColor + From<Rgb888> {
    /// Whether the type has too few colours to show a dark blue. Then all but black is white.
    fn is_one_bit() -> bool {
        Self::from(Rgb888::new(0x30, 0x50, 0xff)) == Rgb888::BLACK.into()
    }

    fn showing(color: Rgb888) -> Self {
        if Self::is_one_bit() && color != Rgb888::BLACK { Rgb888::WHITE } else { color }.into()
    }
}

impl<P: PixelColor + From<Rgb888>> Color for P {}

pub struct Strip<'a, P> {
    pub area: Rectangle,
    /// The part of `area` that stamps may change.
    pub clip: Rectangle,
    /// The pixels of `area`, row by row.
    pub pixels: &'a mut [P],
}

impl<P: Color> Strip<'_, P> {
    /// Whether a stamp there can change any pixel.
    pub fn touches(&self, place: Rectangle) -> bool {
        !self.rows_of(place).is_empty() && !self.columns_of(place).is_empty()
    }

    /// Paints the set bits of a bitmap that covers `place`. `row_at` gives its rows.
    pub fn stamp(&mut self, place: Rectangle, color: Rgb888, row_at: &dyn Fn(usize) -> u16) {
        if !self.touches(place) {
            return;
        }
        let Range { start: left, end: right } = self.columns_of(place);
        let color = P::showing(color);
        let cut_off = place.top_left.x + place.size.width as i32 - right;
        for y in self.rows_of(place) {
            let mut bits = row_at((y - place.top_left.y) as usize) >> cut_off;
            let start = Point::new(left, y) - self.area.top_left;
            let start = (start.y * self.area.size.width as i32 + start.x) as usize;
            for pixel in self.pixels[start..][..(right - left) as usize].iter_mut().rev() {
                if bits == 0 {
                    break;
                } else if bits & 1 != 0 {
                    *pixel = color;
                }
                bits >>= 1;
            }
        }
    }

    fn rows_of(&self, place: Rectangle) -> Range<i32> {
        let end = |area: Rectangle| area.top_left.y + area.size.height as i32;
        place.top_left.y.max(self.clip.top_left.y)..end(place).min(end(self.clip))
    }

    fn columns_of(&self, place: Rectangle) -> Range<i32> {
        let end = |area: Rectangle| area.top_left.x + area.size.width as i32;
        place.top_left.x.max(self.clip.top_left.x)..end(place).min(end(self.clip))
    }
}

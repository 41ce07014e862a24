//! Putting bitmaps on a strip or a page.

use core::convert::Infallible;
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

/// A strip or a page.
pub trait Buffer: DrawTarget<Color: Color, Error = Infallible> {}

impl<D: DrawTarget<Color: Color, Error = Infallible>> Buffer for D {}

pub struct Stamper<'a, B> {
    pub buffer: &'a mut B,
    /// The part of the buffer that stamps may change.
    pub columns: Range<i32>,
    pub rows: Range<i32>,
}

impl<'a, B: Buffer> Stamper<'a, B> {
    pub fn new(buffer: &'a mut B, clip: Rectangle) -> Self {
        Self { buffer, columns: clip.columns(), rows: clip.rows() }
    }

    /// Whether a stamp there can change any pixel.
    pub fn touches(&self, Rectangle { top_left, size }: Rectangle) -> bool {
        !overlap(&self.rows, top_left.y, size.height).is_empty()
            && !overlap(&self.columns, top_left.x, size.width).is_empty()
    }

    /// Whether a bitmap that starts at this row has a set bit in the rows that stamps may change.
    pub fn crosses(&self, top: i32, bitmap: &[u16]) -> bool {
        overlap(&self.rows, top, bitmap.len() as u32).any(|y| bitmap[(y - top) as usize] != 0)
    }

    /// Paints the set bits of a bitmap that covers `place`. `row_at` gives its rows.
    pub fn stamp(&mut self, place: Rectangle, color: Rgb888, row_at: &dyn Fn(usize) -> u16) {
        let Rectangle { top_left, size } = place;
        let color = Color::showing(color);
        for y in overlap(&self.rows, top_left.y, size.height) {
            let mut bits = row_at((y - top_left.y) as usize);
            let mut x = top_left.x + size.width as i32;
            while bits != 0 {
                x -= 1;
                if bits & 1 != 0 && self.columns.contains(&x) {
                    let Ok(()) = Pixel(Point::new(x, y), color).draw(self.buffer);
                }
                bits >>= 1;
            }
        }
    }
}

fn overlap(range: &Range<i32>, start: i32, length: u32) -> Range<i32> {
    start.max(range.start)..(start + length as i32).min(range.end)
}

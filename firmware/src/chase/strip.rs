//! A rectangle of the screen in a buffer, and putting bitmaps on it.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::Style;

/// A display's colour type.
pub trait Color: PixelColor + From<Rgb888> {
    /// Whether the type has too few colours to show the blue walls. Then all but black is white.
    fn is_one_bit() -> bool {
        Style::<Self>::arcade().wall == Rgb888::BLACK.into()
    }

    fn showing(color: Rgb888) -> Self {
        if Self::is_one_bit() && color != Rgb888::BLACK { Rgb888::WHITE } else { color }.into()
    }
}

impl<C: PixelColor + From<Rgb888>> Color for C {}

pub struct Strip<'a, C> {
    pub area: Rectangle,
    /// The part of `area` that stamps may change.
    pub clip: Rectangle,
    /// The pixels of `area`, row by row.
    pub pixels: &'a mut [C],
}

impl<C: Color> Strip<'_, C> {
    /// Paints the set bits of a bitmap that covers `place`. `row_at` gives its rows.
    pub fn stamp(&mut self, place: Rectangle, color: Rgb888, row_at: &dyn Fn(usize) -> u16) {
        let (top, bottom) = overlap(place, self.clip, 1);
        let (left, right) = overlap(place, self.clip, 0);
        if top >= bottom || left >= right {
            return;
        }
        let color = C::showing(color);
        let cut_off = place.top_left.x + place.size.width as i32 - right;
        for y in top..bottom {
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
}

/// Where two rectangles start and stop overlapping on an axis: 0 for x, and 1 for y.
fn overlap(a: Rectangle, b: Rectangle, axis: usize) -> (i32, i32) {
    let end = |area: Rectangle| area.top_left[axis] + area.size[axis] as i32;
    (a.top_left[axis].max(b.top_left[axis]), end(a).min(end(b)))
}

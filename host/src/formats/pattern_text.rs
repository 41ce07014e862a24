//! Words as a pattern. Seeds depend on the font and on the placing, so neither may change.

use std::collections::BTreeSet;

use embedded_graphics::mono_font::{MonoTextStyle, iso_8859_1::FONT_6X10};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::Text;
use mazegen::{Cell, MAX_SIDE};
use unicode_normalization::UnicodeNormalization;

use super::Picture;
use crate::io::{quote, quote_char};

/// This is far more than any maze has room for.
const MAX_LETTERS: usize = 1000;

/// Words, with a free ring around them.
pub struct Lettering {
    pub strokes: Picture,
    /// This has the strokes, and the holes that they enclose.
    pub picture: Picture,
}

impl Lettering {
    /// An error is the rest of a sentence that starts with the key.
    pub fn new(text: &str) -> Result<Self, String> {
        let ink = ink_of(text)?;
        let span = |of: fn(&(i32, i32)) -> i32| {
            Some((ink.iter().map(of).min()?, ink.iter().map(of).max()?))
        };
        let ((left, right), (top, bottom)) =
            span(|pixel| pixel.0).zip(span(|pixel| pixel.1)).ok_or("has no visible letter")?;
        let (width, height) = ((right - left + 3) as usize, (bottom - top + 3) as usize);
        let cells = ink.iter().map(|(x, y)| Cell::new((x - left + 1) as u8, (y - top + 1) as u8));
        let strokes = Picture::new(width, height, cells).ok_or_else(|| {
            format!(
                "{} takes {width} cells across, and no maze is over {MAX_SIDE} wide; shorten it",
                quote(text)
            )
        })?;
        Ok(Self { picture: strokes.with_holes_closed(), strokes })
    }

    /// Finds the place nearest to the middle at which the words fit and, if asked, leave the
    /// centre open.
    pub fn top_left(&self, (width, height): (u8, u8), keeps_center_open: bool) -> Option<Cell> {
        let pattern = self.picture.pattern();
        let (spare_x, spare_y) =
            (width.checked_sub(pattern.width())?, height.checked_sub(pattern.height())?);
        let middle = pattern.top_left(width, height);
        let covers_center = |&Cell { x, y }: &Cell| {
            pattern.is_closed(Cell::new((width / 2).wrapping_sub(x), (height / 2).wrapping_sub(y)))
        };
        let places = (0..=spare_y).flat_map(|y| (0..=spare_x).map(move |x| Cell::new(x, y)));
        places
            .filter(|place| !keeps_center_open || !covers_center(place))
            .min_by_key(|place| place.x.abs_diff(middle.x) + place.y.abs_diff(middle.y))
    }
}

fn ink_of(text: &str) -> Result<BTreeSet<(i32, i32)>, String> {
    if text.chars().nth(MAX_LETTERS).is_some() {
        return Err(format!("has over {MAX_LETTERS} letters, and a maze has room for about 16"));
    }
    // Some systems write an accent as a character of its own.
    let text: String = text.nfc().collect();
    if let Some(letter) = text.chars().find(|letter| !matches!(letter, ' '..='~' | '\u{a0}'..='ÿ'))
    {
        return Err(format!(
            "has {}, which the font lacks: it has only Latin-1",
            quote_char(letter)
        ));
    }
    let mut ink = LitPixels(BTreeSet::new());
    let Ok(_) =
        Text::new(&text, Point::new(0, 10), MonoTextStyle::new(&FONT_6X10, BinaryColor::On))
            .draw(&mut ink);
    Ok(ink.0)
}

struct LitPixels(BTreeSet<(i32, i32)>);

impl OriginDimensions for LitPixels {
    fn size(&self) -> Size {
        Size::new_equal(u16::MAX.into())
    }
}

impl DrawTarget for LitPixels {
    type Color = BinaryColor;
    type Error = std::convert::Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Self::Error> {
        self.0.extend(pixels.into_iter().map(|Pixel(point, _)| (point.x, point.y)));
        Ok(())
    }
}

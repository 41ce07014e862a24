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

/// Far more than any maze has room for.
const MAX_LETTERS: usize = 1000;

/// The text with a free ring around it, and the cell for its top left in a maze of this size. An
/// error is the rest of a sentence that starts with the key.
pub fn place(
    text: &str,
    size: (u8, u8),
    keeps_center_open: bool,
) -> Result<(Picture, Cell), String> {
    let ink = ink_of(text)?;
    let span =
        |of: fn(&(i32, i32)) -> i32| Some((ink.iter().map(of).min()?, ink.iter().map(of).max()?));
    let ((left, right), (top, bottom)) =
        span(|pixel| pixel.0).zip(span(|pixel| pixel.1)).ok_or("has no visible letter")?;
    let (width, height) = ((right - left + 3) as usize, (bottom - top + 3) as usize);
    let too_large = |extra: usize| {
        let limit = if width + extra > MAX_SIDE.into() {
            format!(", and no maze is over {MAX_SIDE} wide")
        } else {
            String::new()
        };
        format!(
            "{} needs a maze of at least {}x{}{limit}",
            quote(text),
            width + extra,
            height + extra
        )
    };

    let closed = ink.iter().map(|(x, y)| Cell::new((x - left + 1) as u8, (y - top + 1) as u8));
    let picture =
        Picture::new(width, height, closed).ok_or_else(|| too_large(0))?.with_holes_closed();
    match top_left(&picture, size, keeps_center_open) {
        Some(cell) => Ok((picture, cell)),
        None => {
            let fits = |&extra: &u8| {
                top_left(
                    &picture,
                    (picture.width + extra, picture.height + extra),
                    keeps_center_open,
                )
                .is_some()
            };
            Err(too_large((0..MAX_SIDE).find(fits).unwrap_or(0).into()))
        }
    }
}

/// The nearest place to the middle at which the picture fits, and leaves the centre open if it
/// must.
fn top_left(picture: &Picture, (width, height): (u8, u8), keeps_center_open: bool) -> Option<Cell> {
    let (spare_x, spare_y) =
        (width.checked_sub(picture.width)?, height.checked_sub(picture.height)?);
    let middle = picture.pattern().top_left(width, height);
    let covers_center = |place: &Cell| {
        picture.pattern().is_closed(Cell::new(
            (width / 2).wrapping_sub(place.x),
            (height / 2).wrapping_sub(place.y),
        ))
    };
    let places = (0..=spare_y).flat_map(|y| (0..=spare_x).map(move |x| Cell::new(x, y)));
    places
        .filter(|place| !keeps_center_open || !covers_center(place))
        .min_by_key(|place| place.x.abs_diff(middle.x) + place.y.abs_diff(middle.y))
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
    let mut ink = Ink(BTreeSet::new());
    let Ok(_) =
        Text::new(&text, Point::new(0, 10), MonoTextStyle::new(&FONT_6X10, BinaryColor::On))
            .draw(&mut ink);
    Ok(ink.0)
}

struct Ink(BTreeSet<(i32, i32)>);

impl OriginDimensions for Ink {
    fn size(&self) -> Size {
        Size::new_equal(u16::MAX.into())
    }
}

impl DrawTarget for Ink {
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

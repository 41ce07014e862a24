//! `PATTERN_TEXT` writes words in closed cells. Seeds depend on the font and on the placing, so
//! neither may change.

use embedded_graphics::mono_font::{MonoTextStyle, iso_8859_1::FONT_6X10};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};
use mazegen::{Cell, MAX_SIDE, Pattern, PatternCanvas};
use unicode_normalization::UnicodeNormalization;

use super::Picture;
use crate::io::{quote, quote_char};
use crate::model::cells;

/// This is far more than any maze has room for.
const MAX_LETTERS: usize = 1000;

/// Both pictures have a margin of one free cell around the words.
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
        let closed = ink.iter().map(|(x, y)| Cell::new((x - left + 1) as u8, (y - top + 1) as u8));
        let strokes = Picture::new(width, height, closed).ok_or_else(|| {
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
        cells(spare_x + 1, spare_y + 1)
            .filter(|place| !keeps_center_open || !covers_center(place))
            .min_by_key(|place| place.x.abs_diff(middle.x) + place.y.abs_diff(middle.y))
    }
}

fn ink_of(text: &str) -> Result<Vec<(i32, i32)>, String> {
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
    let style = MonoTextStyle::new(&FONT_6X10, BinaryColor::On);
    let (width, height) = (6, 10);
    let mut ink = Vec::new();
    // The letters are drawn one at a time, because the text may be wider than a canvas can be.
    for (left, letter) in (0..).step_by(width.into()).zip(text.chars().map(String::from)) {
        let mut bits = vec![0; Pattern::buffer_len(width, height)];
        let mut canvas = PatternCanvas::new(width, height, &mut bits).expect("a letter fits");
        let Ok(_) =
            Text::with_baseline(&letter, Point::zero(), style, Baseline::Top).draw(&mut canvas);
        let closed = cells(width, height).filter(|&cell| canvas.pattern().is_closed(cell));
        ink.extend(closed.map(|cell| (left + i32::from(cell.x), cell.y.into())));
    }
    Ok(ink)
}

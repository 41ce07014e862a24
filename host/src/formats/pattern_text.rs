//! `PATTERN_TEXT` writes words in closed cells. Seeds depend on the fonts and on the placing, so
//! neither may change.

use embedded_graphics::mono_font::{self, MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::text::{Baseline, Text};
use itertools::{Itertools, iproduct};
use mazegen::{Cell, MAX_SIDE, Pattern, PatternCanvas};
use unicode_normalization::UnicodeNormalization;

use super::Picture;
use crate::io::{quote, quote_char};
use crate::model::cells;

/// This is far more than any maze has room for.
const MAX_LETTERS: usize = 1000;
const SIZES: usize = 2;

/// Lists a large and a small font of each character set. In any smaller one, M, N and H look alike.
macro_rules! fonts {
    ($($set:ident)*) => {
        &[$([mono_font::$set::FONT_6X10, mono_font::$set::FONT_5X8]),*]
    };
}

/// Set 5 is Cyrillic, set 7 is Greek, and the others are Latin.
const FONTS: &[[MonoFont<'_>; SIZES]] = fonts!(
    iso_8859_1 iso_8859_2 iso_8859_3 iso_8859_4 iso_8859_5 iso_8859_7 iso_8859_9 iso_8859_13
    iso_8859_14 iso_8859_16
);

/// Both pictures have a margin of one free cell around the words.
pub struct Lettering {
    pub strokes: Picture,
    /// This has the strokes, and the holes that they enclose.
    pub picture: Picture,
}

impl Lettering {
    /// Writes one line of large letters. An error is the rest of a sentence that starts with
    /// the key.
    pub fn new(text: &str) -> Result<Self, String> {
        Self::of_lines(&[checked(text)?], 0)
    }

    /// Lists the ways to write the text that fit in a maze, with the most readable first. There is
    /// at least one.
    pub fn all(text: &str) -> Result<Vec<Self>, String> {
        let text = checked(text)?;
        let whole_words = [Some(vec![text.clone()]), split_between_words(&text)];
        let in_halves = whole_words[1].is_none().then(|| split_in_half(&text)).flatten();
        let ways = iproduct!(0..SIZES, whole_words.iter().flatten())
            .chain(iproduct!(0..SIZES, &in_halves))
            .map(|(size, lines)| Self::of_lines(lines, size));
        let (fitting, problems): (Vec<_>, Vec<_>) = ways.partition_result();
        problems.into_iter().next().filter(|_| fitting.is_empty()).map_or(Ok(fitting), Err)
    }

    /// The lines are centred, with one free row between them.
    fn of_lines(lines: &[String], size: usize) -> Result<Self, String> {
        let inks: Option<Vec<_>> = lines.iter().map(|line| Ink::new(line, size)).collect();
        let inks = inks.ok_or("has no visible letter")?;
        let width = 2 + inks.iter().map(|ink| ink.width).max().unwrap_or_default();
        let (mut closed, mut top) = (Vec::new(), 1);
        for ink in inks {
            let left = (width - ink.width) / 2;
            let placed = |&(x, y): &(usize, usize)| Cell::new((left + x) as u8, (top + y) as u8);
            closed.extend(ink.pixels.iter().map(placed));
            top += ink.height + 1;
        }
        let strokes = Picture::new(width, top, closed.into_iter()).ok_or_else(|| {
            format!(
                "{} takes {width} cells across, and no maze is over {MAX_SIDE} wide; shorten it",
                quote(&lines.join(" "))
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

/// These are the pixels of one line of text, with no margin.
struct Ink {
    pixels: Vec<(usize, usize)>,
    width: usize,
    height: usize,
}

impl Ink {
    /// Returns `None` if the line is blank.
    fn new(line: &str, size: usize) -> Option<Self> {
        let (mut pixels, mut left) = (Vec::new(), 0);
        for letter in line.chars() {
            let font = &fonts_with(letter)?[size];
            let glyph = glyph(letter, font);
            // A small letter takes only the columns that it needs, and one more as a gap.
            let (first, last) = match glyph.iter().map(|cell| cell.x).minmax().into_option() {
                Some((first, last)) if size > 0 => (first, last + 1),
                _ => (0, font.character_size.width as u8 - 1),
            };
            let placed = |cell: Cell| (left + usize::from(cell.x - first), usize::from(cell.y));
            pixels.extend(glyph.into_iter().map(placed));
            left += usize::from(last + 1 - first);
        }
        let (left, right) = pixels.iter().map(|pixel| pixel.0).minmax().into_option()?;
        let (top, bottom) = pixels.iter().map(|pixel| pixel.1).minmax().into_option()?;
        let pixels = pixels.into_iter().map(|(x, y)| (x - left, y - top)).collect();
        Some(Self { pixels, width: right + 1 - left, height: bottom + 1 - top })
    }
}

fn glyph(letter: char, font: &MonoFont<'_>) -> Vec<Cell> {
    let (width, height) = (font.character_size.width as u8, font.character_size.height as u8);
    let mut bits = vec![0; Pattern::buffer_len(width, height)];
    let mut canvas = PatternCanvas::new(width, height, &mut bits).expect("a letter fits");
    let (letter, style) = (letter.to_string(), MonoTextStyle::new(font, BinaryColor::On));
    let Ok(_) = Text::with_baseline(&letter, Point::zero(), style, Baseline::Top).draw(&mut canvas);
    cells(width, height).filter(|&cell| canvas.pattern().is_closed(cell)).collect()
}

fn checked(text: &str) -> Result<String, String> {
    if text.chars().nth(MAX_LETTERS).is_some() {
        return Err(format!("has over {MAX_LETTERS} letters, and a line has room for about 16"));
    }
    // Some systems write an accent as a character of its own.
    let text: String = text.nfc().collect();
    match text.chars().find(|&letter| fonts_with(letter).is_none()) {
        Some(letter) => Err(format!(
            "has {}, which the font lacks: it has most Latin, Greek and Cyrillic letters; write \
             the text without that one",
            quote_char(letter)
        )),
        None => Ok(text),
    }
}

/// A font draws a question mark for a letter that it lacks.
fn fonts_with(letter: char) -> Option<&'static [MonoFont<'static>; SIZES]> {
    let has_letter = |[font, ..]: &&[MonoFont<'_>; SIZES]| {
        letter == '?' || glyph(letter, font) != glyph('?', font)
    };
    FONTS.iter().find(has_letter).filter(|_| !letter.is_control())
}

/// Breaks the text after the space or the hyphen that is nearest to its middle.
fn split_between_words(text: &str) -> Option<Vec<String>> {
    let breaks = text.match_indices([' ', '-']).map(|(index, _)| text.split_at(index + 1));
    let lines = breaks.map(|(first, second)| [first.trim(), second.trim()]);
    let longer = |lines: &[&str; 2]| lines.map(|line| line.chars().count()).into_iter().max();
    let best = lines.filter(|lines| !lines.contains(&"")).min_by_key(longer)?;
    Some(best.map(str::to_owned).to_vec())
}

/// Breaks a long word with a hyphen.
fn split_in_half(word: &str) -> Option<Vec<String>> {
    let letters = word.chars().count();
    let (middle, _) = word.char_indices().nth(letters / 2).filter(|_| letters >= 6)?;
    Some(vec![format!("{}-", &word[..middle]), word[middle..].to_owned()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_that_is_taken_has_a_glyph_in_each_size() {
        let letters =
            ('!'..'\u{500}').chain('\u{1e00}'..'\u{1f00}').filter(|letter| letter.is_alphabetic());
        let letters = Vec::from_iter(letters.filter_map(|it| Some((it, fonts_with(it)?))));
        assert!(letters.len() > 400);
        let lacks = |letter, font| [vec![], glyph('?', font)].contains(&glyph(letter, font));
        let missing =
            letters.iter().filter(|(it, fonts)| fonts.iter().any(|font| lacks(*it, font)));
        assert_eq!(String::from_iter(missing.map(|(letter, _)| letter)), "");
    }
}

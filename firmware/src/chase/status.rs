//! The line of text above the board.

use core::fmt::Write;

use embedded_graphics::image::{GetPixel, ImageRaw};
use embedded_graphics::mono_font::ascii::{FONT_4X6, FONT_5X8, FONT_7X13_BOLD};
use embedded_graphics::pixelcolor::{BinaryColor, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::game::{Game, Stage};
use super::stamp::{Buffer, Stamper};

const MAX_COLUMNS: usize = 34;
/// The columns of the score, the level and the lives. The message gets the rest.
const FIXED_COLUMNS: usize = 17;

/// It is ASCII, so each byte is a column.
pub type Status = heapless::String<MAX_COLUMNS>;

/// The line's font and place.
pub struct StatusLine {
    /// The font's characters in rows, in the order of ASCII, starting with the space.
    glyphs: ImageRaw<'static, BinaryColor>,
    glyph_size: Size,
    columns: usize,
    /// Two columns for each life.
    lives: &'static str,
    /// Where the first character is.
    pub top_left: Point,
    /// With the margins above and below.
    pub height: u32,
}

impl StatusLine {
    /// A line at the top of a screen that is at least 128 pixels wide.
    pub const fn new(screen: Size) -> Self {
        let (font, height, lives) = match (screen.width, screen.height) {
            (240.., 130..) => (FONT_7X13_BOLD, 18, " @ @ @"),
            (160.., 65..) => (FONT_5X8, 10, " @ @ @"),
            // This font's @ looks like a C.
            _ => (FONT_4X6, 8, " * * *"),
        };
        let glyph_size = font.character_size;
        let room = (screen.width / glyph_size.width) as usize;
        let columns = if room < MAX_COLUMNS { room } else { MAX_COLUMNS };
        let left = (screen.width - columns as u32 * glyph_size.width) / 2;
        let top = (height - glyph_size.height) / 2;
        let top_left = Point::new(left as i32, top as i32);
        Self { glyphs: font.image, glyph_size, columns, lives, top_left, height }
    }

    pub fn text_for(&self, game: &Game) -> Status {
        let message = match game.stage {
            _ if game.is_paused => "PAUSED",
            Stage::Over => "GAME OVER",
            _ if game.is_on_autopilot => "PRESS TO PLAY",
            Stage::Ready => "GET READY",
            Stage::Cleared => "WELL DONE",
            _ => "CHASE",
        };
        let score = game.score.min(9_999_999);
        let level = game.level.min(99);
        let lives = self.lives.get(..2 * usize::from(game.lives)).unwrap_or(self.lives);
        let room = self.columns - FIXED_COLUMNS;
        let mut text = Status::new();
        // No field is wider than its columns, so the text fits.
        _ = write!(text, "{score:07}{message:^room$}L{level:02}{lives:>7}");
        text
    }

    /// The pixels from the first character that differs to the last.
    pub fn change(&self, old: &Status, new: &Status) -> Option<Rectangle> {
        let pairs = || old.bytes().zip(new.bytes());
        let first = pairs().position(|(old, new)| old != new)?;
        let last = pairs().rposition(|(old, new)| old != new)?;
        let columns = Size::new((last + 1 - first) as u32, 1);
        Some(Rectangle::new(self.place(first).top_left, self.glyph_size.component_mul(columns)))
    }

    /// This reads the font's image itself, because `Text` would go through all the pixels of the
    /// line for each strip.
    pub fn paint(&self, text: &Status, stamper: &mut Stamper<'_, impl Buffer>) {
        if stamper.rows.start >= self.top_left.y + self.glyph_size.height as i32 {
            return;
        }
        let Size { width, height } = self.glyph_size;
        let in_a_row = self.glyphs.size().width / width;
        for (column, letter) in text.bytes().enumerate().filter(|&(_, letter)| letter != b' ') {
            if !stamper.touches(self.place(column)) {
                continue;
            }
            let index = u32::from(letter - b' ');
            let glyph =
                Point::zero() + Size::new(index % in_a_row * width, index / in_a_row * height);
            let is_on = |x, y| self.glyphs.pixel(glyph + Size::new(x, y)) == Some(BinaryColor::On);
            stamper.stamp(self.place(column), Rgb888::WHITE, &|y| {
                (0..width).fold(0, |bits, x| bits << 1 | u16::from(is_on(x, y as u32)))
            });
        }
    }

    fn place(&self, column: usize) -> Rectangle {
        let left = Size::new(column as u32 * self.glyph_size.width, 0);
        Rectangle::new(self.top_left + left, self.glyph_size)
    }
}

//! Every PDF reader has these standard fonts, so none is embedded. Their encoding is Windows-1252.

use encoding_rs::WINDOWS_1252;
use pdf_writer::Name;

#[derive(Clone, Copy)]
pub enum Font {
    Heading,
    /// A command is easier to copy from a font in which I, l and 1 differ.
    Typewriter,
}

/// These are the widths of Helvetica-Bold from the space to the tilde, in thousandths of its size.
const WIDTHS: [u16; 95] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
    611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
    278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
];
/// No other character of that font is wider than this.
const MAX_WIDTH: u16 = 1000;

impl Font {
    pub const ALL: [Self; 2] = [Self::Heading, Self::Typewriter];

    pub fn name(self) -> Name<'static> {
        Name(match self {
            Self::Heading => b"Helvetica-Bold",
            Self::Typewriter => b"Courier",
        })
    }
}

/// Returns the width in the heading font. It is exact for ASCII, and otherwise an upper bound.
pub fn width(text: &str, size: f32) -> f32 {
    let width_of = |letter| WIDTHS.get((letter as usize).wrapping_sub(32)).unwrap_or(&MAX_WIDTH);
    text.chars().map(|letter| f32::from(*width_of(letter))).sum::<f32>() * size / 1000.0
}

pub fn can_show(letter: char) -> bool {
    let (_, _, is_unmappable) = WINDOWS_1252.encode(letter.encode_utf8(&mut [0; 4]));
    !is_unmappable && !letter.is_control()
}

pub fn encode(text: &str) -> Vec<u8> {
    WINDOWS_1252.encode(text).0.into_owned()
}

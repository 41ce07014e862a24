//! The sheets have one font, and a PDF holds the part of it that is used. In a page's text, the
//! code of a letter is its Unicode number, so a page can be finished before that part is known.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId};

use super::page::compress;

/// A page calls the font by this name.
pub const NAME: Name<'_> = Name(b"Text");
/// A PDF marks a subset with six capitals before the font's name.
const SUBSET_NAME: Name<'_> = Name(b"AMAZES+LiberationSans-Bold");
const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

const FILE: &[u8] = include_bytes!("../../../fonts/LiberationSans-Bold.ttf");
static FACE: LazyLock<Face<'_>> =
    LazyLock::new(|| Face::parse(FILE, 0).expect("the font is whole"));

pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(advance).sum::<f32>() * size / 1000.0
}

/// Letters are set from left to right, so Hebrew is left out, and so are marks of direction.
pub fn can_show(letter: char) -> bool {
    let is_left_out = matches!(letter,
        '\u{590}'..='\u{5ff}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{e000}'..);
    FACE.glyph_index(letter).is_some() && !letter.is_control() && !is_left_out
}

pub fn encode(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_be_bytes).collect()
}

/// Writes the font with these letters, and a table by which a reader can copy them as text.
pub fn embed(pdf: &mut Pdf, next: &mut Ref, letters: &BTreeSet<char>) -> Ref {
    let [font, glyphs, descriptor, file, to_glyph, to_text] = [(); 6].map(|()| next.bump());
    let mut subset = GlyphRemapper::new();
    let mut glyph_table = Vec::new();
    let mut text_table = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
    for &letter in letters {
        glyph_table.resize(2 * letter as usize, 0);
        glyph_table.extend(subset.remap(glyph(letter).0).to_be_bytes());
        text_table.pair(letter as u16, letter);
    }
    let subset = subsetter::subset(FILE, 0, &subset).expect("the font is whole");
    pdf.stream(file, &compress(&subset))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Length1"), subset.len() as i32);
    pdf.stream(to_glyph, &compress(&glyph_table)).filter(Filter::FlateDecode);
    pdf.cmap(to_text, &compress(&text_table.finish())).filter(Filter::FlateDecode);

    let ttf_parser::Rect { x_min, y_min, x_max, y_max } = FACE.global_bounding_box();
    let [left, bottom, right, top] = [x_min, y_min, x_max, y_max].map(thousandths);
    pdf.font_descriptor(descriptor)
        .name(SUBSET_NAME)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(0.0)
        .ascent(thousandths(FACE.ascender()))
        .descent(thousandths(FACE.descender()))
        .cap_height(thousandths(FACE.capital_height().unwrap_or_default()))
        .stem_v(140.0)
        .font_file2(file);
    pdf.type0_font(font)
        .base_font(SUBSET_NAME)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(to_text);
    let mut glyphs = pdf.cid_font(glyphs);
    glyphs.subtype(CidFontType::Type2).base_font(SUBSET_NAME).system_info(IDENTITY);
    glyphs.font_descriptor(descriptor).cid_to_gid_map_stream(to_glyph);
    let mut widths = glyphs.widths();
    for &letter in letters {
        widths.consecutive(letter as u16, [advance(letter)]);
    }
    font
}

fn glyph(letter: char) -> GlyphId {
    FACE.glyph_index(letter).unwrap_or_default()
}

fn advance(letter: char) -> f32 {
    thousandths(FACE.glyph_hor_advance(glyph(letter)).unwrap_or_default())
}

/// A PDF measures a font in thousandths of its size.
fn thousandths(units: impl Into<f32>) -> f32 {
    (1000.0 * units.into() / f32::from(FACE.units_per_em())).round()
}

//! Turns a program's output into screens, as a terminal's window does.

use vt100::{Cell, Color, Parser};

use crate::tester::running::screen::{Glyph, Row, Screen};

pub struct Window {
    whole: Parser,
    /// This one has only what was printed since the last key.
    recent: Parser,
}

impl Window {
    pub fn new((rows, columns): (u16, u16)) -> Self {
        Self { whole: Parser::new(rows, columns, 0), recent: Parser::new(rows, columns, 0) }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.whole.process(bytes);
        self.recent.process(bytes);
    }

    pub fn forget_recent(&mut self) {
        // This code resets a terminal.
        self.recent.process(b"\x1bc");
    }

    pub fn whole(&self) -> Screen {
        screen_of(self.whole.screen())
    }

    pub fn recent(&self) -> Screen {
        screen_of(self.recent.screen())
    }
}

fn screen_of(screen: &vt100::Screen) -> Screen {
    let ((rows, columns), (y, x)) = (screen.size(), screen.cursor_position());
    let row = |y| {
        let glyphs = (0..columns).filter_map(|x| screen.cell(y, x)).map(glyph_of);
        let mut glyphs = Vec::from_iter(glyphs.skip_while(Glyph::is_blank));
        glyphs.truncate(glyphs.iter().rposition(|glyph| !glyph.is_blank())? + 1);
        Some(Row(glyphs))
    };
    Screen {
        rows: (0..rows).filter_map(row).collect(),
        prompt: screen.contents_between(y, 0, y, x).trim().to_owned(),
        is_full_screen: screen.alternate_screen(),
    }
}

fn glyph_of(cell: &Cell) -> Glyph {
    let number = |color| match color {
        Color::Default => 0,
        Color::Idx(index) => u32::from_be_bytes([1, 0, 0, index]),
        Color::Rgb(red, green, blue) => u32::from_be_bytes([2, red, green, blue]),
    };
    // Bold and dim text have other shades of their colour.
    let shade = 4 + 4 * u32::from(cell.bold()) + 8 * u32::from(cell.dim());
    let (ink, paper) = (number(cell.fgcolor()) + (shade << 24), number(cell.bgcolor()));
    let (ink, paper) = if cell.inverse() { (paper, ink) } else { (ink, paper) };
    let character = cell.contents().chars().next().unwrap_or(' ');
    Glyph { character, foreground: if character == ' ' { 0 } else { ink }, background: paper }
}

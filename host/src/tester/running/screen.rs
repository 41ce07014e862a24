//! A screen is what a person would see on the program's terminal at one moment.

/// The rows are in order from the top, and blank ones are left out.
#[derive(Default)]
pub struct Screen {
    pub rows: Vec<Row>,
    /// This text stands before the cursor, on its row.
    pub prompt: String,
    /// The program uses the terminal's second screen, as `curses` does.
    pub is_full_screen: bool,
}

/// The cells run from the first one that is not blank to the last.
pub struct Row(pub Vec<Glyph>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub character: char,
    /// A colour that cannot be seen, such as the foreground of a space, is 0.
    pub foreground: u32,
    pub background: u32,
}

impl Glyph {
    pub fn is_blank(&self) -> bool {
        self.character == ' ' && self.background == 0
    }
}

impl Row {
    pub fn text(&self) -> String {
        self.0.iter().map(|glyph| glyph.character).collect()
    }
}

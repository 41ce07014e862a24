//! A scene as characters and colours.

use crossterm::style::{Color, Stylize};
use embedded_graphics::prelude::{Dimensions, Size};
use mazegen::draw::View;

use crate::canvas::Canvas;
use crate::palette::{Ink, Palette};
use crate::scene::Scene;

/// A character with its colours, as numbers in the terminal's 256-colour table.
#[derive(Clone, Copy, PartialEq)]
pub struct Glyph {
    pub symbol: char,
    pub foreground: Option<u8>,
    pub background: Option<u8>,
}

/// How positions become characters.
#[derive(Clone, Copy)]
pub enum Layout {
    /// A row for each position, and this many columns.
    Symbols(u32),
    /// Squares of colour, this many columns wide and half as many rows high.
    HalfBlocks(u32),
}

impl Layout {
    /// Two columns make a position square; one is for when that would not fit.
    pub fn symbols_within(positions: Size, columns: u32) -> Self {
        Self::Symbols(if 2 * positions.width <= columns { 2 } else { 1 })
    }

    /// The positions that fit in so many columns and rows.
    pub fn capacity(self, room: Size) -> Size {
        match self {
            Self::Symbols(columns) => Size::new(room.width / columns, room.height),
            Self::HalfBlocks(scale) => Size::new(room.width / scale, 2 * room.height / scale),
        }
    }

    pub fn fits(self, positions: Size, room: Size) -> bool {
        self.capacity(room).component_min(positions) == positions
    }
}

impl Palette {
    pub fn glyph(self, ink: Ink, layout: Layout) -> Glyph {
        match layout {
            Layout::HalfBlocks(_) => self.half_blocks(ink, ink),
            Layout::Symbols(_) => {
                let background = self.color(Ink::Floor).filter(|_| ink != Ink::Blank);
                Glyph { symbol: ink.symbol(), foreground: self.color(ink), background }
            }
        }
    }

    fn half_blocks(self, upper: Ink, lower: Ink) -> Glyph {
        let (symbol, foreground, background) = match (upper, lower) {
            (Ink::Blank, Ink::Blank) => (' ', upper, lower),
            (Ink::Blank, _) => ('▄', lower, upper),
            _ => ('▀', upper, lower),
        };
        Glyph { symbol, foreground: self.color(foreground), background: self.color(background) }
    }

    /// What a view shows in so many positions.
    pub fn render(
        self,
        scene: &Scene<'_>,
        view: &View<Ink>,
        positions: Size,
        layout: Layout,
    ) -> Vec<Vec<Glyph>> {
        let mut canvas = Canvas::new(positions, Ink::Blank);
        let Ok(()) = scene.draw(view, &mut canvas);
        match layout {
            Layout::Symbols(columns) => canvas
                .rows
                .iter()
                .map(|row| repeat_each(row, columns).map(|&ink| self.glyph(ink, layout)).collect())
                .collect(),
            Layout::HalfBlocks(scale) => {
                let inks = join_closed_cells(&canvas.rows);
                let halves: Vec<_> = repeat_each(&inks, scale).collect();
                let row = |pair: &[&Vec<Ink>]| {
                    let glyph = |x: usize| {
                        self.half_blocks(
                            pair[0][x],
                            pair.get(1).map_or(Ink::Blank, |lower| lower[x]),
                        )
                    };
                    (0..pair[0].len() * scale as usize)
                        .map(|column| glyph(column / scale as usize))
                        .collect()
                };
                halves.chunks(2).map(row).collect()
            }
        }
    }

    /// The whole scene, as lines to print.
    pub fn print(self, scene: &Scene<'_>, layout: Layout) -> String {
        let positions = Ink::style().size_of(scene.maze);
        let view =
            View::new(scene.maze, Ink::style(), Canvas::new(positions, Ink::Blank).bounding_box());
        self.render(scene, &view, positions, layout).iter().map(|row| to_ansi(row) + "\n").collect()
    }
}

pub fn to_ansi(glyphs: &[Glyph]) -> String {
    let runs = glyphs.chunk_by(|a, b| (a.foreground, a.background) == (b.foreground, b.background));
    let styled = |run: &[Glyph]| {
        let mut text = run.iter().map(|glyph| glyph.symbol).collect::<String>().stylize();
        text.style_mut().foreground_color = run[0].foreground.map(Color::AnsiValue);
        text.style_mut().background_color = run[0].background.map(Color::AnsiValue);
        text.to_string()
    };
    runs.map(styled).collect()
}

fn repeat_each<T>(items: &[T], times: u32) -> impl Iterator<Item = &T> {
    items.iter().flat_map(move |item| std::iter::repeat_n(item, times as usize))
}

/// Colours the walls among closed cells like the cells, so that a pattern is a shape, not dots.
fn join_closed_cells(rows: &[Vec<Ink>]) -> Vec<Vec<Ink>> {
    let is_closed =
        |x: usize, y: usize| rows.get(y).and_then(|row| row.get(x)) == Some(&Ink::Closed);
    let joined = |x: usize, y: usize| {
        let (left, up) = (x.wrapping_sub(1), y.wrapping_sub(1));
        let is_among = is_closed(left, y) && is_closed(x + 1, y)
            || is_closed(x, up) && is_closed(x, y + 1)
            || [left, x + 1].iter().all(|&x| is_closed(x, up) && is_closed(x, y + 1));
        if is_among { Ink::Closed } else { rows[y][x] }
    };
    (0..rows.len()).map(|y| (0..rows[y].len()).map(|x| joined(x, y)).collect()).collect()
}

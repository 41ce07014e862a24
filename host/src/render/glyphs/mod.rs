//! A terminal shows a scene as characters and colours.

pub mod rulers;

use embedded_graphics::prelude::{DrawTarget, Pixel, Point, Size};
use embedded_graphics::primitives::Rectangle;
use mazegen::Cell;
use mazegen::draw::View;

use super::canvas::Canvas;
use super::{Ink, Palette, Scene};
use crate::model::{Mark, tile_of};

const FAULT_BACKGROUND: u8 = 160;

/// The colours are numbers in the terminal's 256-colour table.
#[derive(Clone, Copy, PartialEq)]
pub struct Glyph {
    pub symbol: char,
    pub foreground: Option<u8>,
    pub background: Option<u8>,
}

#[derive(Clone, Copy)]
pub enum GlyphMode {
    /// Each position is a symbol, one row high and this many columns wide.
    Symbols(u32),
    /// Each position is a square of colour, this many columns wide and half as many rows high.
    HalfBlocks(u32),
}

impl GlyphMode {
    /// Two columns make a position square, so one column is used only if two do not fit.
    pub fn symbols_within(positions: Size, columns: u32) -> Self {
        Self::Symbols(if 2 * positions.width <= columns { 2 } else { 1 })
    }

    /// Returns how many positions fit in the columns and rows of `room`.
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
    pub fn glyph(self, ink: Ink, mode: GlyphMode) -> Glyph {
        match mode {
            GlyphMode::HalfBlocks(_) => self.half_blocks(ink, ink),
            GlyphMode::Symbols(_) => {
                let background = self.color(Ink::Floor).and_then(|floor| match ink {
                    Ink::Blank => None,
                    Ink::Fault(mark) if mark != Mark::WrongPath => Some(FAULT_BACKGROUND),
                    _ => Some(floor),
                });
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

    /// Returns rows of glyphs for the part of the scene that the view shows.
    pub fn render(
        self,
        scene: &Scene<'_>,
        view: &View<Ink>,
        positions: Size,
        mode: GlyphMode,
    ) -> Vec<Vec<Glyph>> {
        let canvas = draw(scene, view, positions);
        match mode {
            GlyphMode::Symbols(columns) => {
                let glyphs = |row: &Vec<Ink>| {
                    repeat_each(row.iter(), columns).map(|&ink| self.glyph(ink, mode)).collect()
                };
                let rows = canvas.rows.iter().map(glyphs).collect();
                if scene.marks.is_faulty {
                    rulers::add(rows, scene.maze, view, columns as usize)
                } else {
                    rows
                }
            }
            GlyphMode::HalfBlocks(scale) => {
                let inks = join_closed_cells(&canvas.rows);
                let halves: Vec<_> = repeat_each(inks.iter(), scale).collect();
                let row = |pair: &[&Vec<Ink>]| {
                    let lower = |x: usize| pair.get(1).map_or(Ink::Blank, |lower| lower[x]);
                    let glyph = |(x, &upper)| self.half_blocks(upper, lower(x));
                    repeat_each(pair[0].iter().enumerate(), scale).map(glyph).collect()
                };
                halves.chunks(2).map(row).collect()
            }
        }
    }

    pub fn to_text(self, scene: &Scene<'_>, mode: GlyphMode) -> String {
        let positions = Ink::style().size_of(scene.maze);
        let view = View::new(scene.maze, Ink::style(), Rectangle::new(Point::zero(), positions));
        self.render(scene, &view, positions, mode).iter().map(|row| to_ansi(row) + "\n").collect()
    }
}

fn draw(scene: &Scene<'_>, view: &View<Ink>, positions: Size) -> Canvas<Ink> {
    let mut canvas = Canvas::new(positions, Ink::Blank);
    let Ok(()) = scene.draw(view, &mut canvas);
    let origin = view.cell_area(Cell::new(0, 0)).top_left - Point::new(1, 1);
    let at = |(x, y): (u8, u8)| origin + Point::new(x.into(), y.into());
    let is_uncarved = |&cell: &Cell| {
        scene.finished.is_corridor(cell)
            && !scene.maze.is_corridor(cell)
            && ![scene.entry, scene.exit].contains(&Some(cell))
    };
    let uncarved = scene
        .maze
        .cells()
        .filter(is_uncarved)
        .map(|cell| Pixel(view.cell_area(cell).top_left, Ink::Uncarved));
    // The shortest path is drawn over the file's wrong path, and the player over every mark.
    let is_covered = |point: Point, mark| {
        canvas
            .get(point)
            .is_some_and(|ink| ink == Ink::Player || ink == Ink::Path && mark == Mark::WrongPath)
    };
    let marks = scene.marks.tiles.iter().filter(|&(&tile, &mark)| !is_covered(at(tile), mark));
    let marks: Vec<_> = marks.map(|(&tile, &mark)| Pixel(at(tile), Ink::Fault(mark))).collect();
    let selected = scene.selected_fault.map(|place| Pixel(at(tile_of(place)), Ink::SelectedFault));
    let Ok(()) = canvas.draw_iter(uncarved.chain(marks).chain(selected));
    canvas
}

pub fn to_ansi(glyphs: &[Glyph]) -> String {
    let runs = glyphs.chunk_by(|a, b| (a.foreground, a.background) == (b.foreground, b.background));
    let styled = |run: &[Glyph]| {
        let color = |number: Option<u8>| number.map(anstyle::Color::from);
        let style = anstyle::Style::new()
            .fg_color(color(run[0].foreground))
            .bg_color(color(run[0].background));
        let text = String::from_iter(run.iter().map(|glyph| glyph.symbol));
        format!("{style}{text}{style:#}")
    };
    runs.map(styled).collect()
}

fn repeat_each<T: Clone>(items: impl Iterator<Item = T>, times: u32) -> impl Iterator<Item = T> {
    items.flat_map(move |item| std::iter::repeat_n(item, times as usize))
}

/// Colours the walls among closed cells like the cells, so that a pattern looks solid.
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

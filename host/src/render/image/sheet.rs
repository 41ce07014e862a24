//! The layout of a picture, which the PNG and the SVG share.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::{Style, View};
use mazegen::{Cell, Direction};

use super::Look;
use crate::check::Place;
use crate::formats::config::Seed;
use crate::render::marks::tile_of;
use crate::render::{Mark, Scene};

/// Blank pixels around the maze.
const MARGIN: u32 = 10;
/// The room of one character.
pub const LETTER: Size = Size::new(7, 13);
const LINE_HEIGHT: u32 = 18;
const BADGE: Size = Size::new(11, 13);
const FAULT_COLOR: Rgb888 = Rgb888::new(0xc0, 0x00, 0x30);

/// What goes on top of the scene.
pub enum Figure {
    Block(Rectangle, Rgb888),
    /// A black circle in this square, with a line of this width.
    Ring(Rectangle, u32),
    /// From its top left. It is ASCII.
    Text(Point, String, Rgb888),
}

pub struct Sheet<'a> {
    pub size: Size,
    pub scene: Scene<'a>,
    pub style: Style<Rgb888>,
    pub view: View<Rgb888>,
    /// The tiles of the border that are left out.
    pub gaps: Vec<(u8, u8)>,
    pub figures: Vec<Figure>,
}

impl<'a> Sheet<'a> {
    pub fn new(scene: &Scene<'a>, look: Look, seed: Option<Seed>) -> Self {
        let mut style = Style::light().with_sizes(look.cell_size, look.wall_size);
        let (maze, legend) = (scene.maze, scene.marks.legend());
        let mut lines: Vec<_> = legend.iter().map(|mark| format!("   {}", mark.look().1)).collect();
        if look.is_for_print {
            (style.closed, style.path, style.lone_posts) =
                (Rgb888::new(0xd8, 0xd8, 0xd8), Rgb888::new(0x80, 0x80, 0x80), false);
            // The ends are drawn as shapes.
            (style.entry, style.exit) = (style.floor, style.floor);
            lines.push(
                format!("{}x{}", maze.width(), maze.height())
                    + &seed.map_or(String::new(), |seed| format!(", seed {seed}")),
            );
        }

        let rulers = if scene.marks.is_faulty {
            Size::new(2 * LETTER.width + 2, LETTER.height + 2)
        } else {
            Size::zero()
        };
        let area = Rectangle::new(Point::new_equal(MARGIN as i32) + rulers, style.size_of(maze));
        let text_width =
            lines.iter().map(|line| line.len() as u32 * LETTER.width).max().unwrap_or(0);
        let content = Size::new(
            area.size.width.max(text_width),
            area.size.height + lines.len() as u32 * LINE_HEIGHT,
        );
        let (size, view) =
            (content + rulers + Size::new_equal(2 * MARGIN), View::new(maze, style, area));
        let mut sheet =
            Self { size, scene: *scene, style, view, gaps: Vec::new(), figures: Vec::new() };

        if look.is_for_print {
            sheet.add_ends();
        }
        if scene.marks.is_faulty {
            sheet.add_rulers(area.top_left);
        }
        for (&tile, &mark) in &scene.marks.tiles {
            if mark == Mark::OpenBorder {
                sheet.add_gap(tile);
            }
            sheet.add_badge(sheet.tile_area(tile).center(), mark);
        }
        for (index, line) in (0..).zip(lines) {
            let place = area.top_left + Size::new(0, area.size.height + 8 + index * LINE_HEIGHT);
            sheet.figures.push(Figure::Text(place, line, Rgb888::BLACK));
            if let Some(&mark) = legend.get(index as usize) {
                sheet.add_badge(Rectangle::new(place, BADGE).center(), mark);
            }
        }
        sheet
    }

    /// Where a tile of `Maze::tile` is.
    pub fn tile_area(&self, (x, y): (u8, u8)) -> Rectangle {
        let (cell, wall) =
            (self.view.cell_area(Cell::new(x / 2, y / 2)), u32::from(self.style.wall_size));
        let before =
            Size::new(if x % 2 == 0 { wall } else { 0 }, if y % 2 == 0 { wall } else { 0 });
        let side = |before: u32, cell: u32| if before > 0 { before } else { cell };
        Rectangle::new(
            cell.top_left - before,
            Size::new(side(before.width, cell.size.width), side(before.height, cell.size.height)),
        )
    }

    /// The entry is a ring and the exit a square, each with a gap beside it if it is on the border.
    fn add_ends(&mut self) {
        use Direction::{East, North, South, West};
        let Scene { maze, entry, exit, .. } = self.scene;
        for (cell, sides, is_entry) in
            [(entry, [North, West, South, East], true), (exit, [South, East, North, West], false)]
        {
            let Some(cell) = cell else { continue };
            if let Some(side) = sides.into_iter().find(|&side| !maze.contains(cell.neighbor(side)))
            {
                self.add_gap(tile_of(Place::side(cell, side)));
            }
            let area = self.view.cell_area(cell).offset(-i32::from(self.style.cell_size / 6));
            self.figures.push(if is_entry {
                Figure::Ring(area, area.size.width.div_ceil(5))
            } else {
                Figure::Block(area, Rgb888::BLACK)
            });
        }
    }

    fn add_gap(&mut self, tile: (u8, u8)) {
        self.gaps.push(tile);
        self.figures.push(Figure::Block(self.tile_area(tile), self.style.floor));
    }

    fn add_badge(&mut self, center: Point, mark: Mark) {
        let (place, symbol) =
            (Rectangle::with_center(center, LETTER).top_left, mark.look().0.to_string());
        if mark == Mark::WrongPath {
            return self.figures.push(Figure::Text(place, symbol, FAULT_COLOR));
        }
        self.figures.extend([
            Figure::Block(Rectangle::with_center(center, BADGE), FAULT_COLOR),
            Figure::Text(place, symbol, Rgb888::WHITE),
        ]);
    }

    fn add_rulers(&mut self, corner: Point) {
        let pitch = u32::from(self.style.cell_size) + u32::from(self.style.wall_size);
        // Small cells are not all numbered.
        let every = (2 * LETTER.width + 4).div_ceil(pitch) as usize;
        let across = (0..self.scene.maze.width()).step_by(every).map(|x| {
            (x, Point::new(self.view.cell_area(Cell::new(x, 0)).center().x, corner.y - 14))
        });
        let down = (0..self.scene.maze.height()).step_by(every).map(|y| {
            (y, Point::new(corner.x - 14, self.view.cell_area(Cell::new(0, y)).center().y))
        });
        let label = |(number, center): (u8, Point)| {
            let text = number.to_string();
            let size = Size::new(text.len() as u32 * LETTER.width, LETTER.height);
            Figure::Text(Rectangle::with_center(center, size).top_left, text, Rgb888::BLACK)
        };
        let labels: Vec<_> = across.chain(down).map(label).collect();
        self.figures.extend(labels);
    }
}

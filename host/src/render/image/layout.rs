//! The layout of a picture, which the PNG and the SVG share.

use std::collections::BTreeSet;

use embedded_graphics::geometry::AnchorY;
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::{Style, View};
use mazegen::{Cell, Direction, House, Tile};

use super::Look;
use crate::model::{Design, Mark, Place, Seed, cells, tile_of};
use crate::render::Scene;

/// Blank pixels around the maze.
const MARGIN: u32 = 10;
/// The room of one character.
pub const LETTER: Size = Size::new(7, 13);
const LINE_HEIGHT: u32 = 18;
const BADGE: Size = Size::new(11, 13);
const FAULT_COLOR: Rgb888 = Rgb888::new(0xc0, 0x00, 0x30);
const DOOR_COLOR: Rgb888 = Rgb888::new(0xff, 0x80, 0xe0);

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
    pub figures: Vec<Figure>,
    pub is_for_print: bool,
    design: &'a Design,
    /// The tiles of the border that are left out.
    gaps: BTreeSet<(u8, u8)>,
}

impl<'a> Sheet<'a> {
    pub fn new(scene: &Scene<'a>, design: &'a Design, look: Look, seed: Option<Seed>) -> Self {
        let maze = scene.maze;
        let style = look.style();
        let legend = scene.marks.legend();
        let mut lines: Vec<_> = legend.iter().map(|mark| format!("   {}", mark.look().1)).collect();
        if look.is_for_print {
            let mut caption = vec![format!("{}x{}", maze.width(), maze.height())];
            caption.extend(design.difficulty.map(|difficulty| difficulty.name().to_owned()));
            caption.extend(seed.map(|seed| format!("seed {seed}")));
            lines.push(caption.join(", "));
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
        let mut sheet = Self {
            size: content + rulers + Size::new_equal(2 * MARGIN),
            scene: *scene,
            style,
            view: View::new(maze, style, area),
            figures: Vec::new(),
            is_for_print: look.is_for_print,
            design,
            gaps: BTreeSet::new(),
        };

        if let Some(house) = design.house.filter(|_| look.is_hollow) {
            sheet.add_door(house);
        }
        if look.is_for_print {
            sheet.add_ends();
        }
        if scene.marks.is_faulty {
            sheet.add_rulers(area.top_left);
        }
        for (&tile, &mark) in &scene.marks.tiles {
            if mark == Mark::OpenBorder {
                sheet.gaps.insert(tile);
            }
            sheet.add_badge(sheet.tile_area(tile).center(), mark);
        }
        for (index, line) in (0..).zip(lines) {
            let place = area.top_left + Size::new(0, area.size.height + 8 + index * LINE_HEIGHT);
            sheet.figures.push(Figure::Text(place, line, sheet.text_color()));
            if let Some(&mark) = legend.get(index as usize) {
                sheet.add_badge(Rectangle::new(place, BADGE).center(), mark);
            }
        }
        sheet
    }

    /// Every tile's column and row.
    pub fn tiles(&self) -> impl Iterator<Item = (u8, u8)> {
        cells(self.scene.maze.tile_width(), self.scene.maze.tile_height())
            .map(|tile| (tile.x, tile.y))
    }

    /// The tile as the core draws it.
    pub fn plain_tile(&self, (x, y): (u8, u8)) -> Tile {
        let maze = self.scene.maze;
        if self.style.lone_posts { maze.tile(x, y) } else { maze.tile_without_lone_posts(x, y) }
    }

    /// The tile as the picture shows it. Gaps and the outside of a shape are blank. In print, so
    /// are the holes of letters, and other closed cells have no walls between them.
    pub fn tile(&self, (x, y): (u8, u8)) -> Tile {
        let maze = self.scene.maze;
        let beside = |tile: u8| [tile.wrapping_sub(1) / 2, tile / 2];
        let touched = beside(x).map(|x| beside(y).map(|y| Cell::new(x, y)));
        let touched = touched.as_flattened();
        let is_blank = |&cell: &Cell| {
            !maze.contains(cell)
                || self.design.outside.contains(cell)
                || self.is_for_print && self.design.holes.contains(cell)
        };
        if touched.iter().all(is_blank) || self.gaps.contains(&(x, y)) {
            Tile::Floor
        } else if self.is_for_print
            && touched.iter().all(|cell| !maze.is_corridor(*cell) && !is_blank(cell))
        {
            Tile::Closed
        } else {
            self.plain_tile((x, y))
        }
    }

    /// The posts at the ends of a side, or the sides that meet at a post, that are shown as walls.
    pub fn walls_beside(&self, (x, y): (u8, u8)) -> impl Iterator<Item = (u8, u8)> {
        let tiles = Direction::ALL.map(|side| Cell::new(x, y).neighbor(side)).into_iter();
        tiles.map(|tile| (tile.x, tile.y)).filter(|&tile| self.tile(tile) == Tile::Wall)
    }

    /// Pixels across the outline of a hollow wall, as the core draws it.
    pub fn outline(&self) -> u8 {
        (self.style.wall_size / 5).max(1)
    }

    /// Where a tile of `Maze::tile` is.
    pub fn tile_area(&self, (x, y): (u8, u8)) -> Rectangle {
        let cell = self.view.cell_area(Cell::new(x / 2, y / 2));
        let wall = u32::from(self.style.wall_size);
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
            let side = sides.into_iter().find(|&side| self.design.is_edge(maze, cell, side));
            self.gaps.extend(side.map(|side| tile_of(Place::side(cell, side))));
            let area = self.view.cell_area(cell).offset(-i32::from(self.style.cell_size / 6));
            self.figures.push(if is_entry {
                Figure::Ring(area, area.size.width.div_ceil(5))
            } else {
                Figure::Block(area, Rgb888::BLACK)
            });
        }
    }

    fn add_door(&mut self, house: House) {
        let first = tile_of(Place::side(house.door(), Direction::North));
        let last = (first.0 + 2 * (house.door_width() - 1), first.1);
        let (first, last) = (self.tile_area(first), self.tile_area(last));
        let size = Size::new(
            first.top_left.x.abs_diff(last.top_left.x) + last.size.width,
            first.size.height,
        );
        let bar =
            Rectangle::new(first.top_left, size).resized_height(size.height / 3, AnchorY::Center);
        let color = if self.is_for_print { self.style.closed } else { DOOR_COLOR };
        self.figures.push(Figure::Block(bar, color));
    }

    fn text_color(&self) -> Rgb888 {
        if self.style.floor == Rgb888::BLACK { Rgb888::WHITE } else { Rgb888::BLACK }
    }

    fn add_badge(&mut self, center: Point, mark: Mark) {
        let place = Rectangle::with_center(center, LETTER).top_left;
        let symbol = mark.look().0.to_string();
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
            Figure::Text(Rectangle::with_center(center, size).top_left, text, self.text_color())
        };
        let labels: Vec<_> = across.chain(down).map(label).collect();
        self.figures.extend(labels);
    }
}

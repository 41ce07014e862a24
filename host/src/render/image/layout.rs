//! The PNG and the SVG share the layout of a picture. All lengths are in pixels.

use std::collections::BTreeSet;

use embedded_graphics::geometry::AnchorY;
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::{Style, View};
use mazegen::{Cell, Direction, House};

use super::PictureOptions;
use crate::model::{Design, Mark, Place, Seed, tile_of};
use crate::render::Scene;
use crate::render::geometry::{Geometry, Position};

const MARGIN: u32 = 10;
const LETTER: Size = Size::new(7, 13);
const LINE_HEIGHT: u32 = 18;
const BADGE: Size = Size::new(11, 13);
const FAULT_COLOR: Rgb888 = Rgb888::new(0xc0, 0x00, 0x30);
const DOOR_COLOR: Rgb888 = Rgb888::new(0xff, 0x80, 0xe0);

/// A figure is drawn on top of the scene.
pub enum Figure {
    Block(Rectangle, Rgb888),
    /// The ring is black, fills this square, and has a line of this width.
    Ring(Rectangle, u32),
    /// The point is the top left of the text, which is ASCII.
    Text(Point, String, Rgb888),
}

pub struct Layout<'a> {
    pub size: Size,
    pub scene: Scene<'a>,
    pub style: Style<Rgb888>,
    pub view: View<Rgb888>,
    pub figures: Vec<Figure>,
    pub geometry: Geometry<'a>,
}

impl<'a> Layout<'a> {
    pub fn new(
        scene: &Scene<'a>,
        design: &'a Design,
        options: PictureOptions,
        seed: Option<Seed>,
    ) -> Self {
        let maze = scene.maze;
        let style = options.style();
        let legend = scene.marks.legend();
        let mut lines: Vec<_> =
            legend.iter().map(|&mark| (Some(mark), mark.legend_entry().name.to_owned())).collect();
        if options.is_for_print {
            let mut caption = vec![format!("{}x{}", maze.width(), maze.height())];
            caption.extend(design.difficulty.map(|difficulty| difficulty.to_string()));
            caption.extend(seed.map(|seed| format!("seed {seed}")));
            lines.push((None, caption.join(", ")));
        }

        let rulers = if scene.marks.is_faulty {
            Size::new(2 * LETTER.width + 2, LETTER.height + 2)
        } else {
            Size::zero()
        };
        let area = Rectangle::new(Point::new_equal(MARGIN as i32) + rulers, style.size_of(maze));
        let indent = |badge: Option<Mark>| badge.map_or(0, |_| 3 * LETTER.width);
        let widths =
            lines.iter().map(|(badge, text)| indent(*badge) + text.len() as u32 * LETTER.width);
        let content = Size::new(
            widths.fold(area.size.width, u32::max),
            area.size.height + lines.len() as u32 * LINE_HEIGHT,
        );
        let mut layout = Self {
            size: content + rulers + Size::new_equal(2 * MARGIN),
            scene: *scene,
            style,
            view: View::new(maze, style, area),
            figures: Vec::new(),
            geometry: Geometry {
                maze,
                design,
                is_for_print: options.is_for_print,
                has_lone_posts: style.lone_posts,
                gaps: BTreeSet::new(),
            },
        };

        if let Some(house) = design.house.filter(|_| options.is_hollow) {
            layout.add_door(house);
        }
        if options.is_for_print {
            layout.add_ends();
        }
        if scene.marks.is_faulty {
            layout.add_rulers(area.top_left);
        }
        for (&tile, &mark) in &scene.marks.tiles {
            if mark == Mark::OpenBorder {
                layout.geometry.gaps.insert(tile);
            }
            layout.add_badge(layout.tile_area(tile).center(), mark);
        }
        for (index, (badge, text)) in (0..).zip(lines) {
            let place = area.top_left + Size::new(0, area.size.height + 8 + index * LINE_HEIGHT);
            let start = place + Size::new(indent(badge), 0);
            layout.figures.push(Figure::Text(start, text, layout.text_color()));
            if let Some(mark) = badge {
                layout.add_badge(Rectangle::new(place, BADGE).center(), mark);
            }
        }
        layout
    }

    /// The core draws the outline of a hollow wall with this width.
    pub fn hollow_line_width(&self) -> u8 {
        (self.style.wall_size / 5).max(1)
    }

    pub fn tile_area(&self, (x, y): Position) -> Rectangle {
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
            let side =
                sides.into_iter().find(|&side| self.geometry.design.is_edge(maze, cell, side));
            self.geometry.gaps.extend(side.map(|side| tile_of(Place::side(cell, side))));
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
        let color = if self.geometry.is_for_print { self.style.closed } else { DOOR_COLOR };
        self.figures.push(Figure::Block(bar, color));
    }

    fn text_color(&self) -> Rgb888 {
        if self.style.floor == Rgb888::BLACK { Rgb888::WHITE } else { Rgb888::BLACK }
    }

    fn add_badge(&mut self, center: Point, mark: Mark) {
        let place = Rectangle::with_center(center, LETTER).top_left;
        let symbol = mark.legend_entry().symbol.to_string();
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
        // If the cells are narrower than a number, only some of them get one.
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

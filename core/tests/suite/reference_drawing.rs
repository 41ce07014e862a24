//! The plainest way to draw, as the reference for the fast one. It works out each pixel of the
//! maze on its own, and trims every step of a path.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::{Style, View};
use mazegen::{Border, Cell, Direction, Full, Maze, Tile};

/// Pixels from the first up to the second.
type Span = (i32, i32);

pub struct Reference<P> {
    maze: Maze,
    /// The rows and the columns that have a tunnel.
    pub tunnels: (Vec<u8>, Vec<u8>),
    style: Style<P>,
    origin: Point,
    visible: Rectangle,
}

impl<P: PixelColor> Reference<P> {
    /// Only the scroll position is taken from the view.
    pub fn new<B: Border>(
        maze: &Maze<Full, B>,
        style: Style<P>,
        area: Rectangle,
        view: &View<P, B>,
    ) -> Self {
        let size = style.size_of(maze);
        let origin = area.top_left + area.size.saturating_sub(size) / 2 - view.scroll();
        let visible = Rectangle::new(origin, size).intersection(&area);
        let mut plain = Maze::new();
        plain.load(maze.width(), maze.height(), |cell| maze.walls(cell), drop).unwrap();
        Self { maze: plain, tunnels: Default::default(), style, origin, visible }
    }

    fn tile(&self, origin: i32, index: i32) -> Span {
        let [cell, wall] =
            [self.style.cell_size, self.style.wall_size].map(|size| i32::from(size.max(1)));
        let start = origin + index / 2 * (cell + wall);
        if index % 2 == 0 { (start, start + wall) } else { (start + wall, start + wall + cell) }
    }

    fn fill<D: DrawTarget<Color = P>>(&self, across: Span, down: Span, color: P, target: &mut D) {
        let size = Size::new((across.1 - across.0) as u32, (down.1 - down.0) as u32);
        let area = Rectangle::new(Point::new(across.0, down.0), size);
        let area = area.intersection(&self.visible).intersection(&target.bounding_box());
        if !area.is_zero_sized() {
            assert!(target.fill_solid(&area, color).is_ok());
        }
    }

    /// The tile under a pixel, and the pixels from it to the tile's first and last.
    fn locate(&self, origin: i32, pixel: i32) -> (i32, [i32; 2]) {
        let pitch = self.tile(0, 2).0;
        let wall = (pixel - origin) / pitch * 2;
        let index = if pixel < self.tile(origin, wall).1 { wall } else { wall + 1 };
        let (start, end) = self.tile(origin, index);
        (index, [pixel - start, end - 1 - pixel])
    }

    /// The tile that shows. Everything outside the maze is floor.
    fn shown_tile(&self, x: i32, y: i32) -> Tile {
        let maze = &self.maze;
        if x < 0 || y < 0 || x >= maze.tile_width().into() || y >= maze.tile_height().into() {
            return Tile::Floor;
        }
        let (right, bottom) = (maze.width() - 1, maze.height() - 1);
        let (column, row) = ((x / 2) as u8, (y / 2) as u8);
        let are_open =
            |ends: [(u8, u8); 2]| ends.iter().all(|&(x, y)| maze.walls(Cell::new(x, y)) != 15);
        let is_wall = |(dx, dy)| self.shown_tile(x + dx, y + dy) == Tile::Wall;
        let is_inner =
            x % (2 * i32::from(maze.width())) > 0 && y % (2 * i32::from(maze.height())) > 0;
        let is_floor = match (x % 2, y % 2) {
            (0, 0) => {
                !self.style.lone_posts
                    && is_inner
                    && ![(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().any(is_wall)
            }
            (0, _) if column == 0 || column > right => {
                self.tunnels.0.contains(&row) && are_open([(0, row), (right, row)])
            }
            (_, 0) if row == 0 || row > bottom => {
                self.tunnels.1.contains(&column) && are_open([(column, 0), (column, bottom)])
            }
            _ => false,
        };
        if is_floor { Tile::Floor } else { maze.tile(x as u8, y as u8) }
    }

    /// Whether a pixel of a wall tile is on the outline of hollow walls.
    fn is_outline(&self, point: Point) -> bool {
        let wall = self.tile(0, 0).1;
        let line = (wall / 5).max(1);
        let (x, [left, right]) = self.locate(self.origin.x, point.x);
        let (y, [top, bottom]) = self.locate(self.origin.y, point.y);
        let is_near_side = left.min(right) < line;
        let is_near_end = top.min(bottom) < line;
        if x % 2 == 1 || y % 2 == 1 {
            return if x % 2 == 1 { is_near_end } else { is_near_side };
        }
        // A pixel of a post follows the walls at its nearest edges. A tie goes to the top edge,
        // and to either side.
        let is_vertical =
            self.shown_tile(x, if top <= bottom { y - 1 } else { y + 1 }) == Tile::Wall;
        let sides = [(x - 1, left <= right), (x + 1, right <= left)];
        sides.into_iter().filter(|&(_, is_nearest)| is_nearest).any(|(x, _)| {
            match (self.shown_tile(x, y) == Tile::Wall, is_vertical) {
                (true, true) => is_near_side && is_near_end,
                (true, false) => is_near_end,
                (false, true) => is_near_side,
                (false, false) => {
                    let from_middle = (left - right).pow(2) + (top - bottom).pow(2);
                    let hole = (wall - 2 * line).max(0);
                    hole.pow(2) < from_middle && from_middle <= wall.pow(2)
                }
            }
        })
    }

    pub fn maze(&self, target: &mut impl DrawTarget<Color = P>) {
        for point in self.visible.intersection(&target.bounding_box()).points() {
            let (x, _) = self.locate(self.origin.x, point.x);
            let (y, _) = self.locate(self.origin.y, point.y);
            let color = match self.shown_tile(x, y) {
                Tile::Wall if !self.style.hollow || self.is_outline(point) => self.style.wall,
                Tile::Wall | Tile::Floor => self.style.floor,
                Tile::Closed => self.style.closed,
            };
            assert!(target.fill_solid(&Rectangle::new(point, Size::new(1, 1)), color).is_ok());
        }
    }

    pub fn path(
        &self,
        mut cell: Cell,
        steps: &[Direction],
        target: &mut impl DrawTarget<Color = P>,
    ) {
        let is_dotted = self.style.symbols && self.style.cell_size >= 3;
        let trim = |(start, end): Span| {
            let inset = (end - start) * if is_dotted { 40 } else { 34 } / 100;
            (start + inset, end - inset)
        };
        // The middle of the tile halfway between two cells, which may be the same one.
        let middle = |a: Cell, b: Cell| {
            let halfway = |a: u8, b: u8| i32::from(a) + i32::from(b) + 1;
            (
                trim(self.tile(self.origin.x, halfway(a.x, b.x))),
                trim(self.tile(self.origin.y, halfway(a.y, b.y))),
            )
        };
        for &step in steps {
            let next = cell.neighbor(step);
            if next.x.abs_diff(cell.x) > 1 || next.y.abs_diff(cell.y) > 1 {
                break;
            }
            let (from, to) = (middle(cell, cell), middle(next, next));
            if is_dotted {
                for (across, down) in [from, middle(cell, next), to] {
                    self.fill(across, down, self.style.path, target);
                }
            } else {
                let join = |a: Span, b: Span| (a.0.min(b.0), a.1.max(b.1));
                self.fill(join(from.0, to.0), join(from.1, to.1), self.style.path, target);
            }
            cell = next;
        }
    }
}

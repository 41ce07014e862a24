//! The plainest way to draw, as the reference for the fast one. It fills tile by
//! tile, and trims every step of a path.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::draw::{Style, View};
use mazegen::{Cell, Direction, Maze, Tile};

/// Pixels from the first up to the second.
type Span = (i32, i32);

pub struct Reference<'a, C> {
    maze: &'a Maze,
    style: Style<C>,
    origin: Point,
    visible: Rectangle,
}

impl<'a, C: PixelColor> Reference<'a, C> {
    /// Only the scroll position is taken from the view.
    pub fn new(maze: &'a Maze, style: Style<C>, area: Rectangle, view: &View<C>) -> Self {
        let size = style.size_of(maze);
        let origin = area.top_left + area.size.saturating_sub(size) / 2 - view.scroll();
        Self { maze, style, origin, visible: Rectangle::new(origin, size).intersection(&area) }
    }

    fn tile(&self, origin: i32, index: i32) -> Span {
        let [cell, wall] =
            [self.style.cell_size, self.style.wall_size].map(|size| i32::from(size.max(1)));
        let start = origin + index / 2 * (cell + wall);
        if index % 2 == 0 { (start, start + wall) } else { (start + wall, start + wall + cell) }
    }

    fn fill<D: DrawTarget<Color = C>>(&self, across: Span, down: Span, color: C, target: &mut D) {
        let size = Size::new((across.1 - across.0) as u32, (down.1 - down.0) as u32);
        let area = Rectangle::new(Point::new(across.0, down.0), size);
        let area = area.intersection(&self.visible).intersection(&target.bounding_box());
        if !area.is_zero_sized() {
            assert!(target.fill_solid(&area, color).is_ok());
        }
    }

    pub fn maze(&self, target: &mut impl DrawTarget<Color = C>) {
        for (x, y) in (0..self.maze.tile_height())
            .flat_map(|y| (0..self.maze.tile_width()).map(move |x| (x, y)))
        {
            let color = match self.maze.tile(x, y) {
                Tile::Floor => self.style.floor,
                Tile::Wall => self.style.wall,
                Tile::Closed => self.style.closed,
            };
            self.fill(
                self.tile(self.origin.x, x.into()),
                self.tile(self.origin.y, y.into()),
                color,
                target,
            );
        }
    }

    pub fn path(
        &self,
        mut cell: Cell,
        steps: &[Direction],
        target: &mut impl DrawTarget<Color = C>,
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

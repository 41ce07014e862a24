//! The pictures and the worksheets share these lines and areas of a maze. A position is the column
//! and the row of a tile, as in `Maze::tile`.

use std::collections::BTreeSet;

use mazegen::{Cell, Direction, Maze, Tile};

use crate::model::{Design, Place, cells, tile_of};

pub type Position = (u8, u8);

pub struct Geometry<'a> {
    pub maze: &'a Maze,
    pub design: &'a Design,
    pub is_for_print: bool,
    pub has_lone_posts: bool,
    /// These tiles of the border are not drawn.
    pub gaps: BTreeSet<Position>,
}

impl Geometry<'_> {
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        cells(self.maze.tile_width(), self.maze.tile_height()).map(|tile| (tile.x, tile.y))
    }

    pub fn core_tile(&self, (x, y): Position) -> Tile {
        if self.has_lone_posts {
            self.maze.tile(x, y)
        } else {
            self.maze.tile_without_lone_posts(x, y)
        }
    }

    /// A picture leaves gaps and the outside of a shape blank. In print, the holes of letters are
    /// blank too, and other closed cells have no walls between them.
    pub fn tile(&self, position: Position) -> Tile {
        let is_blank = |&cell: &Cell| {
            self.is_outside(cell) || self.is_for_print && self.design.holes.contains(cell)
        };
        let is_filled = |cell: &Cell| !self.maze.is_corridor(*cell) && !is_blank(cell);
        let touched = cells_touching(position);
        if touched.iter().all(is_blank) || self.gaps.contains(&position) {
            Tile::Floor
        } else if self.is_for_print && touched.iter().all(is_filled) {
            Tile::Closed
        } else {
            self.core_tile(position)
        }
    }

    /// Tells whether a tile is on the edge of the grid or of the shape.
    pub fn is_on_outline(&self, position: Position) -> bool {
        cells_touching(position).into_iter().any(|cell| self.is_outside(cell))
    }

    /// Returns the neighbouring tiles that are shown as walls.
    pub fn walls_beside(&self, (x, y): Position) -> impl Iterator<Item = Position> {
        let tiles = Direction::ALL.map(|side| Cell::new(x, y).neighbor(side)).into_iter();
        tiles.map(|tile| (tile.x, tile.y)).filter(|&tile| self.tile(tile) == Tile::Wall)
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = Cell> {
        self.maze.cells().filter(|&cell| self.tile(tile_of(Place::cell(cell))) == Tile::Closed)
    }

    /// Returns the posts at both ends of each straight run of the wanted walls.
    pub fn wall_runs(&self, is_wanted: impl Fn(Position) -> bool) -> Vec<[Position; 2]> {
        let mut runs = Vec::new();
        let mut add_runs = |cells: u8, at: &dyn Fn(u8) -> Position| {
            let is_wall = |side| is_wanted(side) && self.tile(side) == Tile::Wall;
            let walls: Vec<u8> = (0..cells).filter(|index| is_wall(at(2 * index + 1))).collect();
            let ends = |run: &[u8]| [at(2 * run[0]), at(2 * (run[0] + run.len() as u8))];
            runs.extend(walls.chunk_by(|a, b| a + 1 == *b).map(ends));
        };
        let (width, height) = (self.maze.width(), self.maze.height());
        (0..=height).for_each(|y| add_runs(width, &|x| (x, 2 * y)));
        (0..=width).for_each(|x| add_runs(height, &|y| (2 * x, y)));
        runs
    }

    fn is_outside(&self, cell: Cell) -> bool {
        !self.maze.contains(cell) || self.design.outside.contains(cell)
    }
}

/// Returns the ends of a path, and the cells at which it turns.
pub fn path_corners(entry: Cell, path: &[Direction]) -> Vec<Position> {
    let mut cell = entry;
    let corners = path.chunk_by(|a, b| a == b).map(|run| {
        cell = run.iter().fold(cell, |cell, &step| cell.neighbor(step));
        cell
    });
    [entry].into_iter().chain(corners).map(|cell| tile_of(Place::cell(cell))).collect()
}

/// A post touches four cells. A side repeats its two cells, and a cell repeats itself.
fn cells_touching((x, y): Position) -> [Cell; 4] {
    let (left, right, up, down) = (x.wrapping_sub(1) / 2, x / 2, y.wrapping_sub(1) / 2, y / 2);
    [(left, up), (left, down), (right, up), (right, down)].map(|(x, y)| Cell::new(x, y))
}

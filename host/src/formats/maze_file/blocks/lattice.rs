//! Tiles in which cells and walls alternate, as in our CSV export and our printed drawing.
//!
//! Every other tile of every other row is a post. Cell `x,y` is tile `2x + 1, 2y + 1`, and the
//! tiles between the cells are their sides. In numbers, a cell may be several tiles wide.

use mazegen::{Cell, Direction};

use super::tiles::{Tile, Tiles};
use crate::formats::maze_file::ends::{self, Clues};
use crate::formats::maze_file::{MazeFile, grid};
use crate::io::InputError;

/// An export with `--corridor-tiles 16` has its posts this far apart.
const MAX_PITCH: usize = 17;
const CLOSED: u8 = 0xf;

/// The tiles have a post at every `pitch` tiles.
#[derive(Clone, Copy)]
pub struct Lattice<'a> {
    tiles: &'a Tiles,
    pitch: usize,
}

impl<'a> Lattice<'a> {
    /// The narrowest lattice wins, unless it only splits the cells of a wider one that has at least
    /// two each way. That is how an export with wide corridors looks.
    pub fn fit(tiles: &'a Tiles) -> Option<Self> {
        let is_like_export =
            tiles.legend.wall.is_ascii_digit() && tiles.mark_counts.keys().all(|&mark| mark == '2');
        let widest = if is_like_export { MAX_PITCH } else { 2 };
        let all = (2..=widest).map(|pitch| Self { tiles, pitch });
        let fitting = Vec::from_iter(all.filter(Self::fits));
        let wide = fitting.iter().rfind(|lattice| matches!(lattice.size(), (2.., 2..)));
        wide.or(fitting.first()).copied()
    }

    pub fn read(self) -> Result<MazeFile, InputError> {
        let Self { tiles, pitch } = self;
        let (width, height) = self.size();
        grid::check_size(width, height)?;
        if let Some((mark, x, y)) = tiles.marks().find(|&(mark, x, y)| self.is_in_doubt(mark, x, y))
        {
            return Err(tiles.doubt(mark, x, y));
        }
        let rows: Vec<Vec<_>> =
            (0..height).map(|y| (0..width).map(|x| self.walls(x, y)).collect()).collect();
        // Our CSV has a 2 for each closed cell, and no other mark.
        let is_2_an_end = tiles.mark_counts.get(&'2') == Some(&1) && tiles.mark_counts.len() > 1;
        let in_cell = |(mark, x, y): (char, usize, usize)| {
            // A mark in the border belongs to the cell beside it.
            let (x, y) = ((x / pitch).min(width - 1), (y / pitch).min(height - 1));
            (mark != '2' || rows[y][x] != CLOSED || is_2_an_end)
                .then_some((mark, Cell::new(x as u8, y as u8)))
        };
        let marks = tiles.marks().filter_map(in_cell).collect();
        MazeFile::of_walls(&rows, Clues { marks, ..Clues::default() })
    }

    /// Returns the cells across and down.
    fn size(&self) -> (usize, usize) {
        ((self.tiles.width - 1) / self.pitch, (self.tiles.rows.len() - 1) / self.pitch)
    }

    fn fits(&self) -> bool {
        let (columns, rows) = (self.tiles.width, self.tiles.rows.len());
        let (width, height) = self.size();
        (columns, rows) == (width * self.pitch + 1, height * self.pitch + 1)
            && width * height > 1
            && (0..rows).all(|y| (0..columns).all(|x| self.has_place_for(x, y)))
    }

    fn has_place_for(&self, x: usize, y: usize) -> bool {
        let Self { tiles, pitch } = *self;
        let is_wall = |(x, y)| tiles.at(x, y) == Tile::Wall;
        // A wide cell or side must be the same as its first tile.
        let first = |index: usize| index - (index % pitch).saturating_sub(1);
        match (x % pitch, y % pitch, tiles.at(x, y)) {
            // Our CSV clears a post that has no wall, and one in a ghost house's door.
            (0, 0, Tile::Floor)
                if tiles.legend.wall.is_ascii_digit() && !tiles.is_on_edge(x, y) =>
            {
                ![(x - 1, y), (x + 1, y), (x, y + 1)].into_iter().any(is_wall)
            }
            (0, 0, tile) => tile == Tile::Wall,
            // An end between two cells is in neither of them.
            (0, _, Tile::Mark(mark)) | (_, 0, Tile::Mark(mark))
                if ends::is_mark(mark)
                    && tiles.mark_counts[&mark] == 1
                    && !tiles.is_on_edge(x, y) =>
            {
                false
            }
            // A closed cell may be filled in.
            (1, 1, Tile::Wall) => self.walls(x / pitch, y / pitch) == CLOSED,
            _ => is_wall((x, y)) == is_wall((first(x), first(y))),
        }
    }

    /// Only a side between two cells can hide a wall. Any mark is a path if it goes on through
    /// both cells.
    fn is_in_doubt(&self, mark: char, x: usize, y: usize) -> bool {
        let Self { tiles, pitch } = *self;
        let cells = match (x % pitch, y % pitch) {
            _ if tiles.is_on_edge(x, y) => return false,
            (0, _) => [tiles.at(x - 1, y), tiles.at(x + 1, y)],
            (_, 0) => [tiles.at(x, y - 1), tiles.at(x, y + 1)],
            _ => return false,
        };
        let is_path = cells.contains(&Tile::Mark(mark)) && !cells.contains(&Tile::Floor);
        tiles.is_in_doubt(mark, x, y) && !is_path
    }

    /// Returns the wall bits of a cell.
    fn walls(&self, x: usize, y: usize) -> u8 {
        let (left, top) = (x * self.pitch, y * self.pitch);
        let (right, bottom) = (left + self.pitch, top + self.pitch);
        let sides = [(left + 1, top), (right, top + 1), (left + 1, bottom), (left, top + 1)];
        let sides = Direction::ALL.into_iter().zip(sides);
        let walls = sides.filter(|&(_, (x, y))| self.tiles.at(x, y) == Tile::Wall);
        walls.map(|(side, _)| side.bit()).sum()
    }
}

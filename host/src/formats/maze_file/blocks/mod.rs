//! A maze with a tile for each cell, wall and corner, as in our CSV export and printed drawing.
//!
//! ```text
//! #######    Every other tile of every other row is a post, which must be a wall.
//! S   # #    Cell x,y is tile 2x + 1, 2y + 1. The tiles between the cells are their sides.
//! ### # #
//! #     G
//! #######
//! ```
//!
//! That is the lattice. A map whose walls stand anywhere else cannot be read.

mod tiles;

use mazegen::{Cell, Direction, Scratch};
use tiles::{Script, Tile, Tiles, is_blank};

use super::ends::Clues;
use super::{MazeFile, grid};
use crate::io::InputError;
use crate::io::text::numbered_lines;

/// An export with `--corridor-tiles 16` has its posts this far apart.
const MAX_PITCH: usize = 17;

/// Tiles, read with a post at every `pitch` tiles.
struct Lattice<'a> {
    tiles: &'a Tiles,
    pitch: usize,
}

/// Why a tile is off the lattice.
#[derive(Clone, Copy)]
enum Misfit {
    OpenPost,
    WallInCell,
    BeyondBorder,
    UnknownSide,
    UnknownPost,
}

/// Returns `None` if the text has nothing like a tile map.
pub fn parse(text: &str) -> Option<Result<MazeFile, InputError>> {
    let lines: Vec<_> = numbered_lines(text).collect();
    let filled: Vec<_> = lines.iter().copied().filter(|(_, line)| !is_blank(line)).collect();
    let read_lines = |lines| Some(Tiles::find(lines)?.and_then(|tiles| read(&tiles)));
    // A blank line may be inside a maze or between two mazes. Two together never fit the lattice.
    match read_lines(&filled) {
        Some(Ok(file)) => Some(Ok(file)),
        together => read_lines(&lines).or(together),
    }
}

fn read(tiles: &Tiles) -> Result<MazeFile, InputError> {
    let read_tiles = |tiles: &Tiles| Lattice::fit(tiles)?.read();
    let as_written = read_tiles(tiles);
    // Numbers with no border also fit with wall and floor swapped, but they then fall to pieces.
    match tiles.with_border_added().and_then(|tiles| read_tiles(&tiles).ok()) {
        Some(file) if as_written.iter().all(|other| cut_off(&file) < cut_off(other)) => Ok(file),
        _ => as_written,
    }
}

/// Counts the cells that the entry does not reach.
fn cut_off(MazeFile { maze, footer, .. }: &MazeFile) -> usize {
    let entry = footer.entry.as_ref().map(|end| end.cell).unwrap_or_default();
    let mut scratch = Scratch::new();
    let analysis = maze.analyze(entry, &mut scratch);
    analysis.unreachable().count() + analysis.closed_cells().count()
}

impl<'a> Lattice<'a> {
    fn fit(tiles: &'a Tiles) -> Result<Self, InputError> {
        // Wide corridors also fit a finer lattice, so the widest is tried first.
        let widest = if tiles.script == Script::Numbers { MAX_PITCH } else { 2 };
        let mut wide = (3..=widest).rev().map(|pitch| Self { tiles, pitch });
        let wide = wide.find(|lattice| lattice.size() > (1, 1) && lattice.first_misfit().is_none());
        let lattice = wide.unwrap_or(Self { tiles, pitch: 2 });
        let Some((x, y, misfit)) = lattice.first_misfit() else { return Ok(lattice) };
        let free_map = |why| {
            format!(
                "this is a free tile map, with thick walls or wide corridors, and we read only \
                 mazes whose cells and walls alternate; the first tile off that lattice is \
                 {x},{y}, which is {why}"
            )
        };
        let message = match misfit {
            Misfit::OpenPost => free_map("floor at a corner between cells"),
            Misfit::WallInCell => free_map("wall in the place of a cell"),
            Misfit::BeyondBorder => free_map("beyond the last wall"),
            Misfit::UnknownSide => {
                format!("tile {x},{y} lies between two cells, and could be a wall or a passage")
            }
            Misfit::UnknownPost => {
                format!("tile {x},{y} is a corner between cells, and is neither 0 nor 1")
            }
        };
        let column = tiles.indent + x * tiles.characters_per_tile + 1;
        Err(InputError::at(tiles.line_numbers[y], column, message))
    }

    /// Returns the cells across and down.
    fn size(&self) -> (usize, usize) {
        ((self.tiles.width - 1) / self.pitch, (self.tiles.rows.len() - 1) / self.pitch)
    }

    fn positions(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.tiles.rows.len()).flat_map(|y| (0..self.tiles.width).map(move |x| (x, y)))
    }

    fn first_misfit(&self) -> Option<(usize, usize, Misfit)> {
        self.positions().find_map(|(x, y)| Some((x, y, self.misfit(x, y)?))).or_else(|| {
            let (width, height) = self.size();
            let is_beyond = |&(x, y): &_| x > width * self.pitch || y > height * self.pitch;
            self.positions().find(is_beyond).map(|(x, y)| (x, y, Misfit::BeyondBorder))
        })
    }

    fn misfit(&self, x: usize, y: usize) -> Option<Misfit> {
        let Self { tiles, pitch } = *self;
        let is_inner = x > 0 && y > 0 && x + 1 < tiles.width && y + 1 < tiles.rows.len();
        // A wide cell or side must be the same as its first tile.
        let first = |index: usize| index - (index % pitch).saturating_sub(1);
        if self.is_wall(x, y) != self.is_wall(first(x), first(y)) {
            return Some(Misfit::WallInCell);
        }
        match (x % pitch, y % pitch, tiles.at(x, y)) {
            (0, 0, _) if self.is_wall(x, y) => None,
            // `--corridor-tiles` clears a post that has no wall, and one in a ghost house's door.
            (0, 0, Tile::Floor) if tiles.script == Script::Numbers && is_inner => {
                let has_wall =
                    [(x - 1, y), (x + 1, y), (x, y + 1)].iter().any(|&(x, y)| self.is_wall(x, y));
                has_wall.then_some(Misfit::OpenPost)
            }
            (0, 0, Tile::Mark(_)) if tiles.script == Script::Numbers => Some(Misfit::UnknownPost),
            (0, 0, _) => Some(Misfit::OpenPost),
            (0, _, Tile::Mark(mark)) | (_, 0, Tile::Mark(mark)) if is_inner => {
                let could_be_wall = tiles.script == Script::Numbers || "░▒▓".contains(mark);
                could_be_wall.then_some(Misfit::UnknownSide)
            }
            // A closed cell may be filled in.
            (1, 1, Tile::Wall) => {
                (self.walls(x / pitch, y / pitch) != 0xf).then_some(Misfit::WallInCell)
            }
            _ => None,
        }
    }

    fn is_wall(&self, x: usize, y: usize) -> bool {
        match (self.tiles.at(x, y), x % self.pitch, y % self.pitch) {
            // Our own drawing marks faults on posts, and on walls with `?` and `%`.
            (Tile::Mark(_), 0, 0)
            | (Tile::Mark('?' | '%'), 0, _)
            | (Tile::Mark('?' | '%'), _, 0) => self.tiles.script == Script::FullBlocks,
            (tile, ..) => tile == Tile::Wall,
        }
    }

    /// Returns the wall bits of a cell.
    fn walls(&self, x: usize, y: usize) -> u8 {
        let (left, top) = (x * self.pitch, y * self.pitch);
        let (right, bottom) = (left + self.pitch, top + self.pitch);
        let sides = [(left + 1, top), (right, top + 1), (left + 1, bottom), (left, top + 1)];
        let sides = Direction::ALL.into_iter().zip(sides);
        sides.filter(|&(_, (x, y))| self.is_wall(x, y)).map(|(side, _)| side.bit()).sum()
    }

    fn read(&self) -> Result<MazeFile, InputError> {
        let (width, height) = self.size();
        grid::check_size(width, height)?;
        let rows: Vec<Vec<_>> =
            (0..height).map(|y| (0..width).map(|x| self.walls(x, y)).collect()).collect();
        let mark = |(x, y): (usize, usize)| {
            let Tile::Mark(mark) = self.tiles.at(x, y) else { return None };
            // A mark in the border belongs to the cell beside it.
            let (x, y) = ((x / self.pitch).min(width - 1), (y / self.pitch).min(height - 1));
            // In our CSV, a 2 is a closed cell.
            (mark != '2' || rows[y][x] != 0xf).then_some((mark, Cell::new(x as u8, y as u8)))
        };
        let clues =
            Clues { marks: self.positions().filter_map(mark).collect(), ..Clues::default() };
        let file = MazeFile::drawn(&rows, clues, self.tiles.has_other_text)?;
        Ok(MazeFile { wall_number: self.tiles.wall_number, ..file })
    }
}

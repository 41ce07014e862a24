//! A maze drawn in tiles, each of which is a wall or floor.
//!
//! ```text
//! #######    ######    The first is on the lattice: it has a tile for each cell, wall and post.
//! S   # #    #S   #    Any other rectangle of tiles, such as the second, is a tile map, and each
//! ### # #    ## # #    of its tiles is a cell.
//! #     G    #  #E#
//! #######    ######
//! ```

mod lattice;
mod legend;
mod rows;
mod symbols;
mod tiles;

use lattice::Lattice;
use legend::Legend;
use mazegen::{Cell, MAX_SIDE, Maze};
use rows::Rows;
pub use symbols::is_blank;
use symbols::{MIN_SIDE, Symbols};
use tiles::{Tile, Tiles};

use super::ends::{self, Clues, Reason};
use super::{Drawn, Line, MazeFile, Reading, second_maze};
use crate::io::InputError;

/// A border has at most one gap in this many tiles. A maze with no border has more walls on its edge.
const TILES_PER_GAP: usize = 24;
/// The edge of 5x5 tiles is too short to tell anything.
const SHORT_EDGE: usize = 16;

/// Returns `None` if the text has nothing like a rectangle of tiles. No line may be blank.
pub fn parse<'a>(lines: &[Line<'a>]) -> Option<Result<Drawn<'a>, InputError>> {
    let symbols = Symbols::of(lines);
    let legend = Legend::of(&symbols.rows)?;
    let Rows { rows, stray_line, span: (start, end) } = Rows::find(lines, &symbols, legend)?;
    let tiles_with = |legend| Tiles::new(&rows, legend, symbols.are_fields);
    let tiles = tiles_with(legend);
    if tiles.width < MIN_SIDE || tiles.is_something_else() && Lattice::fit(&tiles).is_none() {
        return None;
    }
    let drawn = || {
        stray_line.map_or(Ok(()), |line| Err(second_maze(line)))?;
        let tiles = match legend {
            Legend::WALLS_OF_1 => choose_wall(tiles, tiles_with(Legend::WALLS_OF_0))?,
            _ => tiles,
        };
        let mut file = read(&tiles)?;
        let number = tiles.legend.wall.to_digit(10).map(|digit| digit as i32 * symbols.one);
        file.readings.extend(number.map(Reading::WallNumber));
        Ok(Drawn { file, other_text: [&lines[..start], &lines[end..]].concat() })
    };
    Some(drawn())
}

/// Programs differ in which of 0 and 1 is the wall. It is 1, unless there is a border of 0 around
/// a lattice. An edge of 0 that could as well be a border as floor is an error.
fn choose_wall(with_ones: Tiles, with_zeros: Tiles) -> Result<Tiles, InputError> {
    let edge = || with_ones.all().filter(|&(_, x, y)| with_ones.is_on_edge(x, y));
    let is_one = |&(tile, ..): &(Tile, usize, usize)| tile == Tile::Wall;
    let gaps = edge().filter(is_one).count();
    let is_like_border = gaps * TILES_PER_GAP <= edge().count();
    let is_in_doubt = match Lattice::fit(&with_zeros) {
        Some(_) if is_like_border => return Ok(with_zeros),
        // A small maze with no border often has only two walls on its edge.
        Some(_) => gaps <= 2 && edge().count() > SHORT_EDGE,
        None => {
            // In a field with few obstacles, few touch the edge. No border has an end in its corner.
            let is_field =
                gaps > 0 && 4 * with_ones.all().filter(is_one).count() < with_ones.all().count();
            let is_corner = |x, y| {
                [0, with_ones.width - 1].contains(&x) && [0, with_ones.rows.len() - 1].contains(&y)
            };
            let mut marks = with_ones.marks();
            let has_corner_end =
                marks.any(|(mark, x, y)| ends::is_certain_mark(mark) && is_corner(x, y));
            is_like_border && !is_field && !has_corner_end
        }
    };
    if is_in_doubt {
        let doubt = "could have walls and a border of 0, or walls of 1 and no border";
        return Err(InputError::new(format!("{doubt}; write its walls as #")));
    }
    Ok(with_ones)
}

fn read(tiles: &Tiles) -> Result<MazeFile, InputError> {
    let lattice = Lattice::fit(tiles);
    // Two mazes never fit the lattice together, so one that does may have blank lines in it.
    if let (None, Some(line)) = (lattice, tiles.line_after_blank()) {
        return Err(second_maze(line));
    }
    tiles.check_lengths()?;
    let file = lattice.map_or_else(|| read_tile_map(tiles), Lattice::read)?;
    // This looks at the whole rectangle, so it comes after the limit on its size.
    tiles.check_is_one_maze()?;
    Ok(file)
}

fn read_tile_map(tiles: &Tiles) -> Result<MazeFile, InputError> {
    let (width, height) = (tiles.width, tiles.rows.len());
    let is_wall = |cell: Cell| tiles.at(cell.x.into(), cell.y.into()) == Tile::Wall;
    let mut maze = Maze::new();
    let [across, down] = [width, height].map(|side| u8::try_from(side).unwrap_or(u8::MAX));
    maze.load_tiles(across, down, is_wall).map_err(|_| {
        InputError::new(format!(
            "the tile map is {width}x{height}, over the limit of {MAX_SIDE} tiles a side"
        ))
    })?;
    let floor = Vec::from_iter(maze.cells().filter(|&cell| !is_wall(cell)));
    let cell = |x, y| Cell::new(x as u8, y as u8);
    let is_on_edge = |at: &Cell| tiles.is_on_edge(at.x.into(), at.y.into());
    let clues = Clues {
        marks: tiles.marks().map(|(mark, x, y)| (mark, cell(x, y))).collect(),
        gaps: floor.iter().copied().filter(is_on_edge).collect(),
        corners: floor.first().copied().zip(floor.last().copied()),
        is_micromouse: false,
    };
    let file = MazeFile::drawn(maze, &clues)?;
    // A mark that was taken as an end stands on the floor.
    let is_end = |at| file.ends.iter().flatten().any(|&end| end == (at, Reason::Marked));
    let in_doubt =
        tiles.marks().find(|&(mark, x, y)| tiles.is_in_doubt(mark, x, y) && !is_end(cell(x, y)));
    match in_doubt {
        Some((mark, x, y)) => Err(tiles.doubt(mark, x, y)),
        None => Ok(MazeFile { readings: vec![Reading::TileMap], ..file }),
    }
}

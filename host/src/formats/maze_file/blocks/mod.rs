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
mod symbols;
mod tiles;

use lattice::Lattice;
use mazegen::{Cell, MAX_SIDE, Maze};
pub use symbols::is_blank;
use tiles::{Tile, Tiles};

use super::ends::{Clues, Reason};
use super::{Drawn, Line, MazeFile, Reading};
use crate::io::InputError;

/// Returns `None` if the text has nothing like a rectangle of tiles. No line may be blank.
pub fn parse<'a>(lines: &[Line<'a>]) -> Option<Result<Drawn<'a>, InputError>> {
    let (tiles, other_text) = Tiles::find(lines)?;
    let lattice = Lattice::fit(&tiles);
    if lattice.is_none() && tiles.is_something_else() {
        return None;
    }
    let file = (tiles.check_rows(lattice.is_some()))
        .and_then(|()| lattice.map_or_else(|| read_tile_map(&tiles), |lattice| lattice.read()));
    Some(file.map(|mut file| {
        file.readings.extend(tiles.wall_number.map(Reading::WallNumber));
        Drawn { file, other_text }
    }))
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
    file.ends.map_or(Ok(()), |ends| tiles.check_is_one_maze(ends.map(|(end, _)| end.y.into())))?;
    // A mark that was taken as an end stands on the floor.
    let is_end = |at| file.ends.iter().flatten().any(|&end| end == (at, Reason::Marked));
    let in_doubt =
        tiles.marks().find(|&(mark, x, y)| tiles.is_in_doubt(mark) && !is_end(cell(x, y)));
    match in_doubt {
        Some((mark, x, y)) => Err(tiles.doubt(mark, x, y)),
        None => Ok(MazeFile { readings: vec![Reading::TileMap], ..file }),
    }
}

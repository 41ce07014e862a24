//! The JSON export.

use mazegen::{Cell, House};
use serde::Serialize;
use serde_json::json;

use super::Level;
use crate::io::json_line;
use crate::model::{Difficulty, Seed};

#[derive(Serialize)]
struct Json {
    width: u8,
    height: u8,
    seed: Option<Seed>,
    entry: Option<[u8; 2]>,
    exit: Option<[u8; 2]>,
    walls: Vec<Vec<u8>>,
    path: String,
    tiles: Vec<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    corridor_tiles: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    house: Option<Area>,
    /// The cells of the house whose north side is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    door: Option<Area>,
}

/// In cells.
#[derive(Serialize)]
struct Area {
    x: u8,
    y: u8,
    width: u8,
    height: u8,
}

pub fn encode(level: Level<'_>) -> String {
    let Level { solved, seed, design, tiling } = level;
    let maze = &solved.maze;
    let row = |y| (0..maze.width()).map(|x| maze.walls(Cell::new(x, y))).collect();
    let area = |Cell { x, y }, width, height| Area { x, y, width, height };
    let room = |house: House| area(house.top_left(), house.width(), house.height());
    json_line(&json!(Json {
        width: maze.width(),
        height: maze.height(),
        seed,
        entry: solved.entry.map(|cell| [cell.x, cell.y]),
        exit: solved.exit.map(|cell| [cell.x, cell.y]),
        walls: (0..maze.height()).map(row).collect(),
        path: solved.letters(),
        tiles: level.tile_rows(),
        corridor_tiles: tiling.corridor_tiles,
        difficulty: design.difficulty.map(Difficulty::name),
        house: design.house.map(room),
        door: design.house.map(|house| area(house.door(), house.door_width(), 1)),
    }))
}

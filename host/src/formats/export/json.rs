//! The JSON export has a maze's walls, tiles, ends and path.

use mazegen::Cell;
use serde_json::json;

use super::Level;
use crate::io::json_line;

pub fn encode(level: Level<'_>) -> String {
    let Level { solved, seed, design, tiling } = level;
    let maze = &solved.maze;
    let row = |y| Vec::from_iter((0..maze.width()).map(|x| maze.walls(Cell::new(x, y))));
    let mut json = json!({
        "width": maze.width(),
        "height": maze.height(),
        "seed": seed,
        "entry": solved.entry.map(|cell| [cell.x, cell.y]),
        "exit": solved.exit.map(|cell| [cell.x, cell.y]),
        "walls": Vec::from_iter((0..maze.height()).map(row)),
        "path": solved.letters(),
        "tiles": level.tile_rows(),
    });
    if let Some(tiles) = tiling.corridor_tiles {
        json["corridor_tiles"] = tiles.into();
    }
    if let Some(difficulty) = design.difficulty {
        json["difficulty"] = difficulty.to_string().into();
    }
    if let Some(house) = design.house {
        let area = |Cell { x, y }, w: u8, h: u8| json!({"x": x, "y": y, "width": w, "height": h});
        json["house"] = area(house.top_left(), house.width(), house.height());
        json["door"] = area(house.door(), house.door_width(), 1);
    }
    json_line(&json)
}

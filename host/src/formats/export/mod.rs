//! A maze as a level for a game.

use std::path::Path;

use mazegen::{Cell, Maze, Tile};
use serde::Serialize;
use serde_json::json;

use super::config::Seed;
use super::maze_file::Solved;
use super::xml;
use crate::io::json_line;

/// Pixels across a tile of a Tiled map.
pub const TILE_SIZE: u32 = 16;
/// By their numbers in the exports.
pub const TILES: [(Tile, &str); 3] =
    [(Tile::Floor, "floor"), (Tile::Wall, "wall"), (Tile::Closed, "closed")];

#[derive(Clone, Debug, PartialEq)]
pub enum Export {
    Json,
    Csv,
    /// With the name of its tile set's picture, which lies beside it.
    Tiled(String),
    Packed,
}

impl Export {
    pub fn for_file(path: &Path) -> Result<Self, &'static str> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("json") => Ok(Self::Json),
            Some("csv") => Ok(Self::Csv),
            Some("bin") => Ok(Self::Packed),
            Some("tmx") => {
                let is_xml = |stem: &&str| {
                    !stem.contains(|mark: char| {
                        mark.is_control() || matches!(mark, '\u{fffe}' | '\u{ffff}')
                    })
                };
                let stem = path.file_stem().and_then(|stem| stem.to_str()).filter(is_xml);
                let stem =
                    stem.ok_or("the name of a Tiled map must be UTF-8, with no control character")?;
                Ok(Self::Tiled(format!("{stem}.tiles.png")))
            }
            _ => Err("the name of an --export must end in .json, .csv, .tmx or .bin"),
        }
    }

    pub fn encode(&self, solved: &Solved, seed: Option<Seed>) -> Vec<u8> {
        let maze = &solved.maze;
        match self {
            Self::Json => json(solved, seed).into(),
            Self::Csv => (csv_rows(maze, 0).join("\n") + "\n").into(),
            Self::Tiled(tile_set) => tiled(solved, tile_set).into(),
            Self::Packed => {
                let mut buffer = vec![0; Maze::packed_len(maze.width(), maze.height())];
                maze.pack(&mut buffer).expect("the buffer was sized for the maze").to_vec()
            }
        }
    }
}

fn tiles(maze: &Maze) -> Vec<Vec<usize>> {
    let number = |x, y| TILES.iter().position(|&(tile, _)| tile == maze.tile(x, y));
    (0..maze.tile_height())
        .map(|y| (0..maze.tile_width()).filter_map(|x| number(x, y)).collect())
        .collect()
}

fn csv_rows(maze: &Maze, first_number: usize) -> Vec<String> {
    let line = |row: &Vec<usize>| {
        row.iter().map(|tile| (tile + first_number).to_string()).collect::<Vec<_>>().join(",")
    };
    tiles(maze).iter().map(line).collect()
}

#[derive(Serialize)]
struct Json {
    width: u8,
    height: u8,
    seed: Option<Seed>,
    entry: Option<[u8; 2]>,
    exit: Option<[u8; 2]>,
    walls: Vec<Vec<u8>>,
    path: String,
    tiles: Vec<Vec<usize>>,
}

fn json(solved: &Solved, seed: Option<Seed>) -> String {
    let maze = &solved.maze;
    let row = |y| (0..maze.width()).map(|x| maze.walls(Cell::new(x, y))).collect();
    json_line(&json!(Json {
        width: maze.width(),
        height: maze.height(),
        seed,
        entry: solved.entry.map(|cell| [cell.x, cell.y]),
        exit: solved.exit.map(|cell| [cell.x, cell.y]),
        walls: (0..maze.height()).map(row).collect(),
        path: solved.letters(),
        tiles: tiles(maze),
    }))
}

fn tiled(solved: &Solved, tile_set: &str) -> String {
    let size =
        format!(r#"width="{}" height="{}""#, solved.maze.tile_width(), solved.maze.tile_height());
    let tile_size = format!(r#"tilewidth="{TILE_SIZE}" tileheight="{TILE_SIZE}""#);
    let count = TILES.len() as u32;
    let rows = csv_rows(&solved.maze, 1).join(",\n");
    let source = xml::escape(tile_set);
    let source_width = count * TILE_SIZE;
    let types: String = (0..)
        .zip(TILES)
        .map(|(id, (_, name))| format!("  <tile id=\"{id}\" type=\"{name}\"/>\n"))
        .collect();
    let object = |(id, name, cell): (u8, &str, Option<Cell>)| {
        let [x, y] = [cell?.x, cell?.y].map(|index| (2 * u32::from(index) + 1) * TILE_SIZE);
        Some(format!(
            "  <object id=\"{id}\" name=\"{name}\" x=\"{x}\" y=\"{y}\" width=\"{TILE_SIZE}\" height=\"{TILE_SIZE}\"/>\n"
        ))
    };
    let objects: String = [(1, "entry", solved.entry), (2, "exit", solved.exit)]
        .into_iter()
        .filter_map(object)
        .collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" {size} {tile_size} infinite="0" nextlayerid="3" nextobjectid="3">
 <tileset firstgid="1" name="maze" {tile_size} tilecount="{count}" columns="{count}">
  <image source="./{source}" width="{source_width}" height="{TILE_SIZE}"/>
{types} </tileset>
 <layer id="1" name="maze" {size}>
  <data encoding="csv">
{rows}
</data>
 </layer>
 <objectgroup id="2" name="ends">
{objects} </objectgroup>
</map>
"#
    )
}

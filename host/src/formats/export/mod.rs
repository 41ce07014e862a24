//! `--export` writes a maze as a level for a game.

mod c_header;
mod json;
mod tile_grid;
mod tiled;

use std::path::Path;

use mazegen::Maze;
pub use tile_grid::{TILES, Tiling};

use crate::model::{Design, Seed, Solved};

#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub solved: &'a Solved,
    pub seed: Option<Seed>,
    pub design: &'a Design,
    pub tiling: Tiling,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Export {
    Json,
    Csv,
    /// The tile set is a picture of this name, beside the map.
    Tiled {
        tile_set: String,
    },
    Packed,
    /// The header's names start with this identifier.
    CHeader(String),
}

impl Export {
    pub fn for_file(path: &Path) -> Result<Self, &'static str> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("json") => Ok(Self::Json),
            Some("csv") => Ok(Self::Csv),
            Some("bin") => Ok(Self::Packed),
            Some("h") => Ok(Self::CHeader(c_header::identifier(path))),
            Some("tmx") => {
                let is_barred = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
                let stem = path.file_stem().and_then(|stem| stem.to_str());
                let stem = stem.filter(|stem| !stem.contains(is_barred));
                let stem =
                    stem.ok_or("the name of a Tiled map must be UTF-8, with no control character")?;
                Ok(Self::Tiled { tile_set: format!("{stem}.tiles.png") })
            }
            _ => Err("the name of an --export must end in .json, .csv, .tmx, .bin or .h"),
        }
    }

    pub fn encode(&self, level: Level<'_>) -> Vec<u8> {
        let maze = &level.solved.maze;
        match self {
            Self::Json => json::encode(level).into(),
            Self::Csv => (level.csv_rows(0).join("\n") + "\n").into(),
            Self::Tiled { tile_set } => tiled::encode(level, tile_set).into(),
            Self::CHeader(name) => c_header::encode(level.solved, name).into(),
            Self::Packed => {
                let mut buffer = vec![0; Maze::packed_len(maze.width(), maze.height())];
                maze.pack(&mut buffer).expect("the buffer was sized for the maze").to_vec()
            }
        }
    }
}

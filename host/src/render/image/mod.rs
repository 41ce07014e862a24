//! Pictures of a maze.

mod png;
mod sheet;
mod svg;

use std::path::Path;

pub use self::png::tile_set;
use self::sheet::Sheet;
use super::Scene;
use crate::formats::config::Seed;

/// Pixels across or down. A PNG of this size takes about 150 MB while it is drawn.
const MAX_SIDE: u32 = 6000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Png,
    Svg,
}

#[derive(Clone, Copy)]
pub struct Look {
    pub cell_size: u8,
    pub wall_size: u8,
    /// For a black-and-white printer.
    pub is_for_print: bool,
}

impl Format {
    pub fn for_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" => Some(Self::Png),
            "svg" => Some(Self::Svg),
            _ => None,
        }
    }

    pub fn encode(
        self,
        scene: &Scene<'_>,
        look: Look,
        seed: Option<Seed>,
    ) -> Result<Vec<u8>, String> {
        let sheet = Sheet::new(scene, look, seed);
        let (width, height) = (sheet.size.width, sheet.size.height);
        if width.max(height) > MAX_SIDE {
            return Err(format!(
                "the picture would be {width}x{height}, over the limit of {MAX_SIDE} pixels a \
                 side; lower --cell-size or --wall-size"
            ));
        }
        Ok(match self {
            Self::Png => png::encode(&sheet),
            Self::Svg => svg::encode(&sheet),
        })
    }
}

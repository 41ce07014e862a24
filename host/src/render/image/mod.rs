//! Pictures of a maze.

mod layout;
mod png;
mod svg;

use std::path::Path;

use embedded_graphics::pixelcolor::Rgb888;
use mazegen::draw::Style;

use self::layout::Sheet;
pub use self::png::tile_set;
use super::Scene;
use crate::model::{Design, Seed};

/// Pixels across or down.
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
    /// With outlines for walls, as in an arcade.
    pub is_hollow: bool,
}

impl Look {
    fn style(self) -> Style<Rgb888> {
        let colors =
            if self.is_hollow && !self.is_for_print { Style::arcade() } else { Style::light() };
        let mut style = colors.with_sizes(self.cell_size, self.wall_size);
        style.hollow = self.is_hollow;
        if self.is_for_print {
            style.closed = Rgb888::new(0x60, 0x60, 0x60);
            style.path = Rgb888::new(0x80, 0x80, 0x80);
            style.lone_posts = false;
            // The ends are drawn as figures.
            style.entry = style.floor;
            style.exit = style.floor;
        }
        style
    }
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
        design: &Design,
        look: Look,
        seed: Option<Seed>,
    ) -> Result<Vec<u8>, String> {
        let sheet = Sheet::new(scene, design, look, seed);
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

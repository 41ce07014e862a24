//! A picture of a maze is a PNG or an SVG.

mod layout;
mod png;
mod svg;

use std::path::Path;

use embedded_graphics::pixelcolor::Rgb888;
use mazegen::draw::Style;

use self::layout::Layout;
pub use self::png::tile_set;
use super::Scene;
use crate::model::{Design, Seed};

const MAX_SIDE_PIXELS: u32 = 6000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Png,
    Svg,
}

#[derive(Clone, Copy)]
pub struct PictureOptions {
    pub cell_size: u8,
    pub wall_size: u8,
    pub is_for_print: bool,
    pub is_hollow: bool,
}

impl PictureOptions {
    fn style(self) -> Style<Rgb888> {
        let colors =
            if self.is_hollow && !self.is_for_print { Style::arcade() } else { Style::light() };
        let mut style = colors.with_sizes(self.cell_size, self.wall_size);
        style.hollow = self.is_hollow;
        if self.is_for_print {
            style.closed = Rgb888::new(0x60, 0x60, 0x60);
            style.path = Rgb888::new(0x80, 0x80, 0x80);
            style.lone_posts = false;
            // The layout draws a ring and a square on the ends instead.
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
        options: PictureOptions,
        seed: Option<Seed>,
    ) -> Result<Vec<u8>, String> {
        let layout = Layout::new(scene, design, options, seed);
        let (width, height) = (layout.size.width, layout.size.height);
        if width.max(height) > MAX_SIDE_PIXELS {
            return Err(format!(
                "the picture would be {width}x{height}, over the limit of {MAX_SIDE_PIXELS} \
                 pixels a side; lower --cell-size or --wall-size"
            ));
        }
        Ok(match self {
            Self::Png => png::encode(&layout),
            Self::Svg => svg::encode(&layout),
        })
    }
}

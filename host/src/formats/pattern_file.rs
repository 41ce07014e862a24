//! A pattern file is a picture in which each dark pixel is a closed cell.

use mazegen::{Cell, MAX_SIDE};

use super::Picture;
use super::raster::{Raster, SideLimit, Source};
use crate::io::InputError;
use crate::model::cells;

const LIMIT: SideLimit = SideLimit {
    pixels: MAX_SIDE as usize,
    description: "any maze (100x100); a SHAPE_FILE is scaled to fit",
};

#[derive(Debug, PartialEq)]
pub struct PatternFile {
    pub picture: Picture,
    source: Source,
}

impl PatternFile {
    pub fn parse(bytes: &[u8]) -> Result<Self, InputError> {
        let raster = Raster::parse(bytes, &LIMIT)?;
        let closed = cells(raster.width as u8, raster.height as u8)
            .filter(|cell| is_dark_and_opaque(raster.pixel(cell.x.into(), cell.y.into())));
        let picture = Picture::new(raster.width, raster.height, closed)
            .ok_or(InputError::new("the picture is empty"))?;
        Ok(Self { picture, source: raster.source })
    }

    /// Makes an error that says where in the file a cell of the picture is.
    pub fn error_at(&self, cell: Cell, message: String) -> InputError {
        match self.source {
            Source::Text { first_line } => {
                InputError::at(first_line + usize::from(cell.y), 1 + usize::from(cell.x), message)
            }
            Source::Png | Source::Jpeg => InputError::new(format!("pixel {cell}: {message}")),
        }
    }
}

/// Brightness has the weights of ITU-R BT.601.
fn is_dark_and_opaque(pixel: [u8; 4]) -> bool {
    let [red, green, blue, alpha] = pixel.map(u32::from);
    299 * red + 587 * green + 114 * blue < 128_000 && alpha >= 128
}

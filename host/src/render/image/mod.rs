//! Pictures of a maze.

mod png;
mod svg;

use std::path::Path;

use embedded_graphics::pixelcolor::Rgb888;
use mazegen::draw::Style;

use crate::failure::{Failure, Result};
use crate::output::{Output, Staged};
use crate::scene::{Scene, Solved};

/// Blank pixels around the maze.
const MARGIN: u32 = 10;

fn style() -> Style<Rgb888> {
    Style::light().with_sizes(18, 2)
}

pub struct Image {
    pub output: Output,
    encode: fn(&Scene<'_>) -> Vec<u8>,
    with_path: bool,
}

impl Image {
    pub fn new(path: &Path, with_path: bool, inputs: &[&Path]) -> Result<Self> {
        let encode = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => png::encode,
            Some("svg") => svg::encode,
            _ => {
                return Err(Failure::in_file(
                    path,
                    "the name of an --image must end in .png or .svg",
                ));
            }
        };
        Ok(Self { output: Output::new(path, inputs)?, encode, with_path })
    }

    pub fn stage(&self, solved: &Solved) -> Result<Staged<'_>> {
        self.output.stage((self.encode)(&solved.scene(self.with_path)))
    }
}

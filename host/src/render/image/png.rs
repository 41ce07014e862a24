//! The PNG: what the core would draw on a large display.

use embedded_graphics::prelude::{Dimensions, OriginDimensions, RgbColor, Size};
use mazegen::draw::View;

use super::{MARGIN, style};
use crate::canvas::Canvas;
use crate::scene::Scene;

pub fn encode(scene: &Scene<'_>) -> Vec<u8> {
    let style = style();
    let mut canvas =
        Canvas::new(style.size_of(scene.maze) + Size::new_equal(2 * MARGIN), style.floor);
    let Ok(()) = scene.draw(&View::new(scene.maze, style, canvas.bounding_box()), &mut canvas);
    let samples: Vec<u8> =
        canvas.rows.iter().flatten().flat_map(|color| [color.r(), color.g(), color.b()]).collect();

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.size().width, canvas.size().height);
    encoder.set_color(png::ColorType::Rgb);
    // Most rows repeat the one above.
    encoder.set_filter(png::Filter::Up);
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&samples).and_then(|()| writer.finish()));
    written.expect("the samples match the header, and memory takes any write");
    bytes
}

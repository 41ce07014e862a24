//! The PNG: what the core would draw on a large display.

use std::io::Write;

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_7X13_BOLD};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyleBuilder, Rectangle, StrokeAlignment};
use embedded_graphics::text::{Baseline, Text};
use mazegen::Tile;
use mazegen::draw::Style;

use super::sheet::{Figure, Sheet};
use crate::formats::export::{TILE_SIZE, TILES};
use crate::render::canvas::Canvas;

pub fn encode(sheet: &Sheet<'_>) -> Vec<u8> {
    let mut canvas = Canvas::new(sheet.size, sheet.style.floor);
    let Ok(()) = sheet.scene.draw(&sheet.view, &mut canvas);
    for figure in &sheet.figures {
        let Ok(()) = match figure {
            Figure::Block(area, color) => canvas.fill_solid(area, *color),
            Figure::Ring(area, line) => {
                let style = PrimitiveStyleBuilder::new()
                    .stroke_color(Rgb888::BLACK)
                    .stroke_width(*line)
                    .stroke_alignment(StrokeAlignment::Inside);
                Circle::new(area.top_left, area.size.width)
                    .into_styled(style.build())
                    .draw(&mut canvas)
            }
            Figure::Text(place, text, color) => Text::with_baseline(
                text,
                *place,
                MonoTextStyle::new(&FONT_7X13_BOLD, *color),
                Baseline::Top,
            )
            .draw(&mut canvas)
            .map(drop),
        };
    }
    to_bytes(&canvas)
}

/// The picture that a Tiled map's tiles are cut from.
pub fn tile_set() -> Vec<u8> {
    let style = Style::light();
    let mut canvas = Canvas::new(Size::new(TILES.len() as u32 * TILE_SIZE, TILE_SIZE), style.floor);
    for (index, (tile, _)) in (0..).zip(TILES) {
        let color = match tile {
            Tile::Floor => style.floor,
            Tile::Wall => style.wall,
            Tile::Closed => style.closed,
        };
        let Ok(()) = canvas.fill_solid(
            &Rectangle::new(Point::new(index * TILE_SIZE as i32, 0), Size::new_equal(TILE_SIZE)),
            color,
        );
    }
    to_bytes(&canvas)
}

fn to_bytes(canvas: &Canvas<Rgb888>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.size().width, canvas.size().height);
    encoder.set_color(png::ColorType::Rgb);
    // Most rows repeat the one above.
    encoder.set_filter(png::Filter::Up);
    let written = encoder.write_header().and_then(|mut writer| {
        let mut stream = writer.stream_writer()?;
        for row in &canvas.rows {
            stream.write_all(&Vec::from_iter(
                row.iter().flat_map(|color| [color.r(), color.g(), color.b()]),
            ))?;
        }
        stream.finish().and_then(|()| writer.finish())
    });
    written.expect("the samples match the header, and memory takes any write");
    bytes
}

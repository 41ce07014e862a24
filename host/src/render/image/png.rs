//! The core draws the PNG as it would draw on a large display.

use std::io::Write;

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_7X13_BOLD};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyleBuilder, Rectangle, StrokeAlignment};
use embedded_graphics::text::{Baseline, Text};
use mazegen::Tile;
use mazegen::draw::Style;

use super::layout::{Figure, Layout};
use crate::formats::export::TILES;
use crate::render::canvas::Canvas;

/// Only this many rows of pixels are in memory at once.
const STRIP_HEIGHT: u32 = 64;

pub fn encode(layout: &Layout<'_>) -> Vec<u8> {
    let patches = patches(layout);
    to_bytes(layout.size, |strip| {
        let mut canvas = Canvas::new(strip.size, layout.style.floor);
        let mut moved = canvas.translated(-strip.top_left);
        let target = &mut moved.clipped(&strip);
        let Ok(()) = layout.scene.draw(&layout.view, target);
        let Ok(()) =
            patches.iter().chain(&layout.figures).try_for_each(|figure| draw(figure, target));
        canvas
    })
}

/// Returns blocks that paint over each tile that the layout shows differently from the core.
fn patches(layout: &Layout<'_>) -> Vec<Figure> {
    let (geometry, mut patches) = (&layout.geometry, Vec::new());
    for tile in geometry.positions().filter(|&tile| geometry.tile(tile) != geometry.core_tile(tile))
    {
        let area = layout.tile_area(tile);
        patches.push(Figure::Block(area, color(&layout.style, geometry.tile(tile))));
        // A hollow wall that went on through this tile would be left with an open end.
        if layout.style.hollow && geometry.core_tile(tile) == Tile::Wall {
            let around = area.offset(layout.hollow_line_width().into());
            let end = |post| {
                Figure::Block(layout.tile_area(post).intersection(&around), layout.style.wall)
            };
            patches.extend(geometry.walls_beside(tile).map(end));
        }
    }
    patches
}

fn draw<D: DrawTarget<Color = Rgb888>>(figure: &Figure, target: &mut D) -> Result<(), D::Error> {
    match figure {
        Figure::Block(area, color) => target.fill_solid(area, *color),
        Figure::Ring(area, line) => {
            let style = PrimitiveStyleBuilder::new()
                .stroke_color(Rgb888::BLACK)
                .stroke_width(*line)
                .stroke_alignment(StrokeAlignment::Inside);
            Circle::new(area.top_left, area.size.width).into_styled(style.build()).draw(target)
        }
        Figure::Text(place, text, color) => {
            let style = MonoTextStyle::new(&FONT_7X13_BOLD, *color);
            Text::with_baseline(text, *place, style, Baseline::Top).draw(target).map(drop)
        }
    }
}

/// Returns the picture that a Tiled map's tiles are cut from.
pub fn tile_set(tile_size: u8) -> Vec<u8> {
    let side = usize::from(tile_size);
    let row = TILES.map(|(tile, _)| vec![color(&Style::light(), tile); side]).concat();
    to_bytes(Size::new(row.len() as u32, tile_size.into()), |strip| {
        let mut canvas = Canvas::new(strip.size, Rgb888::WHITE);
        canvas.rows.fill(row.clone());
        canvas
    })
}

fn color(style: &Style<Rgb888>, tile: Tile) -> Rgb888 {
    match tile {
        Tile::Floor => style.floor,
        Tile::Wall => style.wall,
        Tile::Closed => style.closed,
    }
}

/// `draw_strip` gives the pixels of one part of the picture at a time.
fn to_bytes(size: Size, draw_strip: impl Fn(Rectangle) -> Canvas<Rgb888>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width, size.height);
    encoder.set_color(png::ColorType::Rgb);
    // Most rows repeat the one above.
    encoder.set_filter(png::Filter::Up);
    let written = encoder.write_header().and_then(|mut writer| {
        let mut stream = writer.stream_writer()?;
        for top in (0..size.height).step_by(STRIP_HEIGHT as usize) {
            let strip = Size::new(size.width, STRIP_HEIGHT.min(size.height - top));
            for row in draw_strip(Rectangle::new(Point::new(0, top as i32), strip)).rows {
                stream.write_all(&Vec::from_iter(
                    row.iter().flat_map(|color| [color.r(), color.g(), color.b()]),
                ))?;
            }
        }
        stream.finish().and_then(|()| writer.finish())
    });
    written.expect("the samples match the header, and memory takes any write");
    bytes
}

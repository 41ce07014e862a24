//! The PNG: what the core would draw on a large display.

use std::io::Write;

use embedded_graphics::mono_font::{MonoTextStyle, ascii::FONT_7X13_BOLD};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyleBuilder, Rectangle, StrokeAlignment};
use embedded_graphics::text::{Baseline, Text};
use mazegen::Tile;
use mazegen::draw::Style;

use super::layout::{Figure, Sheet};
use crate::formats::export::TILES;
use crate::render::canvas::Canvas;

/// Rows that are in memory at once.
const STRIP_HEIGHT: u32 = 64;

pub fn encode(sheet: &Sheet<'_>) -> Vec<u8> {
    let patches = patches(sheet);
    to_bytes(sheet.size, |strip| {
        let mut canvas = Canvas::new(strip.size, sheet.style.floor);
        let mut moved = canvas.translated(-strip.top_left);
        let target = &mut moved.clipped(&strip);
        let Ok(()) = sheet.scene.draw(&sheet.view, target);
        let Ok(()) =
            patches.iter().chain(&sheet.figures).try_for_each(|figure| draw(figure, target));
        canvas
    })
}

/// Blocks that paint over each tile that the sheet shows differently from the core.
fn patches(sheet: &Sheet<'_>) -> Vec<Figure> {
    let mut patches = Vec::new();
    for tile in sheet.tiles().filter(|&tile| sheet.tile(tile) != sheet.plain_tile(tile)) {
        let area = sheet.tile_area(tile);
        patches.push(Figure::Block(area, color(&sheet.style, sheet.tile(tile))));
        // A hollow wall that went on through this tile would be left with an open end.
        if sheet.style.hollow && sheet.plain_tile(tile) == Tile::Wall {
            let around = area.offset(sheet.outline().into());
            let end =
                |post| Figure::Block(sheet.tile_area(post).intersection(&around), sheet.style.wall);
            patches.extend(sheet.walls_beside(tile).map(end));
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

/// The picture that a Tiled map's tiles are cut from.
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

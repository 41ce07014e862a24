//! The SVG has the layout of the PNG, and uses only plain shapes, which print well.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{IntoStorage, Size};
use embedded_graphics::primitives::Rectangle;
use mazegen::Tile;

use super::layout::{Figure, Layout};
use crate::formats::xml;
use crate::render::geometry::{Position, path_corners};

pub fn encode(layout: &Layout<'_>) -> Vec<u8> {
    let Layout { size: Size { width, height }, scene, style, geometry, .. } = layout;
    let mut elements = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
        ),
        format!(r#"<rect width="{width}" height="{height}" fill="{}"/>"#, hex(style.floor)),
    ];
    if let Some(entry) = scene.entry.filter(|_| !scene.path.is_empty()) {
        elements.push(stroke(
            "path",
            &line(layout, &path_corners(entry, scene.path)),
            style.path,
            (style.cell_size / 3).max(1),
            "square",
        ));
    }

    // A cell reaches under the walls, so that no seam shows. In print, closed cells overlap.
    let fill =
        |cell, reach: u8, color| block(layout.view.cell_area(cell).offset(reach.into()), color);
    let reach = style.wall_size / 2;
    let overlap = u8::from(geometry.is_for_print);
    elements.extend(geometry.filled_cells().map(|cell| fill(cell, reach + overlap, style.closed)));
    for (end, color) in [(scene.entry, style.entry), (scene.exit, style.exit)] {
        elements.extend(end.map(|cell| fill(cell, if style.hollow { 0 } else { reach }, color)));
    }

    let is_lone_post = |&tile: &Position| {
        geometry.tile(tile) == Tile::Wall && geometry.walls_beside(tile).next().is_none()
    };
    elements.extend(
        geometry
            .positions()
            .filter(is_lone_post)
            .map(|post| block(layout.tile_area(post), style.wall)),
    );
    let walls: String = geometry.wall_runs(|_| true).iter().map(|run| line(layout, run)).collect();
    let cap = if style.hollow { "round" } else { "square" };
    elements.push(stroke("walls", &walls, style.wall, style.wall_size, cap));
    if style.hollow {
        elements.push(stroke(
            "hollows",
            &walls,
            style.floor,
            style.wall_size - 2 * layout.hollow_line_width(),
            cap,
        ));
    }
    elements.extend(layout.figures.iter().map(figure));
    (elements.join("\n") + "\n</svg>\n").into_bytes()
}

/// Joins the middles of the tiles. Each tile is in the same row or column as the one before.
fn line(layout: &Layout<'_>, tiles: &[Position]) -> String {
    let middles: Vec<_> = tiles.iter().map(|&tile| middle(layout.tile_area(tile))).collect();
    let moves = middles.iter().zip(&middles[1..]).map(|((x, y), (next_x, next_y))| {
        if y == next_y { format!("h{}", next_x - x) } else { format!("v{}", next_y - y) }
    });
    format!("M{} {}{}", middles[0].0, middles[0].1, moves.collect::<String>())
}

fn middle(Rectangle { top_left, size }: Rectangle) -> (f64, f64) {
    (
        f64::from(top_left.x) + f64::from(size.width) / 2.0,
        f64::from(top_left.y) + f64::from(size.height) / 2.0,
    )
}

fn figure(figure: &Figure) -> String {
    match figure {
        Figure::Block(area, color) => block(*area, *color),
        Figure::Ring(area, line) => {
            let (x, y) = middle(*area);
            let radius = f64::from(area.size.width - line) / 2.0;
            format!(
                r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="#000000" stroke-width="{line}"/>"##
            )
        }
        Figure::Text(place, text, color) => {
            let (x, y, color, text) = (place.x, place.y + 10, hex(*color), xml::escape(text));
            format!(
                r#"<text x="{x}" y="{y}" font-family="monospace" font-size="11.5" font-weight="bold" fill="{color}">{text}</text>"#
            )
        }
    }
}

fn block(Rectangle { top_left, size }: Rectangle, color: Rgb888) -> String {
    format!(
        r#"<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>"#,
        top_left.x,
        top_left.y,
        size.width,
        size.height,
        hex(color)
    )
}

fn stroke(id: &str, data: &str, color: Rgb888, width: u8, cap: &str) -> String {
    format!(
        r#"<path id="{id}" fill="none" stroke="{}" stroke-width="{width}" stroke-linecap="{cap}" d="{data}"/>"#,
        hex(color)
    )
}

fn hex(color: Rgb888) -> String {
    format!("#{:06x}", color.into_storage())
}

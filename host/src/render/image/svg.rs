//! The SVG: plain shapes that print well, laid out like the PNG.

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{IntoStorage, Size};
use mazegen::{Cell, Direction, Maze};

use super::{MARGIN, style};
use crate::scene::Scene;

pub fn encode(scene: &Scene<'_>) -> Vec<u8> {
    let (style, maze) = (style(), scene.maze);
    let Size { width, height } = style.size_of(maze) + Size::new_equal(2 * MARGIN);
    let mut elements = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
        ),
        format!(r#"<rect width="{width}" height="{height}" fill="{}"/>"#, hex(style.floor)),
    ];

    if let Some(entry) = scene.entry.filter(|_| !scene.path.is_empty()) {
        let (x, y) = (line(entry.x) + pitch() / 2, line(entry.y) + pitch() / 2);
        let runs = scene.path.chunk_by(|a, b| a == b).map(|run| {
            let length = run.len() as u32 * pitch();
            match run[0] {
                Direction::North => format!("v-{length}"),
                Direction::East => format!("h{length}"),
                Direction::South => format!("v{length}"),
                Direction::West => format!("h-{length}"),
            }
        });
        elements.push(stroke(
            "path",
            &format!("M{x} {y}{}", runs.collect::<String>()),
            style.path,
            style.cell_size / 3,
        ));
    }
    let closed =
        maze.cells().filter(|&cell| !maze.is_corridor(cell)).map(|cell| (Some(cell), style.closed));
    for (cell, color) in closed.chain([(scene.entry, style.entry), (scene.exit, style.exit)]) {
        elements.extend(cell.map(|cell| {
            let (x, y, side) = (line(cell.x), line(cell.y), pitch());
            format!(
                r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="{}"/>"#,
                hex(color)
            )
        }));
    }
    elements.push(stroke("walls", &walls(maze), style.wall, style.wall_size));
    (elements.join("\n") + "\n</svg>\n").into_bytes()
}

/// Each straight run of walls is one stroke.
fn walls(maze: &Maze) -> String {
    let mut data = String::new();
    for y in 0..=maze.height() {
        for (x, length) in runs(maze.width(), |x| !maze.is_open(Cell::new(x, y), Direction::North))
        {
            data += &format!("M{} {}h{length}", line(x), line(y));
        }
    }
    for x in 0..=maze.width() {
        for (y, length) in runs(maze.height(), |y| !maze.is_open(Cell::new(x, y), Direction::West))
        {
            data += &format!("M{} {}v{length}", line(x), line(y));
        }
    }
    data
}

/// The first cell and the length in pixels of each run.
fn runs(cells: u8, is_wall: impl Fn(u8) -> bool) -> Vec<(u8, u32)> {
    let walls: Vec<u8> = (0..cells).filter(|&index| is_wall(index)).collect();
    walls.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0], run.len() as u32 * pitch())).collect()
}

fn stroke(id: &str, data: &str, color: Rgb888, width: u8) -> String {
    format!(
        r#"<path id="{id}" fill="none" stroke="{}" stroke-width="{width}" stroke-linecap="square" d="{data}"/>"#,
        hex(color)
    )
}

fn pitch() -> u32 {
    u32::from(style().cell_size + style().wall_size)
}

/// The middle of the wall before a row or a column.
fn line(index: u8) -> u32 {
    MARGIN + u32::from(style().wall_size) / 2 + u32::from(index) * pitch()
}

fn hex(color: Rgb888) -> String {
    format!("#{:06x}", color.into_storage())
}

//! A walk to the exit, seen from inside: `cargo run -p mazegen --example first_person [SEED]`.
//!
//! A `Body` keeps the camera clear of the walls, and one ray is cast for each column of pixels.
//! Nothing uses floating point.

mod terminal;

use std::error::Error;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::{Body, Cell, Direction, Hit, Kind, Maze, Ray, Scratch, Settings};
use terminal::Terminal;

const EXIT: Cell = Cell::new(7, 7);
const FRAMES_PER_CELL: i32 = 8;
/// The cosine of 0, 15, 30 and so on to 90 degrees. An angle counts these steps, from north.
const COSINES: [i32; 7] = [Ray::ONE, 63_303, 56_756, 46_341, 32_768, 16_962, 0];
const RIGHT_ANGLE: i32 = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(42), |seed| seed.parse())?;
    let mut maze = Maze::new();
    let mut scratch = Scratch::new();
    maze.generate(Settings::new(8, 8).with_kind(Kind::PacMan), seed, &mut scratch)?;
    let to_exit = maze.distances_to(EXIT, &mut scratch)?;

    // A ray meets walls that have no thickness, and it never meets a lone post.
    let mut body = Body::new(Cell::new(0, 0), Ray::ONE / 2, 0);
    body.lone_posts = false;
    let mut angle = RIGHT_ANGLE;
    let mut display = Terminal::new();
    while let Some(step) = to_exit.next_step(body.cell()) {
        // In a game, buttons would turn and walk. Here, the way to the exit does.
        let turn = shorter_way(step as i32 * RIGHT_ANGLE - angle);
        angle += turn.signum();
        let (dx, dy) = (cosine(angle - RIGHT_ANGLE), -cosine(angle));
        if turn.abs() <= RIGHT_ANGLE {
            body.slide(&maze, dx / FRAMES_PER_CELL, dy / FRAMES_PER_CELL);
        }
        draw(&maze, Ray { x: body.x, y: body.y, dx, dy }, &mut display)?;
        display.flush("The exit is green.");
    }
    println!("Reached the exit.");
    Ok(())
}

/// The same angle as at most half a turn, which is negative to the left.
fn shorter_way(angle: i32) -> i32 {
    (angle + 2 * RIGHT_ANGLE).rem_euclid(4 * RIGHT_ANGLE) - 2 * RIGHT_ANGLE
}

fn cosine(angle: i32) -> i32 {
    match shorter_way(angle).abs() {
        angle @ ..=RIGHT_ANGLE => COSINES[angle as usize],
        angle => -COSINES[(2 * RIGHT_ANGLE - angle) as usize],
    }
}

/// The field of view is 90 degrees, and a wall is half as high as it is long.
fn draw<D>(maze: &Maze, eye: Ray, display: &mut D) -> Result<(), D::Error>
where
    D: DrawTarget<Color = Rgb888>,
{
    let Size { width, height } = display.bounding_box().size;
    let width = width as i32;
    let horizon = height as i32 / 2;
    for column in 0..width {
        // From -1 at the left edge to 1 at the right, times the direction turned to the right.
        let sideways = |part: i32| part * (2 * column + 1 - width) / width;
        let ray = Ray { dx: eye.dx - sideways(eye.dy), dy: eye.dy + sideways(eye.dx), ..eye };
        let Some(hit) = maze.cast_ray(ray) else { continue };
        let half_wall = (width * Ray::ONE / 8 / hit.distance.max(1)).min(horizon);
        let mut fill = |top: i32, bottom: i32, color| {
            let size = Size::new(1, (bottom - top) as u32);
            display.fill_solid(&Rectangle::new(Point::new(column, top), size), color)
        };
        fill(0, horizon - half_wall, Rgb888::new(16, 20, 40))?;
        fill(horizon - half_wall, horizon + half_wall, wall_color(hit))?;
        fill(horizon + half_wall, 2 * horizon, Rgb888::new(52, 44, 40))?;
    }
    Ok(())
}

/// Walls are made of four planks, and are darker far away and on two of the sides.
fn wall_color(hit: Hit) -> Rgb888 {
    let mut light = 512 * Ray::ONE / (hit.distance + 2 * Ray::ONE);
    if matches!(hit.side, Direction::North | Direction::South) {
        light = light * 3 / 4;
    }
    if hit.along / 0x4000 % 2 == 1 {
        light = light * 7 / 8;
    }
    let color = if hit.cell == EXIT { [60, 255, 90] } else { [255, 190, 120] };
    let [red, green, blue] = color.map(|part| (part * light / 256) as u8);
    Rgb888::new(red, green, blue)
}

//! A walk to the exit, seen from inside: `cargo run -p mazegen --example first_person [SEED]`.
//!
//! It casts one ray for each column of pixels, and uses no floating point.

mod terminal;

use std::error::Error;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use mazegen::{Cell, Direction, Hit, Kind, Maze, Ray, Scratch, Settings};
use terminal::Terminal;

const EXIT: Cell = Cell::new(7, 7);
const FRAMES_PER_MOVE: i32 = 6;
/// The cosine of 0, 15, 30 and so on to 90 degrees: one for each frame of a turn.
const COSINES: [i32; 7] = [Ray::ONE, 63_303, 56_756, 46_341, 32_768, 16_962, 0];

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(42), |seed| seed.parse())?;
    let mut maze = Maze::new();
    let mut scratch = Scratch::new();
    maze.generate(Settings::new(8, 8).with_kind(Kind::PacMan), seed, &mut scratch)?;

    let mut display = Terminal::new();
    let mut show =
        |eye| draw(&maze, eye, &mut display).map(|()| display.flush("The exit is green."));
    let mut cell = Cell::new(0, 0);
    let mut heading = Direction::East;
    for step in maze.solve(cell, EXIT, &mut scratch)? {
        let [(old_x, old_y), (x, y)] =
            [heading, step].map(Direction::offset).map(|(x, y)| (i32::from(x), i32::from(y)));
        if step != heading {
            for (cos, sin) in COSINES.into_iter().zip(COSINES.into_iter().rev()) {
                show(Ray::from_center(cell, old_x * cos + x * sin, old_y * cos + y * sin))?;
            }
        }
        let mut eye = Ray::from_center(cell, x * Ray::ONE, y * Ray::ONE);
        for _ in 0..FRAMES_PER_MOVE {
            eye.x += eye.dx / FRAMES_PER_MOVE;
            eye.y += eye.dy / FRAMES_PER_MOVE;
            show(eye)?;
        }
        cell = cell.neighbor(step);
        heading = step;
    }
    println!("Reached the exit.");
    Ok(())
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

//! Writes `moving_vectors.txt`: bodies that slide and bounce. Like `vectors.rs`, it also runs on
//! the emulated chips.

use core::fmt::{Error, Result, Write};

use mazegen::rand_core::Rng;
use mazegen::{Body, Kind, Maze, Ray, Scratch, SeedRng, Settings, Touched};

use crate::plain_text::{Digest, Hex, put};

pub fn write(mut out: impl Write, maze: &mut Maze, scratch: &mut Scratch) -> Result {
    maze.generate(Settings::new(20, 15).with_kind(Kind::PacMan), 42, scratch).map_err(|_| Error)?;
    for (size, wall_size, lone_posts) in
        [(30_001, 8_192, true), (20_000, 0, false), (49_152, 16_384, true), (0, 0, false)]
    {
        let mut body = Body::new(maze.center(), size, wall_size);
        body.lone_posts = lone_posts;
        roll(&mut out, maze, body)?;
    }
    Ok(())
}

#[inline(never)]
fn roll(out: &mut dyn Write, maze: &Maze, mut body: Body) -> Result {
    let (mut rng, mut digest) = (SeedRng::new(1), Digest::new());
    let (mut dx, mut dy, mut touches) = (0, 0, 0_u16);
    for tick in 0..400_u16 {
        dx += rng.next_u32() as i32 >> 17;
        dy += rng.next_u32() as i32 >> 17;
        if tick == 200 {
            // This starts outside the maze, and takes a step that must be shortened.
            body.x = -Ray::ONE;
            body.slide(maze, i32::MAX, i32::MIN / 3);
        }
        let Touched { north, east, south, west } = body.slide(maze, dx, dy);
        dx = if east || west { -dx / 2 } else { dx };
        dy = if north || south { -dy / 2 } else { dy };
        touches += u16::from(north || east || south || west);
        let (x, y) = (Hex(body.x as u32, 8), Hex(body.y as u32, 8));
        put!(&mut digest, x, y, north, east, south, west)?;
    }
    put!(out, "body ", body.size as u16, ", walls ", body.wall_size as u16, ": ", touches)?;
    put!(out, " touches, ends in ", body.cell(), ", digest ", digest, "\n")
}

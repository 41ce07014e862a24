//! Writes `game_vectors.txt`: arcade boards, endless rows, difficulty and packed bytes. Like
//! `vectors.rs`, it also runs on the emulated chips.

use core::fmt::{Error, Result, Write};

use mazegen::{Arcade, Cell, Endless, Maze, Pattern, Scratch, SeedRng, Settings, Tunnels};

use crate::plain_text::{Digest, Hex, put};

pub fn write(mut out: impl Write, maze: &mut Maze, scratch: &mut Scratch) -> Result {
    for (width, height, seed) in
        [(9, 9, 0), (10, 9, 1), (19, 21, 42), (28, 15, u64::MAX), (100, 100, 7)]
    {
        for (is_mirrored, has_house) in [(true, true), (true, false), (false, true), (false, false)]
        {
            let mut arcade =
                Arcade::new(width, height).with_mirror(is_mirrored).with_house(has_house);
            if !is_mirrored && !has_house && width > 10 {
                arcade = arcade.with_pattern(Pattern::FORTY_TWO);
            }
            maze.generate_arcade_with(arcade, SeedRng::new(seed), scratch).map_err(|_| Error)?;
            put!(
                &mut out,
                "arcade seed ",
                seed,
                ", mirror ",
                is_mirrored,
                ", house ",
                has_house,
                ": "
            )?;
            describe(&mut out, maze, scratch)?;
        }
    }
    for percent in [10, 50, 100] {
        maze.generate(Settings::new(40, 30), 42, scratch).map_err(|_| Error)?;
        maze.open_dead_ends(percent, SeedRng::new(7));
        put!(&mut out, percent, "% of the dead ends: ")?;
        describe(&mut out, maze, scratch)?;
    }
    endless::<1>(&mut out, 0)?;
    endless::<16>(&mut out, 1)?;
    endless::<17>(&mut out, 42)?;
    endless::<100>(&mut out, u64::MAX)
}

fn endless<const WIDTH: usize>(out: &mut impl Write, seed: u64) -> Result {
    let (mut endless, mut digest) = (Endless::<WIDTH>::new(SeedRng::new(seed)), Digest::new());
    for row in 1..=200 {
        let row = if row % 100 == 0 { endless.last_row() } else { endless.next_row() };
        row.iter().try_for_each(|&walls| put!(&mut digest, Hex(walls.into(), 1)))?;
    }
    put!(out, "endless seed ", seed, ": ", WIDTH, " wide, digest ", digest, "\n")
}

/// A line of figures and a digest of the grid and a path; for a small maze, its packed bytes too.
#[inline(never)]
fn describe(out: &mut impl Write, maze: &Maze, scratch: &mut Scratch) -> Result {
    let (board, mut digest) =
        (maze.clone().with_tunnels(&Tunnels::NONE.with_row(1)), Digest::new());
    let distances = board.distances_to_nearest([Cell::new(0, 0)], scratch).map_err(|_| Error)?;
    let path = distances.path_from(Cell::new(maze.width() - 1, maze.height() - 1)).ok_or(Error)?;
    put!(&mut digest, *maze, path)?;
    put!(out, maze.width(), "x", maze.height(), ", path ", path.len())?;
    put!(out, ", farthest ", distances.farthest(), ", digest ", digest, "\n")?;
    if let Ok(packed) = maze.pack(&mut [0; Maze::packed_len(10, 9)]) {
        packed.iter().try_for_each(|&byte| put!(out, Hex(byte.into(), 2)))?;
        put!(out, "\n")?;
    }
    Ok(())
}

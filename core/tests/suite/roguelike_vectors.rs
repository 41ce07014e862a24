//! Writes `roguelike_vectors.txt`: loops, random cells, cost maps and packed sets. Like
//! `vectors.rs`, it also runs on the emulated chips.

use core::fmt::{Error, Result, Write};

use mazegen::{Cell, CellSet, CostMap, Dungeon, Maze, Room, Scratch, SeedRng, Tunnels};

use crate::plain_text::{Digest, Hex, put};

pub fn write(mut out: impl Write, maze: &mut Maze, scratch: &mut Scratch) -> Result {
    for (width, height, seed) in [(100, 100, 7), (12, 7, u64::MAX), (31, 15, 42)] {
        level(&mut out, maze, scratch, Dungeon::new(width, height, 4), seed)?;
        packed_set(&mut out, maze)?;
    }
    for (scale, limit) in [(1, u16::MAX), (1, 60), (9, u16::MAX), (900, u16::MAX)] {
        cost_map(&mut out, maze, scratch, scale, limit)?;
    }
    Ok(())
}

// No function here is inlined, so that a 16 KiB chip's stack holds one buffer at a time.
#[inline(never)]
fn level(
    out: &mut dyn Write,
    maze: &mut Maze,
    scratch: &mut Scratch,
    dungeon: Dungeon,
    seed: u64,
) -> Result {
    let (rng, mut rooms) = (&mut SeedRng::new(seed), [Room::EMPTY; 4]);
    maze.generate_dungeon_with(dungeon, &mut *rng, &mut rooms, scratch).map_err(|_| Error)?;
    maze.fill_dead_ends(50, &mut *rng, |_| false);
    let (start, goal) = (rooms[0].center(), rooms[3].center());
    maze.add_lock(start, goal, &mut CellSet::new(), scratch).map_err(|_| Error)?;
    put!(out, "loops seed ", seed, ": ", maze.add_loops(9, 12, &mut *rng, scratch), ", cells")?;
    for column in 0..3 {
        put!(out, " ", maze.random_corridor(&mut *rng, |cell| cell.x % 3 == column).ok_or(Error)?)?;
    }
    let mut digest = Digest::new();
    put!(&mut digest, *maze)?;
    put!(out, ", digest ", digest, "\n")
}

#[inline(never)]
fn packed_set(out: &mut dyn Write, maze: &Maze) -> Result {
    let (mut set, mut digest) = (CellSet::new(), Digest::new());
    set.extend(maze.cells().filter(|&cell| maze.is_corridor(cell)));
    let mut buffer = [0; CellSet::packed_len(100, 100)];
    let packed = set.pack(&mut buffer).map_err(|_| Error)?;
    packed.iter().try_for_each(|&byte| put!(&mut digest, Hex(byte.into(), 2)))?;
    set.clear();
    let length = set.unpack(packed).map_err(|_| Error)?;
    put!(out, "packed set: ", set.len(), " cells in ", length, " bytes, digest ", digest, "\n")
}

#[inline(never)]
fn cost_map(
    out: &mut dyn Write,
    maze: &Maze,
    scratch: &mut Scratch,
    scale: u16,
    limit: u16,
) -> Result {
    let maze = &maze.clone().with_tunnels(&Tunnels::NONE.with_row(3).with_column(9));
    let mut map = CostMap::new([0; 31 * 15]);
    let targets = [(0, 0), (30, 14)].into_iter().filter_map(|(x, y)| maze.nearest_corridor(x, y));
    let cost =
        |Cell { x, y }| (x != 12 || y > 9).then(|| (u16::from((x * 7 + y * 3) % 8) * scale).max(1));
    map.fill(maze, targets, limit, cost, scratch).map_err(|_| Error)?;
    let (mut reached, mut digest) = (0_u16, Digest::new());
    for cell in maze.cells() {
        reached += u16::from(map.cost(maze, cell).is_some());
        put!(&mut digest, map.cost(maze, cell).unwrap_or(u16::MAX))?;
        let next = map.next_cell(maze, cell);
        let step = maze.exits(cell).find(|&side| maze.step(cell, side) == next);
        digest.write_char(step.map_or('-', |step| step.letter()))?;
    }
    put!(out, "cost map, scale ", scale, ", limit ", limit, ": ", reached, " cells, digest ")?;
    put!(out, digest, "\n")
}

//! Writes `dungeon_vectors.txt`: growing trees, dungeons, locks, routes, sight and rays. Like
//! `vectors.rs`, it also runs on the emulated chips.

use core::fmt::{Error, Result, Write};

use mazegen::{Arcade, Room, Scratch, SeedRng, Settings};
use mazegen::{Cell, CellSet, Direction, Dungeon, GrowingTree, Maze, Pattern, Ray, Router};

use crate::plain_text::{Digest, Hex, put};

pub fn write(mut out: impl Write, maze: &mut Maze, scratch: &mut Scratch) -> Result {
    for (newest, horizontal, seed) in [(50, 50, 42), (100, 85, 0), (0, 10, 1), (90, 50, u64::MAX)] {
        growing_tree(&mut out, maze, scratch, (newest, horizontal), seed)?;
    }
    for (width, height, rooms, seed) in [(8, 5, 6, 0), (100, 100, 40, 7), (31, 15, 6, 42)] {
        let level = Dungeon::new(width, height, rooms).with_room_sides(2..=7);
        dungeon(&mut out, maze, scratch, level, seed)?;
        sight(&mut out, maze)?;
    }
    maze.generate_arcade_with(Arcade::new(20, 15), SeedRng::new(42), scratch).map_err(|_| Error)?;
    distances(&mut out, maze, scratch)?;
    routes(&mut out, maze)
}

// No function here is inlined, so that a 16 KiB chip's stack holds one buffer at a time.
#[inline(never)]
fn growing_tree(
    out: &mut dyn Write,
    maze: &mut Maze,
    scratch: &mut Scratch,
    (newest, horizontal): (u8, u8),
    seed: u64,
) -> Result {
    let mut buffer = [Cell::new(0, 0); 32 * 20];
    let tree =
        GrowingTree::from_buffer(&mut buffer).with_newest(newest).with_horizontal(horizontal);
    let settings = Settings::new(32, 20).with_pattern(Pattern::FORTY_TWO);
    maze.generate_with(settings, tree, SeedRng::new(seed), scratch).map_err(|_| Error)?;
    let mut digest = Digest::new();
    put!(&mut digest, *maze)?;
    put!(out, "growing tree seed ", seed, ", newest ", newest, ", horizontal ", horizontal)?;
    put!(out, ": digest ", digest, "\n")
}

#[inline(never)]
fn dungeon(
    out: &mut dyn Write,
    maze: &mut Maze,
    scratch: &mut Scratch,
    level: Dungeon,
    seed: u64,
) -> Result {
    let mut rooms = [Room::EMPTY; 40];
    let rooms = maze
        .generate_dungeon_with(level, SeedRng::new(seed), &mut rooms, scratch)
        .map_err(|_| Error)?;
    let mut digest = Digest::new();
    put!(&mut digest, *maze)?;
    for room in rooms {
        put!(&mut digest, room.top_left(), " ", room.width(), "x", room.height(), " ")?;
    }
    maze.fill_dead_ends(70, SeedRng::new(seed), |cell| cell.x == 3);
    let (start, goal) = (rooms.first().ok_or(Error)?.center(), rooms.last().ok_or(Error)?.center());
    let mut work = CellSet::new();
    let chokepoints = maze.chokepoints(start, goal, &mut work, scratch).map_err(|_| Error)?.count();
    let lock = maze.add_lock(start, goal, &mut work, scratch).map_err(|_| Error)?;
    put!(&mut digest, *maze)?;
    put!(out, "dungeon seed ", seed, ": ", maze.width(), "x", maze.height(), ", ", chokepoints)?;
    put!(out, " chokepoints, door ", lock.cell, " ")?;
    out.write_char(lock.side.letter())?;
    put!(out, ", key ", lock.key, ", digest ", digest, "\n")
}

#[inline(never)]
fn sight(out: &mut dyn Write, maze: &Maze) -> Result {
    let (mut seen, mut digest) = (CellSet::new(), Digest::new());
    for (cell, turn) in maze.cells().step_by(maze.width().into()).zip(0_u8..) {
        let cell = Cell::new(turn.wrapping_mul(37) % maze.width(), cell.y);
        maze.reveal(cell, 4, &mut seen);
        for (dx, dy) in [(Ray::ONE, 12_345), (-777, 50_000), (-90_000, -90_000), (3, i32::MIN)] {
            let hit = maze.cast_ray(Ray::from_center(cell, dx, dy)).ok_or(Error)?;
            put!(
                &mut digest,
                hit.cell,
                " ",
                hit.side.bit(),
                Hex(hit.distance as u32, 8),
                hit.along
            )?;
        }
    }
    seen.iter().try_for_each(|cell| put!(&mut digest, cell, " "))?;
    put!(out, "sight and rays: ", seen.len(), " cells seen, digest ", digest, "\n")
}

#[inline(never)]
fn distances(out: &mut dyn Write, maze: &Maze, scratch: &mut Scratch) -> Result {
    let (mut table, mut digest) = ([0; 20 * 15], Digest::new());
    maze.write_distances([Cell::new(0, 0), maze.center()], &mut table, scratch)
        .map_err(|_| Error)?;
    table.iter().try_for_each(|&distance| put!(&mut digest, distance, " "))?;
    put!(out, "all distances: digest ", digest, "\n")
}

#[inline(never)]
fn routes(out: &mut dyn Write, maze: &Maze) -> Result {
    let router = &mut Router::<{ 20 * 15 }, 200>::new();
    let (from, to) = (Cell::new(0, 0), [Cell::new(19, 14)]);
    let mud = |cell: Cell, _| Some(u16::from((cell.x * 7 + cell.y * 3) % 8) * 9000);
    let turns = |_, heading, step| Some(if step == heading { 1 } else { 20 });
    for has_turns in [false, true] {
        let route = if has_turns {
            maze.cheapest_route_with_turns(from, Direction::South, to, turns, router)
        } else {
            maze.cheapest_route(from, to, mud, router)
        };
        let mut route = route.map_err(|_| Error)?;
        put!(out, "route, turns ", has_turns, ": cost ", u64::from(route.cost()), ", ")?;
        route.try_for_each(|step| out.write_char(step.letter()))?;
        put!(out, "\n")?;
    }
    Ok(())
}

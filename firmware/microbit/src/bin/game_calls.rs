//! Prints the instructions that a game's calls take at 31x15. On a board: every distance, a cost
//! map, the cheapest route, and the same with turns. In a dungeon's room: revealing, and a ray.
#![no_std]
#![no_main]

use core::hint::black_box;

use maze_microbit::{exit, instructions, print_figure, start_timer, storage};
use mazegen::{Cell, CellSet, CostMap, Direction, Dungeon, Kind, Ray, Room, Router};
use mazegen::{SeedRng, Settings, capacity};

#[cortex_m_rt::entry]
fn main() -> ! {
    start_timer();
    let (maze, scratch) = storage!(capacity!(31, 15));
    maze.generate(Settings::new(31, 15).with_kind(Kind::PacMan), 42, scratch).unwrap();
    let (from, to) = black_box((Cell::new(0, 0), [Cell::new(30, 14)]));

    let mut table = [0; 31 * 15];
    report(|| maze.write_distances(to, black_box(&mut table), scratch).is_ok());
    let mut map = CostMap::new(&mut table);
    let entering = |cell: Cell| Some(1 + u16::from(cell.x ^ cell.y) % 8);
    report(|| black_box(&mut map).fill(maze, to, black_box(u16::MAX), entering, scratch).is_ok());
    let router = &mut Router::<{ 31 * 15 }, 184>::new();
    let mud = |cell: Cell, _| Some(1 + u16::from(cell.x ^ cell.y) % 8);
    report(|| maze.cheapest_route(from, to, mud, router).is_ok_and(|route| route.count() > 0));
    let turns = |_, heading, step| Some(if step == heading { 1 } else { 4 });
    report(|| {
        let route = maze.cheapest_route_with_turns(from, Direction::East, to, turns, router);
        route.is_ok_and(|route| route.count() > 0)
    });

    let dungeon = Dungeon::new(31, 15, 4).with_room_sides(5..=5);
    let mut rooms = [Room::EMPTY; 4];
    maze.generate_dungeon_with(dungeon, SeedRng::new(42), &mut rooms, scratch).unwrap();
    let center = rooms[0].center();
    let mut seen = CellSet::empty();
    report(|| {
        maze.reveal(center, black_box(5), &mut seen);
        !seen.is_empty()
    });
    report(|| {
        black_box(maze.cast_ray(black_box(Ray::from_center(center, Ray::ONE, 40_000)))).is_some()
    });
    exit(true)
}

fn report(work: impl FnOnce() -> bool) {
    let (succeeded, taken) = instructions(work);
    assert!(succeeded);
    print_figure(taken);
}

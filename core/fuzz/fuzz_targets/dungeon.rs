//! In any dungeon, after any edits: a lock holds, routes are shortest, sight is mutual, and rays end
//! at a wall.
#![no_main]

use arbitrary::Arbitrary;
use mazegen::{Cell, CellSet, Direction, Dungeon, Maze, Ray, Room, Router};
use mazegen::{Scratch, SeedRng, capacity};

#[derive(Arbitrary, Debug)]
struct Input {
    size: [u8; 2],
    rooms: u8,
    sides: [u8; 2],
    seed: u64,
    percent: u8,
    ends: [[u8; 2]; 2],
    radius: u8,
    ray: [i32; 4],
    /// A cell, a side, and whether to open it.
    edits: Vec<([u8; 2], u8, bool)>,
}

libfuzzer_sys::fuzz_target!(|input: Input| {
    let cell = |[x, y]: [u8; 2]| Cell::new(x % 17, y % 12);
    let (mut maze, mut scratch) = (Maze::<capacity!(15, 10)>::empty(), Scratch::empty());
    let dungeon = Dungeon::new(input.size[0] % 17, input.size[1] % 12, input.rooms % 20)
        .with_room_sides(input.sides[0] % 8..=input.sides[1]);
    let (rng, mut rooms) = (SeedRng::new(input.seed), [Room::EMPTY; 16]);
    if let Ok(rooms) = maze.generate_dungeon_with(dungeon, rng, &mut rooms, &mut scratch) {
        assert_eq!(rooms.len(), (input.rooms % 20).into());
        let distances = maze.distances_to(maze.center(), &mut scratch).unwrap();
        assert!(maze.cells().all(|cell| distances.reaches(cell)));
    }
    for (at, side, is_open) in input.edits {
        let (at, side) = (cell(at), Direction::ALL[usize::from(side % 4)]);
        _ = if is_open { maze.open_wall(at, side) } else { maze.close_wall(at, side) };
    }

    let [start, goal] = input.ends.map(cell);
    let length = maze.solve(start, goal, &mut scratch).map(|path| path.len() as u32).ok();
    maze.fill_dead_ends(input.percent, SeedRng::new(input.seed), |at| at == start || at == goal);
    let router = &mut Router::<150, { 16 * 150 }>::new();
    let route = maze.cheapest_route(start, [goal], |_, _| Some(1), router);
    assert_eq!(route.map(|route| route.count() as u32).ok(), length);
    let route =
        maze.cheapest_route_with_turns(start, Direction::West, [goal], |_, _, _| Some(1), router);
    assert_eq!(route.map(|route| route.cost()).ok(), length);

    let mut seen = CellSet::empty();
    maze.reveal(start, input.radius, &mut seen);
    for other in &seen {
        let mut seen_back = CellSet::empty();
        maze.reveal(other, input.radius, &mut seen_back);
        assert!(seen_back.contains(start));
    }
    let [x, y, dx, dy] = input.ray;
    let hit = maze.cast_ray(Ray { x: x >> 11, y: y >> 11, dx, dy });
    assert!(hit.is_none_or(|hit| maze.contains(hit.cell) && !maze.is_open(hit.cell, hit.side)));

    if let Ok(lock) = maze.add_lock(start, goal, &mut seen, &mut scratch) {
        assert!(maze.solve(start, goal, &mut scratch).is_err());
        assert!(maze.solve(start, lock.key, &mut scratch).is_ok());
    }
});

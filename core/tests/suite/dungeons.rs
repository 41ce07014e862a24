//! Rooms, filled dead ends, chokepoints and locks, judged by the oracle's plain searches.

use mazegen::{Capacity, Cell, CellSet, Direction, Dungeon, Full, GenerateError, Maze, Room};
use mazegen::{Scratch, SeedRng, Settings, SolveError, capacity};

use crate::support::{Workshop, below, cell, grid_of, random_walls};

fn distance(maze: &Maze, from: Cell, to: Cell) -> Option<usize> {
    grid_of(maze).distances((from.x.into(), from.y.into()))[usize::from(to.y)][usize::from(to.x)]
}

fn generate<C: Capacity>(
    maze: &mut Maze<C>,
    dungeon: Dungeon,
    seed: u64,
    scratch: &mut Scratch<C>,
) -> Result<Vec<Room>, GenerateError> {
    // What the array holds at first must not matter.
    let mut rooms = [Room::new(Cell::new(1, 1), 2, 2); 255];
    maze.generate_dungeon_with(dungeon, SeedRng::new(seed), &mut rooms, scratch)
        .map(<[Room]>::to_vec)
}

fn judge(maze: &Maze, rooms: &[Room], sides: (u8, u8)) {
    let grid = grid_of(maze);
    assert!(grid.distances((0, 0)).iter().flatten().all(Option::is_some), "{maze:?}");
    let mut loops_in_rooms = 0;
    for (index, room) in rooms.iter().enumerate() {
        assert!(
            [room.width(), room.height()].iter().all(|side| (sides.0..=sides.1).contains(side))
        );
        assert!(room.cells().eq(maze.cells().filter(|&cell| room.contains(cell))));
        let Cell { x, y } = room.top_left();
        assert_eq!(room.center(), Cell::new(x + room.width() / 2, y + room.height() / 2));
        let mut doors = 0;
        for (cell, side) in room.cells().flat_map(|cell| Direction::ALL.map(|side| (cell, side))) {
            let next = cell.neighbor(side);
            assert!(maze.is_open(cell, side) || !room.contains(next));
            doors += usize::from(maze.is_open(cell, side) && !room.contains(next));
            let touches =
                |other: &Room| other.contains(next) || other.contains(next.neighbor(side.left()));
            assert!(!rooms[..index].iter().any(touches));
        }
        assert!(matches!(doors, 1 | 2), "{doors} doors");
        loops_in_rooms += usize::from(room.width() - 1) * usize::from(room.height() - 1);
    }
    assert_eq!(grid.loops_around((0, 0)), loops_in_rooms);
}

#[test]
fn every_size_holds_as_many_rooms_as_it_says_and_is_connected() {
    let (Workshop { mut maze, mut scratch }, rng) = (Workshop::default(), &mut SeedRng::new(0));
    let small = (1..=20).flat_map(|width| (1..=20).map(move |height| (width, height)));
    for (seed, (width, height)) in (0..).zip(small.skip(1).chain([(100, 100), (100, 3), (4, 100)]))
    {
        let least = 2 + below(rng, 3) as u8;
        let sides = (least, least + [0, 3, 200][below(rng, 3)]);
        let dungeon = |rooms| Dungeon::new(width, height, rooms).with_room_sides(sides.0..=sides.1);
        let max = match generate(&mut maze, dungeon(255), seed, &mut scratch) {
            Err(GenerateError::TooManyRooms { max }) => max,
            _ => 255,
        };
        assert_eq!(max > 0, width.min(height) > least);
        for count in [max, below(rng, usize::from(max.min(30)) + 1) as u8] {
            let rooms = generate(&mut maze, dungeon(count), seed, &mut scratch).unwrap();
            assert_eq!(rooms.len(), count.into());
            judge(&maze, &rooms, sides);
        }
    }
}

#[test]
fn an_impossible_dungeon_is_an_error_that_changes_nothing() {
    let Workshop { mut maze, mut scratch } = Workshop::default();
    let dungeon = Dungeon::new(8, 5, 4);
    for (dungeon, error) in [
        (Dungeon::new(8, 5, 7), GenerateError::TooManyRooms { max: 6 }),
        (dungeon.with_room_sides(255..=255), GenerateError::TooManyRooms { max: 0 }),
        (Dungeon::new(20, 20, 8), GenerateError::BufferTooSmall { needed: 8 }),
        (dungeon.with_room_sides(1..=3), GenerateError::RoomSides),
        (dungeon.with_room_sides(std::ops::RangeInclusive::new(3, 2)), GenerateError::RoomSides),
        (Dungeon::new(1, 1, 0), GenerateError::TooFewCorridors),
        (Dungeon::new(101, 9, 1), GenerateError::Size(mazegen::SizeError::Width)),
    ] {
        let mut array = [Room::EMPTY; 7];
        let result = maze.generate_dungeon_with(dungeon, SeedRng::new(0), &mut array, &mut scratch);
        assert_eq!(result, Err(error));
        assert_eq!((&maze, array), (&Maze::new(), [Room::EMPTY; 7]));
    }
}

#[test]
fn a_generator_that_is_stuck_still_gives_a_sound_dungeon() {
    let Workshop { mut maze, mut scratch } = Workshop::default();
    for word in [0, 0x8000_0000, u32::MAX] {
        let (rng, mut rooms) = (mazegen::FnRng::new(|| word), [Room::EMPTY; 9]);
        maze.generate_dungeon_with(Dungeon::new(31, 15, 9), rng, &mut rooms, &mut scratch).unwrap();
        judge(&maze, &rooms, (2, 5));
    }
}

#[test]
fn a_chokepoint_is_a_passage_whose_wall_parts_the_two_cells() {
    let (mut work, mut scratch, mut found) = (CellSet::new(), Scratch::new(), 0);
    for seed in 0..500 {
        let rng = &mut SeedRng::new(seed);
        let (width, height) = (1 + below(rng, 18), 1 + below(rng, 7));
        let maze = random_walls(width as u8, height as u8, 55 + below(rng, 30), rng);
        let [from, to] = [(); 2].map(|()| cell((below(rng, width), below(rng, height))));
        let Ok(path) = maze.solve(from, to, &mut scratch) else {
            assert!(maze.chokepoints(from, to, &mut work, &mut scratch).is_err());
            continue;
        };
        let parts_them = |&(cell, side): &(Cell, Direction)| {
            let mut shut = maze.clone();
            shut.close_wall(cell, side).unwrap();
            distance(&shut, from, to).is_none()
        };
        let expected: Vec<_> = path.clone().cells().zip(path).filter(parts_them).collect();
        found += expected.len();
        let chokepoints = maze.chokepoints(from, to, &mut work, &mut scratch).unwrap();
        assert_eq!(chokepoints.collect::<Vec<_>>(), expected, "{seed}");
    }
    assert!(found > 300, "{found}");
}

#[test]
fn any_two_rooms_get_a_lock_that_must_be_opened_and_can_be() {
    let Workshop { mut maze, mut scratch } = Workshop::default();
    for seed in 0..500 {
        let dungeon = Dungeon::new(31, 15, 6);
        let rooms = generate(&mut maze, dungeon, seed, &mut scratch).unwrap();
        maze.fill_dead_ends([0, 60, 100][seed as usize % 3], SeedRng::new(seed), |_| false);
        let first = seed as usize % 6;
        let [start, goal] =
            [first, (first + 1 + seed as usize % 5) % 6].map(|room| rooms[room].center());
        let before = maze.clone();

        let lock = maze.add_lock(start, goal, &mut CellSet::new(), &mut scratch).unwrap();
        assert_eq!(distance(&maze, start, goal), None);
        assert!(distance(&maze, start, lock.key).is_some() && lock.key != start);
        assert!(maze.cells().all(|cell| maze.is_corridor(cell) == before.is_corridor(cell)));
        let way: Vec<Cell> = maze.solve(start, lock.cell, &mut scratch).unwrap().cells().collect();
        let mut off_the_way = [0; 31 * 15];
        maze.write_distances(way, &mut off_the_way, &mut scratch).unwrap();
        let farthest = off_the_way.into_iter().filter(|&steps| steps != u16::MAX).max();
        assert_eq!(Some(off_the_way[lock.key.index(31)]), farthest);
        maze.open_wall(lock.cell, lock.side).unwrap();
        assert_eq!(maze, before);
    }
}

#[test]
fn a_lock_needs_a_chokepoint_and_avoids_a_dead_ends_only_opening() {
    let (mut maze, mut work, mut scratch) = (Maze::new(), CellSet::new(), Scratch::new());
    let mut lock_in = |width, height| {
        maze.reset_open(width, height).unwrap();
        let lock = maze.add_lock(Cell::new(0, 0), Cell::new(width - 1, 0), &mut work, &mut scratch);
        lock.map(|lock| (lock.cell.x, lock.side, lock.key.x))
    };
    assert_eq!(lock_in(5, 2), Err(SolveError::NoChokepoint));
    assert_eq!(lock_in(5, 1), Ok((2, Direction::East, 2)));
    assert_eq!(lock_in(4, 1), Ok((1, Direction::East, 1)));
    assert_eq!(lock_in(3, 1), Err(SolveError::NoChokepoint));
}

#[test]
fn a_level_is_the_same_at_every_capacity() {
    fn level<C: Capacity>(seed: u64) -> String {
        let (mut maze, mut scratch) = (Maze::<C>::empty(), Scratch::empty());
        let rooms = generate(&mut maze, Dungeon::new(16, 8, 4), seed, &mut scratch).unwrap();
        maze.fill_dead_ends(50, SeedRng::new(seed), |_| false);
        let lock = maze.add_lock(
            rooms[0].center(),
            rooms[3].center(),
            &mut CellSet::empty(),
            &mut scratch,
        );
        format!("{maze}{rooms:?}{:?}", lock.unwrap())
    }
    (0..100).for_each(|seed| assert_eq!(level::<capacity!(16, 8)>(seed), level::<Full>(seed)));
}

#[test]
fn filling_all_dead_ends_equals_filling_one_at_a_time() {
    let Workshop { mut maze, mut scratch } = Workshop::default();
    for seed in 0..100 {
        let rng = &mut SeedRng::new(seed);
        maze.generate(Settings::new(12, 9), seed, &mut scratch).unwrap();
        maze.open_dead_ends(seed as u8 % 40, &mut *rng);
        let spared = [Cell::new(0, 0), cell((1 + below(rng, 11), below(rng, 9)))];
        let mut expected = maze.clone();
        while let Some(cell) = expected
            .cells()
            .find(|&cell| expected.exits(cell).count() == 1 && !spared.contains(&cell))
        {
            expected.close_wall(cell, expected.exits(cell).next().unwrap()).unwrap();
        }
        maze.fill_dead_ends(100, rng, |cell| spared.contains(&cell));
        assert_eq!(maze, expected);
    }
}

#[test]
fn filling_a_share_leaves_the_rest_connected_and_never_closes_the_last_cells() {
    let Workshop { mut maze, mut scratch } = Workshop::default();
    for percent in (0..=90).step_by(5).chain([255]) {
        maze.generate(Settings::new(30, 20), percent.into(), &mut scratch).unwrap();
        let dead_ends =
            |maze: &Maze| maze.cells().filter(|&cell| maze.exits(cell).count() == 1).count();
        let before = dead_ends(&maze);
        maze.fill_dead_ends(percent, SeedRng::new(1), |_| false);
        let filled = (before as f64 * f64::from(percent) / 100.0).round() as usize;
        assert_eq!(dead_ends(&maze), before.saturating_sub(filled).max(2));
        let corridors: Vec<Cell> = maze.cells().filter(|&cell| maze.is_corridor(cell)).collect();
        let reached = grid_of(&maze).distances((corridors[0].x.into(), corridors[0].y.into()));
        assert_eq!(reached.iter().flatten().flatten().count(), corridors.len());
    }
}

#[test]
fn with_no_side_branch_the_key_lies_at_the_door() {
    let Workshop { mut maze, mut scratch } = Workshop::default();
    maze.reset_open(6, 1).unwrap();
    let (start, goal) = (Cell::new(5, 0), Cell::new(0, 0));
    let lock = maze.add_lock(start, goal, &mut CellSet::new(), &mut scratch).unwrap();
    assert_eq!(
        (lock.cell, lock.side, lock.key),
        (Cell::new(2, 0), Direction::West, Cell::new(2, 0))
    );
}

//! What a chase game uses, against plain searches and plain sets.

use std::collections::{BTreeSet, HashMap, VecDeque};

use mazegen::Direction::{East, North, South, West};
use mazegen::{Capacity, Cell, CellSet, Direction, Full, Kind, Maze, Scratch, SeedRng};
use mazegen::{Settings, SolveError, Tunnels, capacity};

use crate::support::{ALGORITHMS, Workshop, below, grid_of, maze_of, random_walls};

/// Each way out of a cell, worked out from the walls and the lists of tunnels.
fn ways(maze: &Maze, [rows, columns]: &[Vec<u8>; 2], from: Cell) -> Vec<(Direction, Cell)> {
    let way = |side: Direction| {
        let (dx, dy) = side.offset();
        let wrap = |at: u8, by: i8, cells: u8| {
            (i32::from(at) + i32::from(by)).rem_euclid(cells.into()) as u8
        };
        let to = Cell::new(wrap(from.x, dx, maze.width()), wrap(from.y, dy, maze.height()));
        let is_on_line = if dy == 0 { rows.contains(&from.y) } else { columns.contains(&from.x) };
        let is_tunnel = is_on_line
            && !maze.contains(from.neighbor(side))
            && maze.walls(from) != 15
            && maze.walls(to) != 15;
        (is_tunnel || maze.walls(from) & side.bit() == 0).then_some((side, to))
    };
    Direction::ALL.into_iter().filter_map(way).collect()
}

fn compare_searches<C: Capacity>(rounds: usize) {
    let (rng, mut scratch) = (&mut SeedRng::new(1), Scratch::<C>::empty());
    let (mut maze, mut through_tunnels) = (Maze::<C>::empty(), 0);
    for _ in 0..rounds {
        let [width, height] =
            [C::WIDTH, C::HEIGHT].map(|most| 2 + below(rng, usize::from(most) - 1) as u8);
        let plain = random_walls(width, height, [45, 65, 100][below(rng, 3)], rng);
        maze.load(width, height, |cell| plain.walls(cell), drop).unwrap();
        let lines = [height, width].map(|most| {
            (0..below(rng, 4)).map(|_| below(rng, most.into()) as u8).collect::<Vec<_>>()
        });
        let tunnels = lines[0].iter().fold(Tunnels::NONE, |all, &y| all.with_row(y));
        let tunnels = lines[1].iter().fold(tunnels, |all, &x| all.with_column(x));
        let corridors: Vec<Cell> = maze.cells().filter(|&cell| maze.is_corridor(cell)).collect();
        if corridors.is_empty() {
            continue;
        }
        let targets: Vec<Cell> = (0..[1, 3, 200][below(rng, 3)])
            .map(|_| corridors[below(rng, corridors.len())])
            .collect();

        let mut expected: HashMap<Cell, u16> = targets.iter().map(|&cell| (cell, 0)).collect();
        let mut queue = VecDeque::from(targets.clone());
        while let Some(from) = queue.pop_front() {
            for (_, to) in ways(&plain, &lines, from) {
                if !expected.contains_key(&to) {
                    expected.insert(to, expected[&from] + 1);
                    queue.push_back(to);
                }
            }
        }

        let board = maze.clone().with_tunnels(&tunnels);
        if tunnels == Tunnels::NONE {
            let found = maze.distances_to_nearest(targets.clone(), &mut scratch).unwrap();
            for from in maze.cells() {
                assert_eq!(found.distance(from), expected.get(&from).copied());
                assert_eq!(
                    found.next_cell(from),
                    found.next_step(from).map(|to| from.neighbor(to))
                );
            }
        }
        let found = board.distances_to_nearest(targets, &mut scratch).unwrap();
        assert_eq!(expected.get(&found.farthest()), expected.values().max());
        for from in maze.cells() {
            let ways = ways(&plain, &lines, from);
            assert!(
                board
                    .exits(from)
                    .map(|side| (side, board.step(from, side).unwrap()))
                    .eq(ways.clone())
            );
            assert_eq!(found.distance(from), expected.get(&from).copied());
            let Some(path) = found.path_from(from) else {
                assert_eq!((found.chase(from, None), found.flee(from, None)), (None, None));
                continue;
            };
            assert_eq!(found.next_cell(from), path.clone().cells().nth(1));
            let mut at = from;
            for (step, cell) in path.clone().zip(path.cells().skip(1)) {
                let first = self::ways(&plain, &lines, at)
                    .into_iter()
                    .find(|(_, to)| expected[to] < expected[&at]);
                assert_eq!(Some((step, cell)), first);
                through_tunnels += usize::from(cell != at.neighbor(step));
                at = cell;
            }
            assert_eq!(expected[&at], 0);
            for heading in [None, Some(North), Some(East), Some(South), Some(West)] {
                let best = |sign: i32| {
                    let rank = |&&(side, to): &&(Direction, Cell)| {
                        (heading == Some(side.opposite()), sign * i32::from(expected[&to]))
                    };
                    ways.iter().min_by_key(rank).map(|&(side, _)| side)
                };
                assert_eq!(
                    (found.chase(from, heading), found.flee(from, heading)),
                    (best(1), best(-1))
                );
            }
        }
    }
    assert!(through_tunnels > 100, "{through_tunnels}");
}

#[test]
fn searches_and_steering_equal_a_plain_search() {
    compare_searches::<Full>(12);
    compare_searches::<capacity!(15, 9)>(600);
    compare_searches::<capacity!(3, 3)>(1500);
}

#[test]
fn a_search_through_tunnels_has_the_usual_errors() {
    let (maze, mut scratch) = (maze_of("d7fd7"), Scratch::new());
    let [left, closed, right, outside] = [1, 2, 3, 5].map(|x| Cell::new(x, 0));
    let board = maze.clone().with_tunnels(&Tunnels::NONE.with_row(0));
    assert_eq!(board.solve(left, right, &mut scratch).unwrap().to_string(), "WWW");
    assert_eq!(board.solve(closed, right, &mut scratch).unwrap_err(), SolveError::Closed(closed));
    assert_eq!(board.solve(left, outside, &mut scratch).unwrap_err(), SolveError::Outside(outside));
    assert_eq!(maze.solve(left, right, &mut scratch).unwrap_err(), SolveError::Unreachable);
    let error = maze.distances_to_nearest([], &mut scratch).unwrap_err();
    assert_eq!((error, error.to_string().contains("no target")), (SolveError::NoTarget, true));
}

#[test]
fn the_nearest_corridor_is_the_first_of_the_nearest() {
    let rng = &mut SeedRng::new(2);
    for _ in 0..2000 {
        let maze =
            random_walls(1 + below(rng, 9) as u8, 1 + below(rng, 9) as u8, below(rng, 12), rng);
        let [x, y] = [(); 2].map(|()| {
            [below(rng, 14) as i32 - 3, i32::MIN, i32::MAX][below(rng, 12).saturating_sub(9)]
        });
        let steps = |cell: &Cell| {
            u64::from(x.abs_diff(cell.x.into())) + u64::from(y.abs_diff(cell.y.into()))
        };
        assert_eq!(
            maze.nearest_corridor(x, y),
            maze.cells().filter(|&cell| maze.is_corridor(cell)).min_by_key(steps)
        );
    }
    assert_eq!(Maze::new().nearest_corridor(0, 0), None);
}

#[test]
fn directions_turn_and_cells_have_exits() {
    assert_eq!(Direction::ALL.map(Direction::left), [West, North, East, South]);
    assert_eq!(Direction::ALL.map(Direction::right), [East, South, West, North]);
    assert_eq!(Direction::ALL.map(Direction::offset), [(0, -1), (1, 0), (0, 1), (-1, 0)]);
    assert!(maze_of("913 c46").exits(Cell::new(1, 0)).eq([East, South, West]));
}

#[test]
fn an_open_grid_has_only_its_border() {
    let mut maze = Maze::new();
    for (width, height) in [(100, 100), (1, 1), (1, 3), (4, 1), (5, 2), (7, 3), (8, 8)] {
        maze.reset_open(width, height).unwrap();
        assert_eq!(maze, random_walls(width, height, 100, &mut SeedRng::new(0)));
    }
    assert!(maze.reset_open(0, 1).is_err() && maze.width() == 8);
}

#[test]
fn a_cell_set_equals_a_plain_set_within_its_capacity() {
    let (mut set, mut plain) = (CellSet::<capacity!(5, 3)>::empty(), BTreeSet::new());
    let rng = &mut SeedRng::new(3);
    assert_eq!((size_of_val(&set), size_of_val(&CellSet::default())), (2, 1250));
    for _ in 0..2000 {
        let (x, y) = (below(rng, 7) as u8, below(rng, 5) as u8);
        let (cell, before) = (Cell::new(x, y), set.clone());
        let (changed, expected) = match below(rng, 3) {
            0 => (set.insert(cell), x < 5 && y < 3 && plain.insert((y, x))),
            _ => (set.remove(cell), plain.remove(&(y, x))),
        };
        assert_eq!(
            (changed, set != before, set.contains(cell)),
            (expected, expected, plain.contains(&(y, x)))
        );
        assert_eq!((set.len(), set.is_empty()), (plain.len(), plain.is_empty()));
        assert!(set.iter().eq(plain.iter().map(|&(y, x)| Cell::new(x, y))));
    }
    set.extend([Cell::new(1, 1)]);
    assert!(!set.is_empty() && format!("{set:?}").contains("x: 1, y: 1"));
    set.clear();
    assert!(set.is_empty());
}

#[test]
fn a_share_of_the_dead_ends_is_opened_all_over_the_maze() {
    let mut shop = Workshop::default();
    for (seed, &algorithm) in (0..100).zip(ALGORITHMS.iter().cycle()) {
        let percent = [0, 10, 50, 90, 100, 255][seed as usize % 6];
        let settings = Settings::new(60, 50).with_pattern(mazegen::Pattern::FORTY_TWO);
        shop.generate(settings, algorithm, SeedRng::new(seed)).unwrap();
        let before = grid_of(&shop.maze);
        shop.maze.open_dead_ends(percent, SeedRng::new(seed));
        let after = grid_of(&shop.maze);

        let share = f64::from(percent.min(100)) / 100.0;
        for (rows, tolerance) in [(50, 1.5), (25, 45.0)] {
            let [had, has] = [&before, &after].map(|grid| {
                grid.all().filter(|&at| at.1 < rows && grid.is_real_dead_end(at)).count() as f64
            });
            assert!((had * share - (had - has)).abs() <= tolerance, "{percent}%: {had} to {has}");
        }
        assert!(!after.all().any(|at| after.is_hall(at)));
        assert_eq!(after.distances((0, 0)).iter().flatten().flatten().count(), 60 * 50 - 18);
        match percent {
            0 => assert_eq!(after, before),
            100.. => assert!(!after.all().any(|at| after.is_real_dead_end(at))),
            _ => assert_eq!(
                shop.maze.analyze(Cell::new(0, 0), &mut shop.scratch).kind(),
                Kind::PacMan
            ),
        }
    }
}

#[test]
fn the_dead_ends_opened_are_the_rounded_share_or_one_more() {
    let mut shop = Workshop::default();
    let mut surpluses = std::collections::BTreeSet::new();
    for (seed, &algorithm) in (0..2020).zip(ALGORITHMS.iter().cycle()) {
        let percent = seed as usize % 101;
        let settings = Settings::new(2 + seed as u8 % 11, 2 + seed as u8 % 7);
        shop.generate(settings, algorithm, SeedRng::new(seed)).unwrap();
        let count = |maze: &Maze| {
            let grid = grid_of(maze);
            grid.all().filter(|&at| grid.is_real_dead_end(at)).count()
        };
        let before = count(&shop.maze);
        shop.maze.open_dead_ends(percent as u8, SeedRng::new(seed));
        let opened = (before - count(&shop.maze)) as f64;
        surpluses.insert((opened - (before as f64 * percent as f64 / 100.0).round()) as i32);
    }
    assert_eq!(surpluses, [0, 1].into());
}

//! Routes with costs, tables of distances and stepped searches, against slow and plain oracles.

use std::collections::HashMap;

use mazegen::{Cell, Direction, Maze, Route, Router, Scratch, SeedRng, SolveError};
use mazegen::{Full, Search, Tunnels};

use crate::support::{below, random_walls};

struct Case {
    maze: Maze,
    tunnels: Tunnels,
    from: Cell,
    targets: Vec<Cell>,
}

/// Any walls, and tunnels in every other case.
fn cases(count: u64) -> impl Iterator<Item = (u64, Case)> {
    (0..count).filter_map(|seed| {
        let rng = &mut SeedRng::new(seed);
        let [width, height] = [(); 2].map(|()| 1 + below(rng, 9) as u8);
        let maze = random_walls(width, height, 50 + below(rng, 51), rng);
        let [row, column] = [height, width].map(|side| below(rng, side.into()) as u8);
        let tunnels =
            [Tunnels::NONE, Tunnels::NONE.with_row(row).with_column(column)][seed as usize % 2];
        let corridors: Vec<Cell> = maze.cells().filter(|&cell| maze.is_corridor(cell)).collect();
        let mut pick = || corridors.get(below(rng, corridors.len().max(1))).copied();
        let from = pick()?;
        let targets = (0..=seed % 3).map(|_| pick()).collect::<Option<_>>()?;
        Some((seed, Case { maze, tunnels, from, targets }))
    })
}

type Cost<'a> = &'a dyn Fn(Cell, Direction, Direction) -> Option<u16>;

/// Tries every step from every known state, until nothing gets cheaper.
fn least_cost(
    board: &Maze<Full, Tunnels>,
    start: (Cell, Direction),
    targets: &[Cell],
    cost: Cost,
) -> Option<u32> {
    let mut best = HashMap::from([(start, 0)]);
    loop {
        let before = best.clone();
        for (&(cell, heading), &so_far) in &before {
            for step in Direction::ALL {
                if let (Some(next), Some(more)) =
                    (board.step(cell, step), cost(cell, heading, step))
                {
                    let known = best.entry((next, step)).or_insert(u32::MAX);
                    *known = (*known).min(so_far + u32::from(more));
                }
            }
        }
        if best == before {
            return best
                .iter()
                .filter(|((cell, _), _)| targets.contains(cell))
                .map(|(_, &cost)| cost)
                .min();
        }
    }
}

/// Walks the route, and returns what that really cost.
fn walk(
    route: Route<Full, Tunnels>,
    board: &Maze<Full, Tunnels>,
    start: (Cell, Direction),
    targets: &[Cell],
    cost: Cost,
) -> u32 {
    let (mut cells, mut heading, mut total) = (vec![start.0], start.1, 0);
    let steps = route.clone().collect::<Vec<_>>();
    let mut buffer = vec![Direction::North; steps.len()];
    assert_eq!(route.copy_to(&mut buffer), Some(&steps[..]));
    assert_eq!(buffer.get_mut(1..).and_then(|short| route.copy_to(short)), None);
    for step in steps {
        let cell = *cells.last().unwrap();
        total += u32::from(cost(cell, heading, step).expect("a forbidden step"));
        cells.push(board.step(cell, step).expect("a wall"));
        heading = step;
    }
    assert!(targets.contains(cells.last().unwrap()));
    assert_eq!(route.cost(), total);
    assert!(route.cells().eq(cells));
    total
}

#[test]
fn a_route_is_allowed_and_no_other_is_cheaper() {
    // The sizes that `Router` says are always enough.
    let mut router = Router::<81, { 2 * 81 }>::new();
    let mut turning_router = Router::<81, { 16 * 81 }>::new();
    let (mut found, mut refused) = (0, 0);
    for (seed, Case { maze, tunnels, from, targets }) in cases(600) {
        let rng = &mut SeedRng::new(!seed);
        let costs = [0, 1, 2, 3, 7, 700, 2047, 2048, 2050, u16::MAX].map(Some);
        let costs = [&costs[..], &[None]].concat();
        let table: Vec<_> = (0..81 * 16).map(|_| costs[below(rng, costs.len())]).collect();
        let turning = |cell: Cell, heading: Direction, step: Direction| {
            table[16 * cell.index(9) + 4 * heading as usize + step as usize]
        };
        let plain = |cell, _, step| turning(cell, Direction::North, step);
        let (board, heading) =
            (&maze.clone().with_tunnels(&tunnels), Direction::ALL[below(rng, 4)]);
        for (has_turns, cost) in [(true, &turning as Cost), (false, &plain)] {
            let goals = targets.iter().copied();
            let route = if has_turns {
                board.cheapest_route_with_turns(from, heading, goals, cost, &mut turning_router)
            } else {
                board.cheapest_route(
                    from,
                    goals,
                    |cell, step| cost(cell, heading, step),
                    &mut router,
                )
            };
            let start = (from, heading);
            let expected = least_cost(board, start, &targets, cost).ok_or(SolveError::Unreachable);
            assert_eq!(
                route.map(|route| walk(route, board, start, &targets, cost)),
                expected,
                "{seed}"
            );
            *(if expected.is_ok() { &mut found } else { &mut refused }) += 1;
        }
    }
    assert!(found > 600 && refused > 50, "{found} {refused}");
}

#[test]
fn a_router_that_is_too_small_says_so() {
    let (mut maze, corner, cost) = (Maze::new(), Cell::new(0, 0), |_, _| Some(1));
    maze.reset_open(9, 9).unwrap();
    let far = [Cell::new(8, 8)];
    let error = maze.cheapest_route(corner, far, cost, &mut Router::<80, 99>::new()).err();
    assert_eq!(error, Some(SolveError::BufferTooSmall { needed: 81 }));
    let router = &mut Router::<81, 4>::new();
    assert_eq!(maze.cheapest_route(corner, far, cost, router).err(), Some(SolveError::QueueFull));
    assert_eq!(maze.cheapest_route(corner, [], cost, router).err(), Some(SolveError::NoTarget));
    let outside = Cell::new(9, 0);
    for (from, to) in [(corner, outside), (outside, corner)] {
        assert_eq!(
            maze.cheapest_route(from, [to], cost, router).err(),
            Some(SolveError::Outside(outside))
        );
    }
    assert_eq!(maze.cheapest_route(corner, [corner], cost, router).unwrap().count(), 0);
}

#[test]
fn with_equal_costs_no_cell_is_queued_twice() {
    let mut maze = Maze::new();
    maze.reset_open(30, 30).unwrap();
    // The cells that are equally far from a corner lie on one diagonal.
    let router = &mut Router::<900, 31>::new();
    for cost in [1, 2047] {
        let route =
            maze.cheapest_route(Cell::new(0, 0), [Cell::new(29, 29)], |_, _| Some(cost), router);
        assert_eq!(route.map(|route| route.cost()), Ok(58 * u32::from(cost)));
    }
}

#[test]
fn the_advised_queue_crosses_the_largest_grid() {
    let (mut maze, from, to) = (Maze::new(), Cell::new(0, 0), [Cell::new(50, 50)]);
    maze.reset_open(100, 100).unwrap();
    let mud = |cell: Cell| 1 + below(&mut SeedRng::new(cell.index(100) as u64), 8) as u16;
    let router = &mut Router::<10_000, { 4 * 200 }>::new();
    assert!(maze.cheapest_route(from, to, |cell, _| Some(mud(cell)), router).is_ok());
    maze.generate_arcade_with(mazegen::Arcade::new(100, 100), SeedRng::new(1), &mut Scratch::new())
        .unwrap();
    let cost = |cell, heading, step| Some(mud(cell) + if step == heading { 0 } else { 3 });
    let router = &mut Router::<10_000, { 16 * 200 }>::new();
    assert!(maze.cheapest_route_with_turns(from, Direction::East, to, cost, router).is_ok());
}

fn plain_distances(maze: &Maze, board: &Maze<Full, Tunnels>, targets: &[Cell]) -> Vec<u16> {
    let mut table = vec![u16::MAX; maze.cells().count()];
    let mut level = targets.to_vec();
    for distance in 0..table.len() as u16 {
        level.retain(|cell| {
            let entry = &mut table[cell.index(maze.width())];
            (*entry == u16::MAX).then(|| *entry = distance).is_some()
        });
        let around =
            |&cell| Direction::ALL.into_iter().filter_map(move |side| board.step(cell, side));
        level = level.iter().flat_map(around).collect();
    }
    table
}

#[test]
fn the_table_has_every_distance() {
    let mut scratch = Scratch::new();
    // So many targets overflow the queue.
    let maze = random_walls(100, 100, 90, &mut SeedRng::new(0));
    let targets: Vec<Cell> =
        maze.cells().step_by(37).filter(|&cell| maze.is_corridor(cell)).collect();
    let large = Case { from: targets[0], maze, tunnels: Tunnels::NONE.with_row(3), targets };
    for (seed, Case { maze, tunnels, targets, .. }) in cases(500).chain([(500, large)]) {
        let board = &maze.clone().with_tunnels(&tunnels);
        let mut expected = plain_distances(&maze, board, &targets);
        let needed = expected.len() as u16;
        expected.push(7); // What lies beyond the maze's cells is left alone.
        let mut table = vec![7; expected.len()];
        let short = maze.write_distances(targets.clone(), &mut table[2..], &mut scratch);
        assert_eq!(short, Err(SolveError::BufferTooSmall { needed }));
        board.write_distances(targets, &mut table, &mut scratch).unwrap();
        assert_eq!(table, expected, "{seed}");
    }
}

#[test]
fn a_stepped_search_through_tunnels_tells_each_cells_depth() {
    let mut scratch = Scratch::new();
    for (seed, Case { maze, tunnels, from, .. }) in cases(500) {
        let board = &maze.clone().with_tunnels(&tunnels);
        let mut search = Search::new(board, from, &mut scratch).unwrap();
        let mut table = vec![u16::MAX; maze.cells().count()];
        let mut next = Some(from);
        while let Some(cell) = next {
            let depth = search.depth();
            assert_eq!(std::mem::replace(&mut table[cell.index(maze.width())], depth), u16::MAX);
            let path = search.distances(board, &scratch).path_from(cell).unwrap();
            assert_eq!((path.len(), path.cells().last()), (depth.into(), Some(from)));
            next = search.step(board, &mut scratch);
            assert!(search.depth() == depth || next.is_some() && search.depth() == depth + 1);
        }
        assert_eq!(table, plain_distances(&maze, board, &[from]), "{seed}");

        let mut finished = Search::new(board, from, &mut scratch).unwrap();
        finished.finish(board, &mut scratch);
        assert_eq!(Some(finished.depth()), table.into_iter().filter(|&to| to != u16::MAX).max());
    }
}

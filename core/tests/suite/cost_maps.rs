//! Cost maps, against a slow and plain reference.

use std::collections::{HashMap, HashSet};

use mazegen::{Capacity, Cell, CostMap, Direction, Full, Maze, Scratch, SeedRng, SolveError};
use mazegen::{Router, Tunnels, capacity};

use crate::support::{below, random_walls};

type Cost<'a> = &'a dyn Fn(Cell) -> Option<u16>;

/// Tries every step from every cell that got cheaper, until none does.
fn least_costs(board: &Maze<Full, Tunnels>, targets: &[Cell], cost: Cost) -> HashMap<Cell, u32> {
    let mut best: HashMap<Cell, u32> = targets.iter().map(|&target| (target, 0)).collect();
    let mut changed = targets.to_vec();
    while !changed.is_empty() {
        for cell in std::mem::take(&mut changed) {
            let Some(more) = cost(cell) else { continue };
            for next in Direction::ALL.into_iter().filter_map(|side| board.step(cell, side)) {
                let total = best[&cell] + u32::from(more);
                if best.get(&next).is_none_or(|&known| total < known) {
                    best.insert(next, total);
                    changed.push(next);
                }
            }
        }
    }
    best
}

/// Returns how many cells have a cost.
fn judge<C: Capacity>(
    original: &Maze,
    tunnels: Tunnels,
    targets: &[Cell],
    limit: u16,
    cost: Cost,
    scratch: &mut Scratch<C>,
) -> usize {
    let mut maze = Maze::<C>::empty().with_tunnels(&tunnels);
    maze.load(original.width(), original.height(), |cell| original.walls(cell), drop).unwrap();
    let mut table = vec![7; maze.cells().count() + 1];
    let mut map = CostMap::new(&mut table[..]);
    let mut asked = HashSet::new();
    let ask_once = |cell| {
        assert!(asked.insert(cell));
        cost(cell)
    };
    map.fill(&maze, targets.iter().copied(), limit, ask_once, scratch).unwrap();

    let board = &original.clone().with_tunnels(&tunnels);
    let mut expected = least_costs(board, targets, cost);
    let of_targets = targets.iter().filter_map(|&target| cost(target));
    let dearest = of_targets.filter(|&cost| cost <= limit).max().unwrap_or(0);
    expected.retain(|_, total| *total <= limit.min(65_534 - dearest).into());
    let around = (0..=maze.height()).flat_map(|y| (0..=maze.width()).map(move |x| Cell::new(x, y)));
    for cell in around {
        let least = expected.get(&cell).copied();
        assert_eq!(map.cost(&maze, cell).map(u32::from), least, "{cell}");
        let through = |next| Some(expected.get(&next)? + u32::from(cost(next)?));
        let mut around = Direction::ALL.into_iter().filter_map(|side| board.step(cell, side));
        let best = around.find(|&next| least.is_some() && through(next) == least);
        assert_eq!(map.next_cell(&maze, cell), best, "{cell}");
    }
    assert_eq!(table.last(), Some(&7));
    expected.len()
}

#[test]
fn every_cost_is_the_least_and_every_step_is_the_best() {
    let (mut scratch, mut small) = (Scratch::<Full>::empty(), Scratch::<capacity!(15, 9)>::empty());
    let mut with_cost = 0;
    for seed in 0..900 {
        let rng = &mut SeedRng::new(seed);
        let (width, height) = (1 + below(rng, 15), 1 + below(rng, 9));
        let maze = random_walls(width as u8, height as u8, 50 + below(rng, 51), rng);
        let some =
            Tunnels::NONE.with_row(below(rng, height) as u8).with_column(below(rng, width) as u8);
        let tunnels = [Tunnels::NONE, some][below(rng, 2)];
        let corridors: Vec<Cell> = maze.cells().filter(|&cell| maze.is_corridor(cell)).collect();
        if corridors.is_empty() {
            continue;
        }
        let targets: Vec<Cell> =
            (0..=seed % 4).map(|_| corridors[below(rng, corridors.len())]).collect();
        // The queue treats costs of 32 and more differently.
        let costs = [1, 2, 8, 31, 32, 33, 30, 63, 64, 700, 30_000, 65_534, 65_535];
        let costs = &costs[..=below(rng, costs.len())];
        let table: Vec<Option<u16>> = (0..width * height)
            .map(|_| Some(costs[below(rng, costs.len())]).filter(|_| below(rng, 12) > 0))
            .collect();
        let most = |cell| if targets.contains(&cell) { 32_767 } else { u16::MAX };
        let cost = |cell: Cell| Some(table[cell.index(width as u8)]?.min(most(cell)));
        let limit = [u16::MAX, u16::MAX, below(rng, 100) as u16][below(rng, 3)];
        with_cost += judge(&maze, tunnels, &targets, limit, &cost, &mut scratch);
        judge(&maze, tunnels, &targets, limit, &cost, &mut small);
    }
    assert!(with_cost > 10_000, "{with_cost}");
}

#[test]
fn the_largest_maze_takes_any_number_of_targets() {
    let (rng, scratch) = (&mut SeedRng::new(0), &mut Scratch::new());
    let maze = random_walls(100, 100, 95, rng);
    let corridors = maze.cells().filter(|&cell| maze.is_corridor(cell));
    for (spacing, most) in [(9_999, 8), (9_999, 300), (23, 40)] {
        let targets: Vec<Cell> = corridors.clone().step_by(spacing).collect();
        let table: Vec<u16> = (0..10_000).map(|_| 1 + below(rng, most) as u16).collect();
        let cost = |cell: Cell| Some(table[cell.index(100)]);
        assert!(
            judge(&maze, Tunnels::NONE.with_row(99), &targets, u16::MAX, &cost, scratch) > 9_900
        );
    }
}

#[test]
fn after_an_error_no_cell_has_a_cost() {
    let (mut maze, mut scratch, corner) = (Maze::new(), Scratch::new(), Cell::new(0, 0));
    let mut map = CostMap::new([0; 6]);
    assert_eq!(map.cost(&maze, corner), None);
    for (width, targets, error) in [
        (4, &[corner][..], SolveError::BufferTooSmall { needed: 8 }),
        (3, &[], SolveError::NoTarget),
        (3, &[corner, Cell::new(3, 0)], SolveError::Outside(Cell::new(3, 0))),
    ] {
        maze.reset_open(3, 2).unwrap();
        map.fill(&maze, [corner], 9, |_| Some(1), &mut scratch).unwrap();
        maze.reset_open(width, 2).unwrap();
        let result = map.fill(&maze, targets.iter().copied(), 9, |_| Some(1), &mut scratch);
        assert_eq!(result, Err(error));
        assert!(
            maze.cells()
                .all(|cell| map.cost(&maze, cell).is_none() && map.next_step(&maze, cell).is_none())
        );
    }
}

#[test]
fn an_old_map_never_leads_through_a_new_wall_or_away_from_the_target() {
    let (mut maze, mut map) = (Maze::new(), CostMap::new([0; 3]));
    maze.reset_open(3, 1).unwrap();
    map.fill(&maze, [Cell::new(0, 0)], 9, |_| Some(1), &mut Scratch::new()).unwrap();
    maze.close_wall(Cell::new(1, 0), Direction::West).unwrap();
    assert_eq!(map.next_step(&maze, Cell::new(1, 0)), None);
}

#[test]
fn a_map_and_a_route_give_one_cost_and_a_monster_past_the_limit_sleeps() {
    let (mut maze, mut map) = (Maze::new(), CostMap::new([0; 3]));
    let [monster, _, hero] = [0, 1, 2].map(|x| Cell::new(x, 0));
    maze.reset_open(3, 1).unwrap();
    for (costs, limit, expected) in [
        ([Some(12), Some(1), Some(4)], 99, Some(5)),
        ([None, Some(1), Some(4)], 5, Some(5)),
        ([Some(1), Some(1), Some(500)], 2, None),
        ([Some(1), Some(1), None], 99, None),
    ] {
        let cost = |cell: Cell| costs[usize::from(cell.x)];
        map.fill(&maze, [hero], limit, cost, &mut Scratch::new()).unwrap();
        assert_eq!((map.cost(&maze, monster), map.cost(&maze, hero)), (expected, Some(0)));
        assert_eq!(map.next_step(&maze, monster), expected.and(Some(Direction::East)));
        let router = &mut Router::<3, 6>::new();
        let route = maze.cheapest_route(monster, [hero], |at, to| cost(at.neighbor(to)), router);
        assert_eq!(
            route.ok().map(|route| route.cost() as u16).filter(|&cost| cost <= limit),
            expected
        );
    }
}

#[test]
fn a_cost_that_the_table_cannot_hold_is_an_error() {
    let (mut maze, mut map) = (Maze::new(), CostMap::new([0; 2]));
    let [other, target] = [0, 1].map(|x| Cell::new(x, 0));
    maze.reset_open(2, 1).unwrap();
    for (costs, faulty) in [([0, 1], other), ([1, 0], target), ([1, 32_768], target)] {
        let cost = |cell: Cell| Some(costs[usize::from(cell.x)]);
        let result = map.fill(&maze, [target], u16::MAX, cost, &mut Scratch::new());
        assert_eq!((result, map.cost(&maze, other)), (Err(SolveError::Cost(faulty)), None));
    }
}

//! Times the cheapest route and the cost map beside the `pathfinding` crate's Dijkstra:
//! `cargo run --release --manifest-path core/bench/Cargo.toml --bin routes`.
//!
//! Each round has new walls and new costs of 1 to 8 for entering a cell. Both crates read the same
//! maze, and must agree on the costs. A route goes from corner to corner, and a map spreads from a
//! corner to every cell.

use std::hint::black_box;
use std::time::Instant;

use mazegen::rand_core::Rng;
use mazegen::{Cell, CostMap, Direction, Kind, Maze, Router, Scratch, SeedRng, Settings};
use pathfinding::prelude::{dijkstra, dijkstra_all};

const ROUNDS: usize = 301;
const SIDE: u8 = 100;
const CELLS: usize = SIDE as usize * SIDE as usize;
const FROM: Cell = Cell::new(0, 0);
const TO: Cell = Cell::new(SIDE - 1, SIDE - 1);

fn our_route(maze: &Maze, costs: &[u8], router: &mut Router<CELLS, 800>) -> u32 {
    let cost = |cell: Cell, step: Direction| Some(costs[cell.neighbor(step).index(SIDE)].into());
    let route = maze.cheapest_route(FROM, [TO], cost, router).unwrap();
    black_box(route.clone().count());
    route.cost()
}

fn our_map(maze: &Maze, costs: &[u8], map: &mut CostMap<[u16; CELLS]>, scratch: &mut Scratch) {
    let cost = |cell: Cell| Some(costs[cell.index(SIDE)].into());
    map.fill(maze, [FROM], u16::MAX, cost, scratch).unwrap();
}

/// A node is one integer, which hashes faster than a `Cell`.
fn node(cell: Cell) -> u16 {
    u16::from_le_bytes([cell.x, cell.y])
}

fn successors(maze: &Maze, costs: &[u8], from: u16) -> impl Iterator<Item = (u16, u32)> {
    let [x, y] = from.to_le_bytes();
    let cell = Cell::new(x, y);
    let neighbors = maze.exits(cell).map(move |step| cell.neighbor(step));
    neighbors.map(|next| (node(next), u32::from(costs[next.index(SIDE)])))
}

fn timed<T>(samples: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = black_box(work());
    samples.push(start.elapsed().as_secs_f64() * 1e6);
    result
}

fn main() {
    let (mut maze, mut scratch, mut router) = (Maze::new(), Scratch::new(), Router::new());
    let mut map = CostMap::new([0; CELLS]);
    let mut rng = SeedRng::new(0);
    println!("{:21}{:>14}{:>18}{:>10}", "100x100", "mazegen, µs", "pathfinding, µs", "speed-up");
    for (name, kind) in
        [("perfect maze", Some(Kind::Perfect)), ("board", Some(Kind::PacMan)), ("open grid", None)]
    {
        let mut routes = [Vec::new(), Vec::new()];
        let mut maps = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            maze.reset_open(SIDE, SIDE).unwrap();
            if let Some(kind) = kind {
                let settings = Settings::new(SIDE, SIDE).with_kind(kind);
                maze.generate(settings, rng.next_u64(), &mut scratch).unwrap();
            }
            let costs: Vec<u8> = (0..CELLS).map(|_| 1 + (rng.next_u32() % 8) as u8).collect();
            let next = |&from: &u16| successors(&maze, &costs, from);

            let ours = timed(&mut routes[0], || our_route(&maze, &costs, &mut router));
            let theirs =
                timed(&mut routes[1], || dijkstra(&node(FROM), next, |&at| at == node(TO)));
            assert_eq!(ours, theirs.unwrap().1);

            timed(&mut maps[0], || our_map(&maze, &costs, &mut map, &mut scratch));
            let theirs = timed(&mut maps[1], || dijkstra_all(&node(FROM), next));
            for cell in maze.cells().filter(|&cell| cell != FROM) {
                // Their way leads out, and ours back, so it enters the other end.
                let [own, target] = [cell, FROM].map(|end| u32::from(costs[end.index(SIDE)]));
                let back = theirs[&node(cell)].1 - own + target;
                assert_eq!(map.cost(&maze, cell).map(u32::from), Some(back));
            }
        }
        for (job, samples) in [("route", routes), ("map", maps)] {
            let [ours, theirs] = samples
                .map(|mut samples| *samples.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1);
            println!("{job:7}{name:14}{ours:14.0}{theirs:18.0}{:10.2}", theirs / ours);
        }
    }
}

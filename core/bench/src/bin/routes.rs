//! Times the cheapest route beside the `pathfinding` crate's Dijkstra:
//! `cargo run --release --manifest-path core/bench/Cargo.toml --bin routes`.
//!
//! Each round has new walls and new costs of 1 to 8 for entering a cell. Both read the same maze,
//! go from corner to corner, and must agree on the cost.

use std::hint::black_box;
use std::time::Instant;

use mazegen::rand_core::Rng;
use mazegen::{Cell, Direction, Kind, Maze, Router, Scratch, SeedRng, Settings};
use pathfinding::prelude::dijkstra;

const ROUNDS: usize = 301;
const SIDE: u8 = 100;
const CELLS: usize = SIDE as usize * SIDE as usize;
const FROM: Cell = Cell::new(0, 0);
const TO: Cell = Cell::new(SIDE - 1, SIDE - 1);

fn ours(maze: &Maze, costs: &[u8], router: &mut Router<CELLS, 800>) -> u32 {
    let cost = |cell: Cell, step: Direction| Some(costs[cell.neighbor(step).index(SIDE)].into());
    let route = maze.cheapest_route(FROM, [TO], cost, router).unwrap();
    black_box(route.clone().count());
    route.cost()
}

/// A node is one integer, which hashes faster than a `Cell`.
fn theirs(maze: &Maze, costs: &[u8]) -> u32 {
    let node = |cell: Cell| u16::from_le_bytes([cell.x, cell.y]);
    let successors = |from: &u16| {
        let [x, y] = from.to_le_bytes();
        let cell = Cell::new(x, y);
        let neighbors = maze.exits(cell).map(move |step| cell.neighbor(step));
        neighbors.map(|next| (node(next), u32::from(costs[next.index(SIDE)])))
    };
    black_box(dijkstra(&node(FROM), successors, |&at| at == node(TO))).unwrap().1
}

fn timed(samples: &mut Vec<f64>, work: impl FnOnce() -> u32) -> u32 {
    let start = Instant::now();
    let cost = work();
    samples.push(start.elapsed().as_secs_f64() * 1e6);
    cost
}

fn main() {
    let (mut maze, mut scratch, mut router) = (Maze::new(), Scratch::new(), Router::new());
    let mut rng = SeedRng::new(0);
    println!("{:14}{:>14}{:>18}{:>10}", "100x100", "mazegen, µs", "pathfinding, µs", "speed-up");
    for (name, kind) in
        [("perfect maze", Some(Kind::Perfect)), ("board", Some(Kind::PacMan)), ("open grid", None)]
    {
        let mut samples = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            maze.reset_open(SIDE, SIDE).unwrap();
            if let Some(kind) = kind {
                let settings = Settings::new(SIDE, SIDE).with_kind(kind);
                maze.generate(settings, rng.next_u64(), &mut scratch).unwrap();
            }
            let costs: Vec<u8> = (0..CELLS).map(|_| 1 + (rng.next_u32() % 8) as u8).collect();
            let cost = timed(&mut samples[0], || ours(&maze, &costs, &mut router));
            assert_eq!(cost, timed(&mut samples[1], || theirs(&maze, &costs)));
        }
        let [ours, theirs] = samples
            .map(|mut samples| *samples.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1);
        println!("{name:14}{ours:14.0}{theirs:18.0}{:10.2}", theirs / ours);
    }
}

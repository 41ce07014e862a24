//! Times this crate beside `Mazeir` and `amaze`:
//! `cargo run --release --manifest-path core/bench/Cargo.toml`.
//!
//! The cases take turns, so a noisy moment hits them all, and no seed is used twice, because a
//! repeated maze trains the branch predictor. `Mazeir` draws from the same xorshift128 as we do;
//! `amaze` accepts only a seed.

use std::hint::black_box;
use std::time::Instant;

use amaze::generators::{
    HuntAndKill4, Kruskal4, MazeGenerator2D, Prim4, RecursiveBacktracker4, Wilson4,
};
use amaze::preamble::{BfsSolver, GridCoord2D, MazeSolver};
use mazegen::rand_core::Rng;
use mazegen::{Algorithm, Backtracker, HuntAndKill, Kruskal, Prim, Wilson};
use mazegen::{Cell, Kind, Maze, Scratch, SeedRng, Settings};
use mazeir::algorithm::DepthFirst;
use mazeir::map::Orthogonal;

const ROUNDS: usize = 301;
/// Small mazes are timed in batches of about this many cells, far above the clock's resolution.
const CELLS_PER_SAMPLE: usize = 10_000;

/// Memory that a caller would keep between mazes. Clearing it is part of every timing.
struct Bench {
    width: u8,
    height: u8,
    maze: Maze,
    scratch: Scratch,
    kruskal: Vec<u16>,
    bfs: FlatBfs,
}

type Case = (&'static str, fn(&mut Bench, u64));

const CASES: [Case; 15] = [
    ("mazegen carve", |b, seed| b.carve(Backtracker, Kind::Perfect, seed)),
    ("Mazeir carve", |b, seed| drop(black_box(b.mazeir(seed)))),
    ("amaze carve", |b, seed| drop(black_box(b.amaze(seed)))),
    ("mazegen carve and solve", |b, seed| b.carve_and_solve(Kind::Perfect, seed)),
    ("Mazeir carve and solve", Bench::mazeir_and_solve),
    ("amaze carve and solve", Bench::amaze_and_solve),
    ("mazegen board and solve", |b, seed| b.carve_and_solve(Kind::PacMan, seed)),
    ("mazegen hunt-and-kill", |b, seed| b.carve(HuntAndKill, Kind::Perfect, seed)),
    ("amaze hunt-and-kill", Bench::amaze_with::<HuntAndKill4>),
    ("mazegen Wilson", |b, seed| b.carve(Wilson, Kind::Perfect, seed)),
    ("amaze Wilson", Bench::amaze_with::<Wilson4>),
    ("mazegen Kruskal", Bench::kruskal),
    ("amaze Kruskal", Bench::amaze_with::<Kruskal4>),
    ("mazegen Prim", |b, seed| b.carve(Prim, Kind::Perfect, seed)),
    ("amaze Prim", Bench::amaze_with::<Prim4>),
];

impl Bench {
    fn carve(&mut self, algorithm: impl Algorithm, kind: Kind, seed: u64) {
        let settings = Settings::new(self.width, self.height).with_kind(kind);
        self.maze
            .generate_with(settings, algorithm, SeedRng::new(seed), &mut self.scratch)
            .unwrap();
        black_box(&self.maze);
    }

    fn kruskal(&mut self, seed: u64) {
        let mut buffer = std::mem::take(&mut self.kruskal);
        self.carve(Kruskal::new(&mut buffer), Kind::Perfect, seed);
        self.kruskal = buffer;
    }

    fn carve_and_solve(&mut self, kind: Kind, seed: u64) {
        self.carve(Backtracker, kind, seed);
        let exit = Cell::new(self.width - 1, self.height - 1);
        let path = self.maze.solve(Cell::new(0, 0), exit, &mut self.scratch).unwrap();
        black_box(path.map(|step| step as usize).sum::<usize>());
    }

    fn mazeir(&self, seed: u64) -> Orthogonal {
        let mut state = [0; 16];
        SeedRng::new(seed).fill_bytes(&mut state);
        let mut maze = Orthogonal::new(self.width.into(), self.height.into());
        maze.depth_first_with_seed(state);
        maze
    }

    fn mazeir_and_solve(&mut self, seed: u64) {
        let maze = self.mazeir(seed);
        black_box(self.bfs.solve(&maze, self.width.into(), self.height.into()));
    }

    fn amaze(&self, seed: u64) -> amaze::preamble::Wall4Grid {
        RecursiveBacktracker4::new_from_seed(seed).generate(self.width.into(), self.height.into())
    }

    fn amaze_with<G: MazeGenerator2D>(&mut self, seed: u64) {
        black_box(G::new_from_seed(seed).generate(self.width.into(), self.height.into()));
    }

    fn amaze_and_solve(&mut self, seed: u64) {
        let exit = GridCoord2D::new(usize::from(self.width) - 1, usize::from(self.height) - 1);
        let path = BfsSolver.solve(&self.amaze(seed), GridCoord2D::default(), exit).unwrap();
        black_box(path.cells().iter().map(|cell| cell.x).sum::<usize>());
    }
}

/// A solver for `Mazeir`, which has none: flat arrays, no allocation, no division, and it stops
/// on reaching the entry.
#[derive(Default)]
struct FlatBfs {
    next: Vec<u16>,
    queue: Vec<u16>,
}

impl FlatBfs {
    const UNSEEN: u16 = u16::MAX;
    /// The documented bits of a `Mazeir` cell, set where the wall is gone.
    const UP: u8 = 1;
    const LEFT: u8 = 2;

    fn solve(&mut self, maze: &Orthogonal, width: usize, height: usize) -> usize {
        let (cells, exit) = (width * height, width * height - 1);
        // `get` indexes one flat array.
        let is_open = |index: usize, bit: u8| index < cells && maze.get(index, 0) & bit != 0;
        self.next.clear();
        self.next.resize(cells, Self::UNSEEN);
        self.queue.resize(cells, 0);
        let (next, queue) = (self.next.as_mut_slice(), self.queue.as_mut_slice());
        (next[exit], queue[0]) = (exit as u16, exit as u16);

        let (mut head, mut tail) = (0, 1);
        while next[0] == Self::UNSEEN {
            assert!(head < tail, "the entry is cut off");
            let at = usize::from(queue[head]);
            head += 1;
            let mut visit = |is_open: bool, other: usize| {
                if is_open && next[other] == Self::UNSEEN {
                    (next[other], queue[tail]) = (at as u16, other as u16);
                    tail += 1;
                }
            };
            visit(is_open(at, Self::UP), at.wrapping_sub(width));
            visit(is_open(at + 1, Self::LEFT), at + 1);
            visit(is_open(at + width, Self::UP), at + width);
            visit(is_open(at, Self::LEFT), at.wrapping_sub(1));
        }
        std::iter::successors(Some(0), |&at| (at != exit).then(|| next[at].into())).sum()
    }
}

/// The median microseconds per maze of each case.
fn medians(width: u8, height: u8, seed: &mut u64) -> [f64; CASES.len()] {
    let kruskal = vec![0; Kruskal::buffer_len(width, height)];
    let (maze, scratch, bfs) = Default::default();
    let mut bench = Bench { width, height, maze, scratch, kruskal, bfs };
    let batch = CELLS_PER_SAMPLE / (usize::from(width) * usize::from(height));
    let mut samples = CASES.map(|_| Vec::with_capacity(ROUNDS));
    for _ in 0..ROUNDS {
        for ((_, run), samples) in CASES.iter().zip(&mut samples) {
            let start = Instant::now();
            for _ in 0..batch {
                *seed += 1;
                run(black_box(&mut bench), *seed);
            }
            samples.push(start.elapsed().as_secs_f64() * 1e6 / batch as f64);
        }
    }
    samples.map(|mut samples| *samples.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1)
}

fn main() {
    let mut seed = 0;
    let mut times = [0.0; CASES.len()];
    for (width, height) in [(10, 10), (20, 15), (32, 32), (100, 100)] {
        times = medians(width, height, &mut seed);
        println!(
            "{:26}{:>10}{:>10}{:>16}",
            format!("{width}x{height}"),
            "µs",
            "ns/cell",
            "x our carve"
        );
        for ((name, _), time) in CASES.iter().zip(times) {
            let per_cell = time * 1e3 / (f64::from(width) * f64::from(height));
            println!("  {name:24}{time:10.2}{per_cell:10.1}{:16.2}", time / times[0]);
        }
    }
    let [carve, mazeir, amaze, solve, mazeir_solve, amaze_solve, _board, pairs @ ..] = times;
    let speed_ups = pairs.as_chunks().0.iter().map(|[ours, theirs]| theirs / ours);
    println!("least speed-up: {:.2}", speed_ups.fold(amaze / carve, f64::min));
    println!("carve speed-up: {:.2}", mazeir.min(amaze) / carve);
    println!("carve and solve speed-up: {:.2}", mazeir_solve.min(amaze_solve) / solve);
}

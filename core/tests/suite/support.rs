//! What the tests share.

use mazegen::rand_core::Rng;
use mazegen::{Cell, GenerateError, Kind, Maze, Pattern, Scratch, SeedRng, Settings};
use proptest::test_runner::{Config as ProptestConfig, RngSeed};

pub(crate) use crate::algorithm_list::{ALGORITHMS, with_algorithm};
use crate::oracle::{Claim, Grid, Xy, is_in_forty_two};

pub const KINDS: [Kind; 2] = [Kind::Perfect, Kind::PacMan];

/// Never cleared between mazes, so every test also shows that leftovers do no harm.
#[derive(Default)]
pub struct Workshop {
    pub maze: Maze,
    pub scratch: Scratch,
}

impl Workshop {
    pub fn generate(
        &mut self,
        settings: Settings,
        algorithm: &str,
        rng: impl Rng,
    ) -> Result<(), GenerateError> {
        with_algorithm!(algorithm, |algorithm| self.maze.generate_with(
            settings,
            algorithm,
            rng,
            &mut self.scratch
        ))
    }

    /// Solves between two random corridors, and asks the oracle.
    pub fn judge(
        &mut self,
        kind: Kind,
        is_pattern: &dyn Fn(Xy) -> bool,
        rng: &mut SeedRng,
    ) -> Result<(), u8> {
        let grid = grid_of(&self.maze);
        let corridors: Vec<Xy> = grid.all().filter(|&at| !is_pattern(at)).collect();
        let [entry, exit] = [(); 2].map(|()| corridors[below(rng, corridors.len())]);
        let path = self.maze.solve(cell(entry), cell(exit), &mut self.scratch);
        let path = &path.map_or_else(|error| error.to_string(), |path| path.to_string());
        grid.judge(&Claim { is_board: kind == Kind::PacMan, is_pattern, entry, exit, path })
    }

    /// Judges every possible kind at this size, with the "42" wherever it fits. Returns how many.
    pub fn judge_size(&mut self, width: u8, height: u8, algorithm: &str, seed: u64) -> usize {
        let mut judged = 0;
        for kind in KINDS {
            let mut settings = Settings::new(width, height).with_kind(kind);
            if Pattern::FORTY_TWO.fits(width, height) {
                settings = settings.with_pattern(Pattern::FORTY_TWO);
            }
            let context = format!("{algorithm} {width}x{height} {kind:?} seed {seed}");
            let size = (width.into(), height.into());
            let result = self.generate(settings, algorithm, SeedRng::new(seed));
            if kind == Kind::PacMan && u32::from(width - 1) * u32::from(height - 1) < 2 {
                assert_eq!(result, Err(GenerateError::TooSmallForBoard), "{context}");
            } else {
                assert_eq!(result, Ok(()), "{context}");
                let verdict =
                    self.judge(kind, &|at| is_in_forty_two(size, at), &mut SeedRng::new(!seed));
                assert_eq!(verdict, Ok(()), "{context}");
                judged += 1;
            }
        }
        judged
    }
}

/// The same cases on every run, and no file of failures left behind.
pub fn seeded_cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(42);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn below(rng: &mut SeedRng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

pub fn cell((x, y): Xy) -> Cell {
    Cell::new(x as u8, y as u8)
}

pub fn grid_of(maze: &Maze<impl mazegen::Capacity>) -> Grid {
    let row = |y| (0..maze.width()).map(|x| maze.walls(Cell::new(x, y))).collect();
    Grid { rows: (0..maze.height()).map(row).collect() }
}

/// A maze from rows of hex digits, which must be free of faults.
pub fn maze_of(text: &str) -> Maze {
    let grid = Grid::parse(text);
    let size = cell(grid.size());
    let mut maze = Maze::new();
    let walls = |cell: Cell| grid.rows[usize::from(cell.y)][usize::from(cell.x)];
    maze.load(size.x, size.y, walls, |fault| panic!("{fault:?}")).unwrap();
    maze
}

/// A maze that follows no rule: each inner wall is open with this chance.
pub fn random_walls(width: u8, height: u8, percent_open: usize, rng: &mut SeedRng) -> Maze {
    let mut maze = Maze::new();
    maze.reset(width, height).unwrap();
    for cell in maze.cells() {
        for side in [mazegen::Direction::East, mazegen::Direction::South] {
            if maze.contains(cell.neighbor(side)) && below(rng, 100) < percent_open {
                maze.open_wall(cell, side).unwrap();
            }
        }
    }
    maze
}

//! Writes `vectors.txt`. It is `no_std`, because the emulated chips run this same file.

use core::fmt::{Error, Result, Write};

use mazegen::Algorithm;
use mazegen::{Cell, Kind, Maze, Pattern, PatternCanvas, Scratch, SeedRng, Settings, Tile};

use crate::algorithm_list::{ALGORITHMS, with_algorithm};
use crate::plain_text::{Digest, put};

struct Vectors<'a, W> {
    out: W,
    maze: &'a mut Maze,
    scratch: &'a mut Scratch,
}

pub fn write(out: impl Write, maze: &mut Maze, scratch: &mut Scratch) -> Result {
    let mut vectors = Vectors { out, maze, scratch };
    for kind in [Kind::Perfect, Kind::PacMan] {
        for (width, height, seed) in
            [(3, 2, 1), (9, 7, 0), (20, 15, 42), (32, 32, u64::MAX), (100, 100, 1 << 40 | 7)]
        {
            let mut settings = Settings::new(width, height).with_kind(kind);
            if (9..=20).contains(&width) {
                settings = settings.with_pattern(Pattern::FORTY_TWO);
            }
            vectors.each_algorithm(settings, width <= 32, seed)?;
        }
    }
    vectors.drawn_pattern()?;
    vectors.loaded_maze()
}

impl<W: Write> Vectors<'_, W> {
    #[inline(never)] // The buffer must not stay on a 16 KiB chip's stack for the other cases.
    fn each_algorithm(&mut self, settings: Settings, fits_buffer: bool, seed: u64) -> Result {
        // Later algorithms have their vectors in later files.
        for &name in ALGORITHMS.iter().take(5) {
            with_algorithm!(
                name,
                32,
                {
                    if !fits_buffer {
                        continue;
                    }
                },
                |algorithm| { self.generated(name, algorithm, settings, seed)? }
            );
        }
        Ok(())
    }

    fn generated(
        &mut self,
        name: &str,
        algorithm: impl Algorithm,
        settings: Settings,
        seed: u64,
    ) -> Result {
        self.maze
            .generate_with(settings, algorithm, SeedRng::new(seed), self.scratch)
            .map_err(|_| Error)?;
        put!(&mut self.out, name, " seed ", seed, ": ")?;
        self.describe()
    }

    /// A ring, whose hole gets closed, and a stroke from the border.
    fn drawn_pattern(&mut self) -> Result {
        let mut buffer = [0; Pattern::buffer_len(30, 20)];
        let mut canvas = PatternCanvas::new(30, 20, &mut buffer).ok_or(Error)?;
        for i in 0..6 {
            for (x, y) in [(3 + i, 3), (3 + i, 8), (3, 3 + i), (8, 3 + i), (20 + i, i)] {
                canvas.set_closed(Cell::new(x, y), true);
            }
        }
        canvas.close_cut_off(self.scratch).map_err(|_| Error)?;
        self.each_algorithm(
            Settings::new(30, 20).with_kind(Kind::PacMan).with_pattern(canvas.pattern()),
            true,
            3,
        )
    }

    fn loaded_maze(&mut self) -> Result {
        let mut faults = 0_usize;
        let walls = |cell: Cell| if cell.x % 7 == 3 && !cell.y.is_multiple_of(5) { 2 } else { 0 };
        self.maze.load(100, 100, walls, |_| faults += 1).map_err(|_| Error)?;
        put!(&mut self.out, "loaded with ", faults, " faults: ")?;
        self.describe()
    }

    /// A line of figures and a digest of the grid, path and tiles; for a small maze, all of it too.
    fn describe(&mut self) -> Result {
        let Self { out, maze, scratch } = self;
        let (entry, exit) = (Cell::new(0, 0), Cell::new(maze.width() - 1, maze.height() - 1));
        let analysis = maze.analyze(entry, scratch);
        let kind = if analysis.kind() == Kind::Perfect { " Perfect, " } else { " PacMan, " };
        put!(out, maze.width(), "x", maze.height(), kind)?;
        put!(out, analysis.closed_cells().count(), " closed, ", analysis.loops(), " loops, ")?;
        put!(out, analysis.real_dead_ends().count(), " dead ends, ")?;
        put!(out, analysis.violations().count(), " violations, ")?;
        let distances = maze.distances_to(entry, scratch).map_err(|_| Error)?;
        let farthest = distances.farthest();
        put!(out, "farthest ", farthest, " at ", distances.distance(farthest).ok_or(Error)?, ", ")?;

        let path = maze.solve(entry, exit, scratch).map_err(|_| Error)?;
        let mut digest = Digest::new();
        put!(&mut digest, **maze, path)?;
        for x in 0..maze.tile_width() {
            digest.write_str(match maze.tile(x, x) {
                Tile::Floor => "Floor",
                Tile::Wall => "Wall",
                Tile::Closed => "Closed",
            })?;
        }
        put!(out, "path ", path.len(), ", digest ", digest, "\n")?;
        if maze.width() == 9 { put!(out, **maze, path, "\n") } else { Ok(()) }
    }
}

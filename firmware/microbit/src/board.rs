//! The measured work.

use core::hint::black_box;

use mazegen::{Algorithm, Capacity, Cell, Kind, Maze, Pattern, Scratch, SeedRng, Settings};

/// A maze and a scratch of a capacity, in statics. Each use must be evaluated once at most.
#[macro_export]
macro_rules! storage {
    ($capacity:ty) => {{
        static mut MAZE: mazegen::Maze<$capacity> = mazegen::Maze::empty();
        static mut SCRATCH: mazegen::Scratch<$capacity> = mazegen::Scratch::empty();
        let (maze, scratch) = (&raw mut MAZE, &raw mut SCRATCH);
        // SAFETY: nothing else can name the statics, and this runs once.
        unsafe { (&mut *maze, &mut *scratch) }
    }};
}

/// Generates a Pac-Man board, solves it from corner to corner and reads the whole path.
///
/// The size and the seed are hidden from the optimiser, as they would be in a game.
#[inline(always)]
pub fn generate_and_solve<C: Capacity>(
    (maze, scratch): (&mut Maze<C>, &mut Scratch<C>),
    algorithm: impl Algorithm,
    size: (u8, u8),
    pattern: Option<Pattern>,
) -> Option<()> {
    let (width, height) = black_box(size);
    let settings = Settings::new(width, height).with_kind(Kind::PacMan);
    let settings = pattern.map_or(settings, |pattern| settings.with_pattern(pattern));
    maze.generate_with(settings, algorithm, SeedRng::new(black_box(42)), scratch).ok()?;
    solve(maze, scratch)
}

#[inline(always)]
pub fn solve<C: Capacity>(maze: &Maze<C>, scratch: &mut Scratch<C>) -> Option<()> {
    let exit = Cell::new(maze.width() - 1, maze.height() - 1);
    let path = maze.solve(Cell::new(0, 0), exit, scratch).ok()?;
    (path.cells().last() == Some(exit)).then_some(())
}

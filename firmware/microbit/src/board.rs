//! The measured work.

use core::hint::black_box;

use mazegen::{Algorithm, Cell, Kind, Maze, Pattern, Scratch, SeedRng, Settings};

static mut MAZE: Maze = Maze::new();
static mut SCRATCH: Scratch = Scratch::new();

/// Generates a square Pac-Man board, solves it from corner to corner and reads the whole path.
///
/// The size and the seed are hidden from the optimiser, as they would be in a game.
#[inline(always)]
pub fn generate_and_solve(
    algorithm: impl Algorithm,
    side: u8,
    pattern: Option<Pattern>,
) -> Option<()> {
    let (maze, scratch) = (&raw mut MAZE, &raw mut SCRATCH);
    // SAFETY: these programs have one thread and no interrupts, and this function is not re-entered.
    let (maze, scratch) = unsafe { (&mut *maze, &mut *scratch) };
    let side = black_box(side);
    let settings = Settings::new(side, side).with_kind(Kind::PacMan);
    let settings = pattern.map_or(settings, |pattern| settings.with_pattern(pattern));
    maze.generate_with(settings, algorithm, SeedRng::new(black_box(42)), scratch).ok()?;

    let exit = Cell::new(side - 1, side - 1);
    let path = maze.solve(Cell::new(0, 0), exit, scratch).ok()?;
    (path.cells().last() == Some(exit)).then_some(())
}

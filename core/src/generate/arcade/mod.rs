//! Boards like the arcade's: walls in small pieces, and corridors one cell wide.

mod generator;
mod house;
mod posts;

pub use generator::ArcadeGenerator;
pub use house::House;

use crate::analysis::Kind;
use crate::generate::{GenerateError, Settings};
use crate::grid::{Capacity, Cell};
use crate::pattern::{Pattern, Placed};
use crate::storage::{Scratch, SizeError};

/// The fewest cells across and down.
pub(super) const MIN_SIDE: u8 = 9;

/// Which arcade board to generate.
///
/// It keeps every rule of a [Pac-Man board](Kind::PacMan), and has no open 2x2 block outside the
/// house and its door. The exception is that such a block may remain beside a pattern.
///
/// ```
/// use mazegen::{Arcade, Maze, Scratch, SeedRng};
///
/// const BOARD: Arcade = Arcade::new(13, 11);
///
/// let mut maze = Maze::new();
/// let mut scratch = Scratch::new();
/// maze.generate_arcade_with(BOARD, SeedRng::new(42), &mut scratch)?;
/// let house = BOARD.house().ok_or("no house")?;
/// assert!(house.contains(maze.center()) && maze.is_corridor(house.player_start()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Arcade<'p> {
    settings: Settings<'p>,
    is_mirrored: bool,
    has_house: bool,
}

impl<'p> Arcade<'p> {
    /// A board of at least 9x9 cells: mirrored, with a house and no pattern.
    pub const fn new(width: u8, height: u8) -> Self {
        Self {
            settings: Settings::new(width, height).with_kind(Kind::PacMan),
            is_mirrored: true,
            has_house: true,
        }
    }

    /// Whether the right half is the mirror image of the left.
    pub const fn with_mirror(self, is_mirrored: bool) -> Self {
        Self { is_mirrored, ..self }
    }

    /// Whether there is a [`House`].
    pub const fn with_house(self, has_house: bool) -> Self {
        Self { has_house, ..self }
    }

    /// Builds around the pattern's closed cells. They must keep off the house and the cells around
    /// it, and on a mirrored board they must be mirrored too.
    pub const fn with_pattern(self, pattern: Pattern<'p>) -> Self {
        Self { settings: self.settings.with_pattern(pattern), ..self }
    }

    /// Like [`Settings::with_entry`].
    pub const fn with_entry(self, entry: Cell) -> Self {
        Self { settings: self.settings.with_entry(entry), ..self }
    }

    /// Like [`Settings::with_exit`].
    pub const fn with_exit(self, exit: Cell) -> Self {
        Self { settings: self.settings.with_exit(exit), ..self }
    }

    /// Where the house is. That does not depend on the seed. `None` if there is none, or the board
    /// is too small.
    #[inline(always)]
    pub const fn house(&self) -> Option<House> {
        if self.has_house && self.is_large_enough() {
            Some(House::in_board(self.settings.width, self.settings.height))
        } else {
            None
        }
    }

    /// Tells whether generating would succeed, without doing it.
    ///
    /// # Errors
    /// Any [`GenerateError`] that generating would give.
    pub fn check(&self, scratch: &mut Scratch<impl Capacity>) -> Result<(), GenerateError> {
        self.count_loops(scratch).map(drop)
    }

    /// The loops that the board has before any wall is built.
    fn count_loops<C: Capacity>(&self, scratch: &mut Scratch<C>) -> Result<u16, GenerateError> {
        let Settings { width, height, .. } = self.settings;
        SizeError::check::<C>(width, height)?;
        if !self.is_large_enough() {
            return Err(GenerateError::TooSmallForArcade);
        }
        let loops = self.settings.survey(scratch)?.loops;
        match self.settings.placed_pattern() {
            Some(pattern) => self.check_pattern(&pattern).map(|()| loops),
            None => Ok(loops),
        }
    }

    #[inline(never)]
    fn check_pattern(&self, pattern: &Placed<'_>) -> Result<(), GenerateError> {
        let house = self.house();
        let right = self.settings.width - 1;
        let mut result = Ok(());
        pattern.for_each_closed(|cell| {
            if house.is_some_and(|house| house.is_near(cell)) {
                result = result.and(Err(GenerateError::PatternOnHouse(cell)));
            } else if self.is_mirrored && !pattern.covers(Cell::new(right - cell.x, cell.y)) {
                result = result.and(Err(GenerateError::PatternNotMirrored(cell)));
            }
        });
        result
    }

    const fn is_large_enough(&self) -> bool {
        self.settings.width >= MIN_SIDE && self.settings.height >= MIN_SIDE
    }
}

//! What to generate, and whether it is possible.

use crate::analysis::{Kind, MIN_LOOPS};
use crate::generate::GenerateError;
use crate::grid::{self, Capacity, Cell};
use crate::pattern::{FreeCells, Pattern, Placed};
use crate::storage::{CellBits, Scratch, SizeError};

/// What to generate: a size and, if you like, a kind and a pattern.
///
/// ```
/// use mazegen::{Kind, Pattern, Settings};
///
/// const BOARD: Settings =
///     Settings::new(20, 15).with_kind(Kind::PacMan).with_pattern(Pattern::FORTY_TWO);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Settings<'p> {
    pub(crate) width: u8,
    pub(crate) height: u8,
    pub(crate) kind: Kind,
    pattern: Option<Pattern<'p>>,
    entry: Option<Cell>,
    exit: Option<Cell>,
}

/// How many corridors and loops the grid has if every wall is open, except those of the pattern.
pub(crate) struct Survey {
    pub corridors: u16,
    pub loops: u16,
}

impl<'p> Settings<'p> {
    /// A perfect maze with no pattern.
    pub const fn new(width: u8, height: u8) -> Self {
        Self { width, height, kind: Kind::Perfect, pattern: None, entry: None, exit: None }
    }

    /// Asks for this kind of maze.
    pub const fn with_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// Carves around the pattern's closed cells.
    pub const fn with_pattern(self, pattern: Pattern<'p>) -> Self {
        Self { pattern: Some(pattern), ..self }
    }

    /// Makes generating fail unless `entry` will be a corridor. It does not affect the walls, so
    /// you can also choose it after generating.
    pub const fn with_entry(self, entry: Cell) -> Self {
        Self { entry: Some(entry), ..self }
    }

    /// Like [`with_entry`](Self::with_entry), for the exit. It must differ from the entry.
    pub const fn with_exit(self, exit: Cell) -> Self {
        Self { exit: Some(exit), ..self }
    }

    /// Tells whether generating would succeed, without doing it.
    ///
    /// # Errors
    /// Any [`GenerateError`] that generating would give, except `BufferTooSmall`.
    pub fn check(&self, scratch: &mut Scratch<impl Capacity>) -> Result<(), GenerateError> {
        self.survey(scratch).map(drop)
    }

    /// Checks the settings. It is inlined, so that with constant settings the compiler can drop the
    /// checks and the pattern code that they do not need.
    #[inline(always)]
    pub(crate) fn survey<C: Capacity>(
        &self,
        scratch: &mut Scratch<C>,
    ) -> Result<Survey, GenerateError> {
        SizeError::check::<C>(self.width, self.height)?;
        if let Some(entry) = self.entry {
            require(self.contains(entry), GenerateError::EntryOutside(entry))?;
        }
        if let Some(exit) = self.exit {
            require(self.contains(exit), GenerateError::ExitOutside(exit))?;
            require(self.entry != Some(exit), GenerateError::EntryIsExit(exit))?;
        }
        let has_room = self.kind == Kind::Perfect || self.loops_without_walls() >= MIN_LOOPS;
        require(has_room, GenerateError::TooSmallForBoard)?;
        if let Some(pattern) = self.pattern {
            require(pattern.fits(self.width, self.height), GenerateError::PatternTooLarge)?;
        }
        match self.placed_pattern() {
            Some(pattern) => self.survey_around(&pattern, scratch),
            None if self.cell_count() < 2 => Err(GenerateError::TooFewCorridors),
            None => Ok(Survey { corridors: self.cell_count(), loops: self.loops_without_walls() }),
        }
    }

    fn survey_around<C: Capacity>(
        &self,
        pattern: &Placed<'_>,
        scratch: &mut Scratch<C>,
    ) -> Result<Survey, GenerateError> {
        let regions =
            FreeCells::new(pattern, self.width, self.height, scratch).regions(self.height);
        let corridors = regions.cells;
        require(corridors >= 2, GenerateError::TooFewCorridors)?;

        let is_board = self.kind == Kind::PacMan;
        if is_board {
            for corner in grid::corners(self.width, self.height) {
                require(!pattern.covers(corner), GenerateError::CornerClosed(corner))?;
            }
            let center = grid::center(self.width, self.height);
            require(!pattern.covers(center), GenerateError::CenterClosed(center))?;
        }
        if let Some(cell) = regions.cut_off {
            return Err(GenerateError::CutOff(cell));
        }
        // Loops are passages - corridors + 1.
        let loops = (regions.neighbor_pairs + 1).saturating_sub(corridors);
        require(!is_board || loops >= MIN_LOOPS, GenerateError::NoRoomForLoops)?;
        if let Some(entry) = self.entry {
            require(!pattern.covers(entry), GenerateError::EntryOnPattern(entry))?;
        }
        if let Some(exit) = self.exit {
            require(!pattern.covers(exit), GenerateError::ExitOnPattern(exit))?;
        }
        Ok(Survey { corridors, loops })
    }

    #[inline(always)]
    pub(crate) fn placed_pattern(&self) -> Option<Placed<'p>> {
        Some(self.pattern?.place(self.width, self.height))
    }

    /// Makes `set` the set of all corridors.
    #[inline(always)]
    pub(crate) fn fill_with_corridors<C: Capacity>(&self, set: &mut CellBits<'_, C>) {
        set.fill(self.width, self.height);
        if let Some(pattern) = self.placed_pattern() {
            pattern.remove_from(set);
        }
    }

    pub(crate) fn cell_count(&self) -> u16 {
        u16::from(self.width) * u16::from(self.height)
    }

    fn contains(&self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    fn loops_without_walls(&self) -> u16 {
        u16::from(self.width - 1) * u16::from(self.height - 1)
    }
}

fn require(condition: bool, error: GenerateError) -> Result<(), GenerateError> {
    if condition { Ok(()) } else { Err(error) }
}

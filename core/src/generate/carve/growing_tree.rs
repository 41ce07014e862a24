//! Carving from a list of cells that can still branch.

use core::{fmt, mem};

use rand_core::Rng;

use super::{Algorithm, Carver, Checked, Start, take_start};
use crate::generate::{Dice, Event, GenerateError, Settings};
use crate::grid::{Capacity, Cell, Sides, Spot};
use crate::storage::{Border, Maze, Scratch};

/// Carves on from the newest cell, or branches off a random older one. Two percentages set how long
/// the corridors are, and whether they tend to run across or down.
///
/// Besides the [`Scratch`], it needs a buffer with an element for every cell.
///
/// ```
/// use mazegen::{Cell, GrowingTree, Maze, Scratch, SeedRng, Settings};
///
/// let mut maze = Maze::new();
/// let mut buffer = [Cell::new(0, 0); 20 * 15];
/// let long_rows = GrowingTree::from_buffer(&mut buffer).with_newest(90).with_horizontal(85);
/// maze.generate_with(Settings::new(20, 15), long_rows, SeedRng::new(7), &mut Scratch::new())?;
/// # Ok::<(), mazegen::GenerateError>(())
/// ```
pub struct GrowingTree<'b> {
    buffer: &'b mut [Cell],
    newest_percent: u8,
    horizontal_percent: u8,
}

impl<'b> GrowingTree<'b> {
    /// Uses `buffer` as working memory, and overwrites it. Both percentages start at 50.
    pub const fn from_buffer(buffer: &'b mut [Cell]) -> Self {
        Self { buffer, newest_percent: 50, horizontal_percent: 50 }
    }

    /// How often it goes on from the newest cell. 100 or more gives the long corridors of the
    /// [`Backtracker`](crate::Backtracker). At 90 it branches off after about ten cells, at 50
    /// after two, and at 0 it spreads evenly from the start.
    #[must_use]
    pub const fn with_newest(self, percent: u8) -> Self {
        Self { newest_percent: percent, ..self }
    }

    /// How often it goes east or west when it could also go north or south. Over 50, the corridors
    /// tend to follow the rows, and under 50 the columns.
    #[must_use]
    pub const fn with_horizontal(self, percent: u8) -> Self {
        Self { horizontal_percent: percent, ..self }
    }
}

impl fmt::Debug for GrowingTree<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GrowingTree")
            .field("newest_percent", &self.newest_percent)
            .field("horizontal_percent", &self.horizontal_percent)
            .finish_non_exhaustive()
    }
}

impl Algorithm for GrowingTree<'_> {}

impl<'b> Start for GrowingTree<'b> {
    type Carver<C: Capacity> = Growing<'b>;

    fn start<R: Rng, C: Capacity>(
        self,
        _: Checked,
        settings: &Settings<'_>,
        rng: &mut R,
        scratch: &mut Scratch<C>,
    ) -> Result<Growing<'b>, GenerateError> {
        let Self { buffer, newest_percent, horizontal_percent } = self;
        let needed = settings.cell_count();
        let too_small = GenerateError::BufferTooSmall { needed };
        let cells = buffer.get_mut(..needed.into()).ok_or(too_small)?;
        *cells.first_mut().ok_or(too_small)? =
            take_start(settings, &mut scratch.set_and_rest().0, rng).cell();
        Ok(Growing { cells, active: 1, newest_percent, horizontal_percent, takes_newest: true })
    }
}

#[derive(Debug)]
pub struct Growing<'b> {
    /// The first `active` of these are carved, and may still have an unvisited neighbour. The carver
    /// goes on from the last of them.
    cells: &'b mut [Cell],
    active: usize,
    newest_percent: u8,
    horizontal_percent: u8,
    /// Whether the next wall is opened from the newest cell. It is chosen once for each wall, and
    /// not for each step, so that steps which only drop a finished cell do not change the odds.
    takes_newest: bool,
}

impl<C: Capacity> Carver<C> for Growing<'_> {
    #[inline]
    fn step<R: Rng>(
        &mut self,
        _: &Settings<'_>,
        rng: &mut R,
        maze: &mut Maze<C, impl Border>,
        scratch: &mut Scratch<C>,
    ) -> Option<Event> {
        let (mut unvisited, _) = scratch.set_and_rest();
        let (last, older) = self.cells.get_mut(..self.active)?.split_last_mut()?;
        if !self.takes_newest
            && let Some(drawn) = older.get_mut(rng.below(older.len() as u32 + 1) as usize)
        {
            mem::swap(drawn, last);
        }
        let from = *last;
        let choices = unvisited.around(Spot::of(from));
        if choices.is_empty() {
            self.active -= 1;
            return Some(Event::Visited(from));
        }

        let vertical = choices.without(Sides::EAST_WEST);
        let horizontal = choices.without(vertical);
        let wanted = if rng.chance(self.horizontal_percent) { horizontal } else { vertical };
        let side = rng.pick::<C>(if wanted.is_empty() { choices } else { wanted }).side;
        let next = from.neighbor(side);
        *self.cells.get_mut(self.active)? = next;
        self.active += 1;
        unvisited.remove(Spot::of(next));
        maze.passages.open(Spot::of(from), side);
        self.takes_newest = rng.chance(self.newest_percent);
        Some(Event::Opened(from, side))
    }
}

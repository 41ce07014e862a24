//! Carving by joining sets, in a random order of the walls.

use core::fmt;

use rand_core::Rng;

use super::{Algorithm, Carver, Checked, Start};
use crate::generate::{Dice, Event, GenerateError, Settings};
use crate::grid::{self, Capacity, Cell, Direction, Sides, Spot};
use crate::storage::{Border, Maze, Scratch};

/// Opens the walls in a random order, and skips each that would make a loop. The maze forms
/// everywhere at once.
///
/// Besides the [`Scratch`], it needs a buffer of six bytes a cell.
///
/// ```
/// use mazegen::{Kruskal, Maze, Scratch, SeedRng, Settings};
///
/// let mut maze = Maze::new();
/// let mut scratch = Scratch::new();
/// let mut buffer = [0; Kruskal::buffer_len(20, 15)];
/// let kruskal = Kruskal::new(&mut buffer);
/// maze.generate_with(Settings::new(20, 15), kruskal, SeedRng::new(7), &mut scratch)?;
/// # Ok::<(), mazegen::GenerateError>(())
/// ```
pub struct Kruskal<'b> {
    buffer: &'b mut [u16],
}

impl<'b> Kruskal<'b> {
    /// Uses `buffer` as working memory, and overwrites it.
    pub const fn new(buffer: &'b mut [u16]) -> Self {
        Self { buffer }
    }

    /// The buffer's length for a maze of this size: three entries for each cell.
    ///
    /// With a 16-bit `usize`, the result stops at `usize::MAX`. That affects only sizes over
    /// 100x100.
    pub const fn buffer_len(width: u8, height: u8) -> usize {
        (width as usize * height as usize).saturating_mul(3)
    }
}

impl fmt::Debug for Kruskal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Kruskal").finish_non_exhaustive()
    }
}

impl Algorithm for Kruskal<'_> {}

impl<'b> Start for Kruskal<'b> {
    type Carver<C: Capacity> = Joining<'b>;

    fn start<R: Rng, C: Capacity>(
        self,
        _: Checked,
        settings: &Settings<'_>,
        _: &mut R,
        scratch: &mut Scratch<C>,
    ) -> Result<Joining<'b>, GenerateError> {
        let needed = Self::buffer_len(settings.width, settings.height);
        let (parents, walls) = (self.buffer.get_mut(..needed))
            .and_then(|buffer| buffer.split_at_mut_checked(settings.cell_count().into()))
            .ok_or(GenerateError::BufferTooSmall { needed: needed as u16 })?;
        for (index, parent) in parents.iter_mut().enumerate() {
            *parent = index as u16;
        }

        let (mut corridors, _) = scratch.set_and_rest();
        settings.fill_with_corridors(&mut corridors);
        let mut untried = 0;
        for cell in grid::cells(settings.width, settings.height) {
            let spot = Spot::of(cell);
            let sides = if corridors.contains(spot) { corridors.around(spot) } else { Sides::NONE };
            for side in [Direction::East, Direction::South] {
                if let Some(slot) = walls.get_mut(untried).filter(|_| sides.contains(side)) {
                    *slot = pack_wall(cell, side);
                    untried += 1;
                }
            }
        }
        Ok(Joining { parents, walls, untried })
    }
}

#[derive(Debug)]
pub struct Joining<'b> {
    /// A union-find forest over the cells, row by row.
    parents: &'b mut [u16],
    /// The walls between corridors. The first `untried` of them have not been picked yet.
    walls: &'b mut [u16],
    untried: usize,
}

impl<C: Capacity> Carver<C> for Joining<'_> {
    const USES_SCRATCH: bool = false;

    #[inline(always)]
    fn step<R: Rng>(
        &mut self,
        settings: &Settings<'_>,
        rng: &mut R,
        maze: &mut Maze<C, impl Border>,
        _: &mut Scratch<C>,
    ) -> Option<Event> {
        // One round of a Fisher-Yates shuffle.
        let drawn = rng.below(self.untried as u32) as usize;
        self.untried = self.untried.checked_sub(1)?;
        let last = *self.walls.get(self.untried)?;
        let (cell, side) = unpack_wall(core::mem::replace(self.walls.get_mut(drawn)?, last));

        let index = |cell: Cell| u16::from(cell.y) * u16::from(settings.width) + u16::from(cell.x);
        let own = self.root(index(cell))?;
        let other = self.root(index(cell.neighbor(side)))?;
        if own == other {
            return Some(Event::Visited(cell));
        }
        // The smaller index becomes the root. It is usually the larger set's, so the trees stay
        // flat.
        *self.parents.get_mut(usize::from(own.max(other)))? = own.min(other);
        maze.passages.open(Spot::of(cell), side);
        Some(Event::Opened(cell, side))
    }
}

impl Joining<'_> {
    fn root(&mut self, mut index: u16) -> Option<u16> {
        loop {
            let parent = *self.parents.get(usize::from(index))?;
            let grandparent = *self.parents.get(usize::from(parent))?;
            if parent == grandparent {
                return Some(parent);
            }
            // Halves the path for the next search.
            *self.parents.get_mut(usize::from(index))? = grandparent;
            index = grandparent;
        }
    }
}

/// ```text
/// bit   15..9   8..2   1..0
///       y       x      side
/// ```
fn pack_wall(cell: Cell, side: Direction) -> u16 {
    u16::from(cell.y) << 9 | u16::from(cell.x) << 2 | side as u16
}

fn unpack_wall(wall: u16) -> (Cell, Direction) {
    (Cell::new((wall >> 2 & 0x7f) as u8, (wall >> 9) as u8), Direction::from_low_bits(wall.into()))
}

//! Carving by growing a tree from its whole edge.

use rand_core::Rng;

use super::{Algorithm, Carver, Checked, Start, random_corridor};
use crate::generate::{Dice, Event, GenerateError, Settings};
use crate::grid::{Capacity, Cell, Spot};
use crate::storage::{CellBits, Maze, Scratch};

/// Adds a random cell of the frontier to the tree, again and again. Short branches that spread
/// from the start: 35% of the cells are dead ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prim;

impl Algorithm for Prim {}

impl Start for Prim {
    type Carver<C: Capacity> = Growing;

    #[inline(always)]
    fn start<R: Rng, C: Capacity>(
        self,
        _: Checked,
        settings: &Settings<'_>,
        rng: &mut R,
        scratch: &mut Scratch<C>,
    ) -> Result<Growing, GenerateError> {
        let root = random_corridor(settings, rng);
        let mut cells = Cells::in_scratch(scratch);
        settings.fill_with_corridors(&mut cells.outside);
        cells.touched.clear(settings.height);
        cells.frontier_in_row.fill(0);
        cells.touched.insert(root);
        Ok(Growing { frontier_len: cells.add_to_tree(root) })
    }
}

#[derive(Debug)]
pub struct Growing {
    frontier_len: u32,
}

impl<C: Capacity> Carver<C> for Growing {
    #[inline(always)]
    fn step<R: Rng>(
        &mut self,
        _: &Settings<'_>,
        rng: &mut R,
        maze: &mut Maze<C>,
        scratch: &mut Scratch<C>,
    ) -> Option<Event> {
        let mut cells = Cells::in_scratch(scratch);
        let rank = rng.below(self.frontier_len);
        self.frontier_len = self.frontier_len.checked_sub(1)?;
        let cell = cells.take_from_frontier(rank)?;
        let spot = Spot::of(cell);
        let side =
            rng.pick::<C>(cells.touched.around(spot).without(cells.outside.around(spot))).side;
        maze.passages.open(spot, side);
        self.frontier_len += cells.add_to_tree(spot);
        Some(Event::Opened(cell.neighbor(side), side.opposite()))
    }
}

/// The frontier is the cells in both sets. As bits it cannot overflow, and the counts find its
/// n-th member without reading them all.
struct Cells<'a, C> {
    /// Corridors that are not in the tree.
    outside: CellBits<'a, C>,
    /// Corridors in the tree or next to it.
    touched: CellBits<'a, C>,
    frontier_in_row: &'a mut [u8],
}

impl<'a, C: Capacity> Cells<'a, C> {
    #[inline(always)]
    fn in_scratch(scratch: &'a mut Scratch<C>) -> Self {
        let ([outside, touched], frontier_in_row, _) = scratch.two_sets();
        Self { outside, touched, frontier_in_row }
    }

    /// Returns how many cells that brings into the frontier.
    #[inline(always)]
    fn add_to_tree(&mut self, spot: Spot<C>) -> u32 {
        self.outside.remove(spot);
        let mut added = 0;
        for side in self.outside.around(spot).without(self.touched.around(spot)) {
            let neighbor = spot.toward(side);
            self.touched.insert(neighbor);
            if let Some(count) = self.frontier_in_row.get_mut(usize::from(neighbor.cell().y)) {
                *count = count.wrapping_add(1);
            }
            added += 1;
        }
        added
    }

    /// Finds the frontier's member number `rank`, in reading order, and counts it out.
    #[inline(always)]
    fn take_from_frontier(&mut self, mut rank: u32) -> Option<Cell> {
        let y = self.frontier_in_row.iter().position(|&count| holds(count.into(), &mut rank))?;
        *self.frontier_in_row.get_mut(y)? -= 1;
        let y = y as u8;
        let bytes = self
            .outside
            .row(y)
            .iter()
            .zip(self.touched.row(y))
            .map(|(outside, touched)| outside & touched);
        let (index, mut bits) =
            (0..).zip(bytes).find(|(_, bits)| holds(bits.count_ones(), &mut rank))?;
        for _ in 0..rank {
            bits &= bits - 1;
        }
        Some(Cell::new(8 * index + bits.trailing_zeros() as u8, y))
    }
}

/// Whether the next `count` members include number `rank`. If not, counts them off it.
#[inline(always)]
fn holds(count: u32, rank: &mut u32) -> bool {
    rank.checked_sub(count).map(|rest| *rank = rest).is_none()
}

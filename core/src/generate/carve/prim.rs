//! Carving by growing a tree from its whole edge.

use rand_core::Rng;

use super::{Algorithm, Carver, Checked, Start, random_corridor};
use crate::generate::{Dice, Event, GenerateError, Settings};
use crate::grid::{Array, Capacity, Cell, Sides, Spot, count_ones, lowest_bit};
use crate::storage::{CellBits, Maze, Scratch};

const ROWS_PER_GROUP: usize = 8;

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
        const { assert!(C::Queue::LEN * ROWS_PER_GROUP >= C::HEIGHT as usize) }
        let mut cells = Cells::in_scratch(scratch);
        settings.fill_with_corridors(&mut cells.outside);
        let root = random_corridor(settings, &cells.outside, rng);
        cells.touched.clear(settings.height);
        cells.frontier_in_row.fill(0);
        cells.frontier_in_group.fill(0);
        cells.touched.insert(root);
        let new = cells.outside.around(root);
        Ok(Growing { frontier_len: cells.add_to_tree(root, root.cell().y.into(), new) })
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
        let (outside, touched) = (cells.outside.around(spot), cells.touched.around(spot));
        let side = rng.pick::<C>(touched.without(outside)).side;
        maze.passages.open(spot, side);
        self.frontier_len += cells.add_to_tree(spot, cell.y.into(), outside.without(touched));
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
    frontier_in_group: &'a mut [u16],
}

impl<'a, C: Capacity> Cells<'a, C> {
    #[inline(always)]
    fn in_scratch(scratch: &'a mut Scratch<C>) -> Self {
        let ([outside, touched], frontier_in_row, frontier_in_group) = scratch.two_sets();
        Self { outside, touched, frontier_in_row, frontier_in_group }
    }

    /// Brings the neighbours on the `new` sides into the frontier, and returns their number. It
    /// has no branch on each side, which a processor could not predict.
    #[inline(always)]
    fn add_to_tree(&mut self, spot: Spot<C>, row: usize, new: Sides) -> u32 {
        self.outside.remove(spot);
        self.touched.insert_around(spot, new);
        let [north, east, south, west] = [new.0 & 1, new.0 >> 1 & 1, new.0 >> 2 & 1, new.0 >> 3];
        self.count(row.wrapping_sub(1), north as i8);
        self.count(row, (east + west) as i8);
        self.count(row + 1, south as i8);
        north + east + south + west
    }

    #[inline(always)]
    fn count(&mut self, row: usize, change: i8) {
        if let Some(in_row) = self.frontier_in_row.get_mut(row)
            && let Some(in_group) = self.frontier_in_group.get_mut(row / ROWS_PER_GROUP)
        {
            *in_row = in_row.wrapping_add_signed(change);
            *in_group = in_group.wrapping_add_signed(change.into());
        }
    }

    /// Finds the frontier's member number `rank`, in reading order, and counts it out.
    #[inline(always)]
    fn take_from_frontier(&mut self, mut rank: u32) -> Option<Cell> {
        let group =
            self.frontier_in_group.iter().position(|&count| holds(count.into(), &mut rank))?;
        let rows = self.frontier_in_row.get(group * ROWS_PER_GROUP..)?;
        let y = group * ROWS_PER_GROUP
            + rows.iter().position(|&count| holds(count.into(), &mut rank))?;
        self.count(y, -1);
        let (outside, touched) = (self.outside.row(y as u8), self.touched.row(y as u8));
        let mut column = 0;
        let mut bits = loop {
            let bits = outside.get(column)? & touched.get(column)?;
            if holds(count_ones(bits), &mut rank) {
                break bits;
            }
            column += 1;
        };
        for _ in 0..rank {
            bits &= bits.wrapping_sub(1);
        }
        Some(Cell::new(8 * column as u8 + lowest_bit(bits) as u8, y as u8))
    }
}

/// Whether the next `count` members include number `rank`. If not, counts them off it.
#[inline(always)]
fn holds(count: u32, rank: &mut u32) -> bool {
    rank.checked_sub(count).map(|rest| *rank = rest).is_none()
}

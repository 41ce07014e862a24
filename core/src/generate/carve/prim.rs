//! Carving by growing a tree from its whole edge.

use rand_core::Rng;

use super::{Algorithm, Carver, Checked, Start, take_start};
use crate::generate::{Dice, Event, GenerateError, Settings};
use crate::grid::{Capacity, Cell, List, Sides, Spot, count_ones, lowest_bit};
use crate::storage::{Border, CellBits, Maze, Scratch};

const ROWS_PER_GROUP: usize = 8;

/// Adds a random cell of the frontier to the tree, again and again. Short branches that spread
/// from the start.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prim;

impl Algorithm for Prim {}

impl Start for Prim {
    type Carver<C: Capacity> = Spreading;

    #[inline(always)]
    fn start<R: Rng, C: Capacity>(
        self,
        _: Checked,
        settings: &Settings<'_>,
        rng: &mut R,
        scratch: &mut Scratch<C>,
    ) -> Result<Spreading, GenerateError> {
        const { assert!(C::Queue::CAPACITY >= Frontier::<C>::GROUPS) }
        scratch.marks_and_queue().1.reset_to_zeros(Frontier::<C>::GROUPS);
        let Some(mut frontier) = Frontier::in_scratch(scratch) else {
            return Ok(Spreading { frontier_len: 0 });
        };
        let root = take_start(settings, &mut frontier.outside, rng);
        frontier.touched.clear(settings.height);
        frontier.count_in_row.fill(0);
        frontier.touched.insert(root);
        frontier.count(root.cell().y.into(), 1);
        let new = frontier.outside.around(root);
        Ok(Spreading { frontier_len: frontier.add_to_tree(root, root.cell().y.into(), new) })
    }
}

#[derive(Debug)]
pub struct Spreading {
    frontier_len: u32,
}

impl<C: Capacity> Carver<C> for Spreading {
    #[inline(always)]
    fn step<R: Rng>(
        &mut self,
        _: &Settings<'_>,
        rng: &mut R,
        maze: &mut Maze<C, impl Border>,
        scratch: &mut Scratch<C>,
    ) -> Option<Event> {
        let mut frontier = Frontier::in_scratch(scratch)?;
        let rank = rng.below(self.frontier_len);
        self.frontier_len = self.frontier_len.checked_sub(1)?;
        let cell = frontier.find(rank)?;
        let spot = Spot::of(cell);
        let outside = frontier.outside.around(spot);
        let touched = frontier.touched.around(spot);
        let side = rng.pick::<C>(touched.without(outside)).side;
        maze.passages.open(spot, side);
        self.frontier_len += frontier.add_to_tree(spot, cell.y.into(), outside.without(touched));
        Some(Event::Opened(cell.neighbor(side), side.opposite()))
    }
}

/// The corridors that are next to the tree, but not in it: those in both `outside` and `touched`.
/// Unlike a list, a set of bits cannot overflow. The counts, for each row and each group of rows,
/// find the n-th member without reading every bit.
struct Frontier<'a, C> {
    /// Corridors that are not in the tree.
    outside: CellBits<'a, C>,
    /// Corridors in the tree or next to it.
    touched: CellBits<'a, C>,
    count_in_row: &'a mut [u8],
    count_in_group: &'a mut [u16],
}

impl<'a, C: Capacity> Frontier<'a, C> {
    const GROUPS: usize = (C::HEIGHT as usize).div_ceil(ROWS_PER_GROUP);

    /// `None` if another job has used the queue since the counts were put there.
    #[inline(always)]
    fn in_scratch(scratch: &'a mut Scratch<C>) -> Option<Self> {
        let ([outside, touched], count_in_row, entries) = scratch.two_sets();
        let count_in_group = entries.get_mut(..Self::GROUPS)?;
        Some(Self { outside, touched, count_in_row, count_in_group })
    }

    /// Moves `spot` from the frontier into the tree, and its neighbours on the `new` sides into the
    /// frontier. Returns how many those are. It uses arithmetic, because a processor could not
    /// predict a branch for each side.
    #[inline(always)]
    fn add_to_tree(&mut self, spot: Spot<C>, row: usize, new: Sides) -> u32 {
        self.outside.remove(spot);
        self.touched.insert_around(spot, new);
        let [north, east, south, west] = [new.0 & 1, new.0 >> 1 & 1, new.0 >> 2 & 1, new.0 >> 3];
        self.count(row.wrapping_sub(1), north as i8);
        self.count(row, (east + west) as i8 - 1);
        self.count(row + 1, south as i8);
        north + east + south + west
    }

    #[inline(always)]
    fn count(&mut self, row: usize, change: i8) {
        if let Some(in_row) = self.count_in_row.get_mut(row)
            && let Some(in_group) = self.count_in_group.get_mut(row / ROWS_PER_GROUP)
        {
            *in_row = in_row.wrapping_add_signed(change);
            *in_group = in_group.wrapping_add_signed(change.into());
        }
    }

    /// Finds the frontier's member number `rank`, in reading order.
    #[inline]
    fn find(&self, rank: u32) -> Option<Cell> {
        let (group, rank) = locate(self.count_in_group, rank);
        let (row, mut rank) = locate(self.count_in_row.get(group * ROWS_PER_GROUP..)?, rank);
        let y = group * ROWS_PER_GROUP + row;
        // This one test lets the compiler drop the later bounds checks.
        if y >= C::HEIGHT.into() {
            return None;
        }
        let outside = self.outside.row(y as u8);
        let touched = self.touched.row(y as u8);
        let mut column = 0;
        let mut bits = loop {
            let bits = outside.get(column)? & touched.get(column)?;
            let Some(rest) = rank.checked_sub(count_ones(bits)) else { break bits };
            rank = rest;
            column += 1;
        };
        for _ in 0..rank {
            bits &= bits.wrapping_sub(1);
        }
        Some(Cell::new(8 * column as u8 + lowest_bit(bits) as u8, y as u8))
    }
}

/// Finds member number `rank`, given how many members each row or group has. Returns the index of
/// its row or group, and its rank in there.
///
/// If this is inlined, the compiler updates the caller's addresses in every round of the loop,
/// which takes three times the instructions on a Cortex-M0.
#[cfg_attr(target_os = "none", inline(never))]
fn locate(counts: &[impl Copy + Into<u32>], mut rank: u32) -> (usize, u32) {
    let mut later = counts;
    while let &[count, ref after @ ..] = later
        && let Some(rest) = rank.checked_sub(count.into())
    {
        rank = rest;
        later = after;
    }
    (counts.len() - later.len(), rank)
}

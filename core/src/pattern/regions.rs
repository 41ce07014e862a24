//! The regions into which a pattern divides the free cells.

use super::Placed;
use crate::grid::{Capacity, Cell, Spot, count_ones};
use crate::storage::{CellBits, Scratch};

/// The free cells of a grid. A flood removes one region from them, eight cells at a time.
pub(crate) struct FreeCells<'a, C> {
    unreached: CellBits<'a, C>,
    /// Cells that are waiting to be flooded. Unlike a queue, a set of bits cannot overflow.
    pending: CellBits<'a, C>,
}

/// What [`FreeCells::regions`] found.
#[derive(Default)]
pub(crate) struct Regions {
    /// Free cells in all regions.
    pub cells: u16,
    /// Pairs of free cells side by side.
    pub neighbor_pairs: u16,
    /// The first cell of the largest region. A tie goes to the first region.
    pub largest: Cell,
    /// The first cell outside that region.
    pub cut_off: Option<Cell>,
}

impl<'a, C: Capacity> FreeCells<'a, C> {
    /// The grid must be within the capacity, and the pattern within the grid.
    pub fn new(pattern: &Placed<'_>, width: u8, height: u8, scratch: &'a mut Scratch<C>) -> Self {
        scratch.start_job();
        let ([mut unreached, mut pending], ..) = scratch.two_sets();
        unreached.fill(width, height);
        pattern.remove_from(&mut unreached);
        pending.clear(height);
        Self { unreached, pending }
    }

    pub fn regions(mut self, height: u8) -> Regions {
        let mut regions = Regions::default();
        let mut next = Spot::new(0);
        let mut first = None;
        let mut largest_size = 0;
        while let Some(start) = self.unreached.first_from(next, height) {
            let size = self.flood(start, &mut regions.neighbor_pairs);
            regions.cells += size;
            if size > largest_size {
                largest_size = size;
                regions.largest = start.cell();
                regions.cut_off = first;
            } else {
                regions.cut_off = regions.cut_off.or(Some(start.cell()));
            }
            next = start;
            first = first.or(Some(start.cell()));
        }
        regions
    }

    /// The free cells outside the region around `start`.
    pub fn outside_region(mut self, start: Cell) -> CellBits<'a, C> {
        self.flood(Spot::of(start), &mut 0);
        self.unreached
    }

    /// Removes the region around `start` from `unreached`, and returns its size. Adds the number of
    /// its pairs of neighbouring cells to `pairs`.
    #[inline(never)]
    fn flood(&mut self, start: Spot<C>, pairs: &mut u16) -> u16 {
        self.pending.insert(start);
        let row = CellBits::<C>::ROW_BYTES;
        let mut size = 0;
        let unreached = self.unreached.bytes_mut();
        let pending = self.pending.bytes_mut();
        // Every pending cell is in a byte from `index` to `last`.
        let mut index = start.0 / 8 + row;
        let mut last = index;
        while index <= last
            && let (Some(seeds), Some(free)) = (pending.get_mut(index), unreached.get_mut(index))
        {
            let own = index;
            index += 1;
            if *seeds == 0 {
                continue;
            }
            let reached = spread(core::mem::take(seeds), *free);
            *free &= !reached;
            size += count_ones(reached);
            // Each pair is counted when the first of its two cells is reached.
            let mut new_pairs = count_ones(reached & reached >> 1);
            let mut offer = |other: usize, cells: u8| {
                let cells = cells & unreached.get(other).unwrap_or(&0);
                if let Some(seeds) = pending.get_mut(other).filter(|_| cells != 0) {
                    *seeds |= cells;
                    new_pairs += count_ones(cells);
                    index = index.min(other);
                    last = last.max(other);
                }
            };
            offer(own.wrapping_sub(row), reached);
            offer(own.wrapping_sub(1), reached << 7);
            offer(own + 1, reached >> 7);
            offer(own + row, reached);
            *pairs += new_pairs as u16;
        }
        size as u16
    }
}

/// Extends each bit of `seeds` to the left and the right, for as long as the bits of `free` are
/// set.
#[inline]
fn spread(seeds: u8, free: u8) -> u8 {
    let mut reached = seeds & free;
    loop {
        let wider = (reached | reached << 1 | reached >> 1) & free;
        if wider == reached {
            return reached;
        }
        reached = wider;
    }
}

//! The queue of a cost map. It lives in the map's own table, so it cannot overflow.
//!
//! There is one list of waiting cells for each of the next 32 costs (Dial's algorithm). The list
//! tells a cell's cost, so the cell's entry in the table is free to name the next cell of the list.
//! The entry gets the cost when the cell is popped.
//!
//! ```text
//! heads   | .. | cost 7 | cost 8 | .. |
//!                  |
//! table            +--> cell --> cell --> END
//! ```
//!
//! A cell whose cost lies further ahead waits in a set instead, with its cost in the table. When
//! the first of those is due, a scan of the set moves all that now fit to the lists.
//!
//! A cell's cost here is that of entering it and going on to a target. A target must be told from
//! other cells, so its entry is its cost with every bit flipped, which is more than the limit.

use core::mem;

use super::SolveError;
use crate::grid::{Capacity, Spot};
use crate::storage::{Border, CellBits, Maze};

/// The table's entry for a cell that has no cost.
pub(super) const NO_COST: u16 = u16::MAX;
/// This is greater than any spot, and ends a list.
const END: u16 = u16::MAX;
/// This is set in a link that names a target.
const TARGET: u16 = 1 << 15;
const LISTS: u32 = u32::BITS;

pub(super) struct Frontier<'a, C> {
    table: &'a mut [u16],
    width: u8,
    height: u8,
    /// The cost of the cells that are now being popped.
    cost: u32,
    /// The next of those cells.
    next: u16,
    /// Bit `n` is set if the list for `cost + n` has a cell.
    in_use: u32,
    /// The first cell of each list, at its cost modulo `LISTS`.
    heads: [u16; LISTS as usize],
    /// The cells that wait outside the lists, and their least cost.
    later: CellBits<'a, C>,
    least_later: u16,
    /// A cell that costs more is left out.
    pub limit: u16,
}

impl<'a, C: Capacity> Frontier<'a, C> {
    /// `table` has an entry for each cell of the maze.
    #[inline(always)]
    pub fn new(
        maze: &Maze<C, impl Border>,
        table: &'a mut [u16],
        mut later: CellBits<'a, C>,
        limit: u16,
    ) -> Self {
        let (width, height) = (maze.width(), maze.height());
        table.fill(NO_COST);
        later.clear(height);
        let heads = [END; LISTS as usize];
        Self {
            table,
            width,
            height,
            cost: 0,
            next: END,
            in_use: 0,
            heads,
            later,
            least_later: NO_COST,
            limit: limit.min(NO_COST - 1),
        }
    }

    /// Adds a target, before the first pop. The entry of one that cannot be entered is 0.
    #[inline(always)]
    pub fn push_target(&mut self, spot: Spot<C>, cost: Option<u16>) -> Result<(), SolveError> {
        match cost.filter(|&cost| cost <= self.limit) {
            Some(0 | TARGET..) => return Err(SolveError::Cost(spot.cell())),
            Some(cost) => {
                self.limit = self.limit.min(!cost - 1);
                self.push_later(spot, cost, !cost);
            }
            None => _ = self.replace_entry(spot, 0),
        }
        Ok(())
    }

    /// Adds a cell that costs `more` than the one that was popped last, unless it is forbidden or
    /// over the limit. Among cells that cost nothing, no entry would tell which way leads on.
    #[inline(always)]
    pub fn push(&mut self, spot: Spot<C>, more: Option<u16>) -> Result<(), SolveError> {
        match more.map(u32::from).filter(|more| self.cost + more <= self.limit.into()) {
            Some(0) => return Err(SolveError::Cost(spot.cell())),
            Some(more @ ..LISTS) => self.link(spot, more, 0),
            Some(more) => {
                let cost = (self.cost + more) as u16;
                self.push_later(spot, cost, cost);
            }
            None => {}
        }
        Ok(())
    }

    /// Adds a cell with any cost that is not less than the last one popped.
    #[inline(always)]
    fn push_later(&mut self, spot: Spot<C>, cost: u16, entry: u16) {
        self.replace_entry(spot, entry);
        self.later.insert(spot);
        self.least_later = self.least_later.min(cost);
    }

    /// Removes one of the cheapest cells, and writes its cost to the table.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Spot<C>> {
        if self.next == END {
            self.take_next_list()?;
        }
        let spot = Spot::new((self.next & !TARGET).into());
        let entry = if self.next & TARGET == 0 { self.cost } else { !self.cost };
        self.next = self.replace_entry(spot, entry as u16);
        Some(spot)
    }

    #[inline(always)]
    fn take_next_list(&mut self) -> Option<()> {
        let to_later = u32::from(self.least_later) - self.cost;
        let ahead = self.in_use.trailing_zeros();
        if self.in_use != 0 && ahead < to_later {
            self.cost += ahead;
            self.in_use >>= ahead;
        } else if self.least_later == NO_COST {
            return None;
        } else {
            self.cost += to_later;
            self.in_use = self.in_use.unbounded_shr(to_later);
            self.link_later_cells();
        }
        self.in_use &= !1;
        self.next = mem::replace(self.head(0), END);
        Some(())
    }

    #[inline(always)]
    fn link_later_cells(&mut self) {
        self.least_later = NO_COST;
        let mut first = Spot::new(0);
        while let Some(spot) = self.later.first_from(first, self.height) {
            first = spot.plus(1);
            self.later.remove(spot);
            let entry = self.replace_entry(spot, END);
            let (cost, flag) = if entry > self.limit { (!entry, TARGET) } else { (entry, 0) };
            match u32::from(cost).wrapping_sub(self.cost) {
                more @ ..LISTS => self.link(spot, more, flag),
                _ => self.push_later(spot, cost, entry),
            }
        }
    }

    #[inline(always)]
    fn link(&mut self, spot: Spot<C>, more: u32, flag: u16) {
        self.in_use |= 1 << more;
        let rest = mem::replace(self.head(more), spot.0 as u16 | flag);
        self.replace_entry(spot, rest);
    }

    #[inline(always)]
    #[expect(clippy::indexing_slicing, reason = "the index is reduced to its range")]
    fn head(&mut self, more: u32) -> &mut u16 {
        &mut self.heads[((self.cost + more) % LISTS) as usize]
    }

    #[inline(always)]
    fn replace_entry(&mut self, spot: Spot<C>, entry: u16) -> u16 {
        self.table
            .get_mut(spot.cell().index(self.width))
            .map_or(END, |old| mem::replace(old, entry))
    }
}

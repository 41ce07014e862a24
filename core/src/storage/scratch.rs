//! Working memory: the search's queue, and bytes that are laid out in one of three ways.
//!
//! ```text
//! marks_and_queue   | marks, two bits a cell                    |      |
//! set_and_rest      | a set of cells | bytes for any use               |
//! two_sets          | a set of cells | a set of cells | a byte a row   |
//! ```

use core::fmt;

use crate::grid::{Array, Capacity, Full};
use crate::storage::{CellBits, Marks, MarksMut, Queue};

/// Working memory for generating and searching: about 3.3 KB at the default [`Capacity`].
///
/// Each job sets up what it needs, so one `Scratch` serves any number of mazes, one job after
/// another. A search leaves its result here, so to keep two results at once you need two scratches.
/// A [`Generator`](crate::Generator) or a [`Search`](crate::Search) stops if another job uses its
/// scratch.
#[derive(Clone)]
#[repr(C)] // The bytes come first: a Cortex-M0 reaches only small offsets in one instruction.
pub struct Scratch<C: Capacity = Full> {
    work: C::Work,
    queue: Queue<C>,
    /// How many jobs have started. A job that goes by steps can tell from it that it was disturbed.
    job: u32,
}

impl Scratch {
    /// A scratch for mazes of up to 100x100 cells. It is all zeros, so a `static` one takes no
    /// flash.
    pub const fn new() -> Self {
        Self::empty()
    }
}

impl<C: Capacity> Scratch<C> {
    /// Like [`Scratch::new`], for any [`capacity!`](crate::capacity).
    pub const fn empty() -> Self {
        // With these checks, no layout below can be too short at run time.
        const {
            let rows = C::HEIGHT as usize;
            assert!(C::Work::LEN >= (rows + 1) * (C::STRIDE / 4) + 2, "no room for the marks");
            assert!(C::Work::LEN >= 2 * CellBits::<C>::BYTES + rows, "no room for two sets");
        }
        Self { queue: Queue::new(), work: C::Work::ZEROS, job: 0 }
    }

    /// Each job that writes to the scratch must call this.
    pub(crate) fn start_job(&mut self) {
        self.job = self.job.wrapping_add(1);
    }

    /// The number of the last job that started.
    pub(crate) fn job(&self) -> u32 {
        self.job
    }

    pub(crate) fn marks(&self) -> Marks<'_, C> {
        Marks(&self.work)
    }

    pub(crate) fn marks_and_queue(&mut self) -> (MarksMut<'_, C>, &mut Queue<C>) {
        (MarksMut(&mut self.work), &mut self.queue)
    }

    pub(crate) fn set_and_rest(&mut self) -> (CellBits<'_, C>, &mut [u8]) {
        CellBits::split_off(self.work.items_mut())
    }

    /// Two sets, a byte for each row, and the queue's entries.
    pub(crate) fn two_sets(&mut self) -> ([CellBits<'_, C>; 2], &mut [u8], &mut [u16]) {
        let (first, rest) = CellBits::split_off(self.work.items_mut());
        let (second, rest) = CellBits::split_off(rest);
        ([first, second], rest, self.queue.entries_mut())
    }
}

impl Default for Scratch {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: Capacity> fmt::Debug for Scratch<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scratch").finish_non_exhaustive()
    }
}

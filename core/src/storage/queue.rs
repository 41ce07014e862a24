//! The search's queue.

use core::cell;

use crate::grid::{Array, Capacity};

/// First in, first out.
///
/// It slides its entries down when it runs out of room instead of wrapping round. On a Cortex-M0,
/// wrapping takes about 30 more instructions for each cell.
#[derive(Clone)]
#[repr(C)] // The ends first: a Cortex-M0 reaches only small offsets in one instruction.
pub(crate) struct Queue<C: Capacity> {
    head: usize,
    tail: usize,
    entries: C::Queue,
}

impl<C: Capacity> Queue<C> {
    pub const fn new() -> Self {
        Self { head: 0, tail: 0, entries: C::Queue::ZEROS }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.tail.saturating_sub(self.head)
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        (self.head, self.tail) = (0, 0);
    }

    /// The caller counts the entries: from an empty queue, this gives an old one.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<u16> {
        let entry = *self.entries.items().get(self.head)?;
        self.head += 1;
        Some(entry)
    }

    /// Returns `false`, and stores nothing, if the queue is full.
    #[inline(always)]
    pub fn push(&mut self, entry: u16) -> bool {
        self.append(entry) || self.slide_and_push(entry)
    }

    /// The memory, for a job that needs no queue.
    #[inline(always)]
    pub(super) fn entries_mut(&mut self) -> &mut [u16] {
        self.entries.items_mut()
    }

    #[inline(always)]
    fn append(&mut self, entry: u16) -> bool {
        let Some(slot) = self.entries.items_mut().get_mut(self.tail) else { return false };
        (*slot, self.tail) = (entry, self.tail + 1);
        true
    }

    #[cold]
    #[inline(never)]
    fn slide_and_push(&mut self, entry: u16) -> bool {
        // Sliding for a slot or two would make every push cost the whole queue.
        if self.head <= C::Queue::LEN / 32 {
            return false;
        }
        let slots = cell::Cell::from_mut(self.entries.items_mut()).as_slice_of_cells();
        slots.iter().zip(slots.iter().skip(self.head)).for_each(|(to, from)| to.set(from.get()));
        (self.head, self.tail) = (0, self.len());
        self.append(entry)
    }
}

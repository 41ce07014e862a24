//! The search's queue.

use core::cell::Cell;

/// First in, first out, on a `heapless::Vec`.
///
/// It slides its entries down when it runs out of room instead of wrapping round. On a Cortex-M0,
/// wrapping takes a `heapless::Deque` about 30 more instructions for each cell.
#[derive(Clone)]
#[repr(C)] // The head first: a Cortex-M0 reaches only small offsets in one instruction.
pub(crate) struct Queue<const N: usize> {
    head: usize,
    entries: heapless::Vec<u16, N>,
}

impl<const N: usize> Queue<N> {
    pub const fn new() -> Self {
        Self { head: 0, entries: heapless::Vec::new() }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.entries.len() - self.head
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.head = 0;
        self.entries.clear();
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u16> {
        let entry = *self.entries.get(self.head)?;
        self.head += 1;
        Some(entry)
    }

    /// Returns `false`, and stores nothing, if the queue is full.
    #[inline(always)]
    pub fn push(&mut self, entry: u16) -> bool {
        self.entries.push(entry).is_ok() || self.slide_and_push(entry)
    }

    #[cold]
    #[inline(never)]
    fn slide_and_push(&mut self, entry: u16) -> bool {
        // Sliding for a slot or two would make every push cost the whole queue.
        if self.head <= N / 32 {
            return false;
        }
        let slots = Cell::from_mut(self.entries.as_mut_slice()).as_slice_of_cells();
        slots.iter().zip(slots.iter().skip(self.head)).for_each(|(to, from)| to.set(from.get()));
        self.entries.truncate(self.len());
        self.head = 0;
        self.entries.push(entry).is_ok()
    }
}

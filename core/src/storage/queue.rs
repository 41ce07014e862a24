//! The search's queue.

use core::cell;

use crate::grid::{Capacity, List};

/// First in, first out. The entries before `head` have been popped.
///
/// When it runs out of room, it moves the waiting entries to the front, over the popped ones. A
/// ring such as `heapless::Deque` takes about 30 more Cortex-M0 instructions for each cell.
#[derive(Clone)]
#[repr(C)] // `head` comes first: a Cortex-M0 reaches only small offsets in one instruction.
pub(crate) struct Queue<C: Capacity> {
    head: u16,
    entries: C::Queue,
}

impl<C: Capacity> Queue<C> {
    pub const fn new() -> Self {
        Self { head: 0, entries: C::Queue::EMPTY }
    }

    pub fn len(&self) -> usize {
        debug_assert!(usize::from(self.head) <= self.entries.view().len());
        self.entries.view().len() - usize::from(self.head)
    }

    pub fn clear(&mut self) {
        self.head = 0;
        self.entries.view_mut().clear();
    }

    pub fn pop(&mut self) -> Option<u16> {
        let entry = *self.entries.view().get(usize::from(self.head))?;
        self.head += 1;
        Some(entry)
    }

    /// Returns `false`, and stores nothing, if the queue is full.
    pub fn push(&mut self, entry: u16) -> bool {
        self.entries.view_mut().push(entry).is_ok() || self.slide_and_push(entry)
    }

    /// Replaces the entries with `count` zeros. Prim needs no queue, and keeps its counts here.
    pub fn reset_to_zeros(&mut self, count: usize) {
        self.clear();
        _ = self.entries.view_mut().resize(count, 0);
    }

    pub(super) fn entries_mut(&mut self) -> &mut [u16] {
        self.entries.view_mut()
    }

    #[cold]
    #[inline(never)]
    fn slide_and_push(&mut self, entry: u16) -> bool {
        // If sliding freed only a slot or two, nearly every push would copy the whole queue.
        if usize::from(self.head) <= C::Queue::CAPACITY / 32 {
            return false;
        }
        let entries = self.entries.view_mut();
        // `copy_within` can panic, and would link `memmove`.
        let slots = cell::Cell::from_mut(entries.as_mut_slice()).as_slice_of_cells();
        let waiting = slots.get(self.head.into()..).unwrap_or_default();
        slots.iter().zip(waiting).for_each(|(to, from)| to.set(from.get()));
        let len = waiting.len();
        entries.truncate(len);
        self.head = 0;
        entries.push(entry).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_queue_gives_no_old_entry() {
        let mut queue = Queue::<crate::Full>::new();
        assert!(queue.push(7) && queue.push(8));
        assert_eq!([queue.pop(), queue.pop(), queue.pop()], [Some(7), Some(8), None]);
        queue.clear();
        assert_eq!(queue.pop(), None);
    }

    #[test]
    fn a_full_queue_takes_more_once_enough_have_been_popped() {
        let mut queue = Queue::<crate::Full>::new();
        assert!((0..255).all(|entry| queue.push(entry)));
        assert!((0..7).all(|entry| queue.pop() == Some(entry) && !queue.push(999)));
        assert_eq!(queue.pop(), Some(7));
        assert!((255..263).all(|entry| queue.push(entry)) && !queue.push(999));
        assert!(core::iter::from_fn(|| queue.pop()).eq(8..263));
    }
}

//! The router's queue, which gives the least item first.
//!
//! While it is short, it is a sorted list. A new item nearly always belongs near the back, so that
//! takes a quarter fewer Cortex-M0 instructions than a heap. A long queue turns into a binary
//! heap, and a sorted list is already a valid one. With a list alone, a route with turns across an
//! open 100x100 grid would take four times as many x86-64 instructions.
//!
//! `heapless::BinaryHeap` branches on which child is less, which a processor cannot predict. This
//! heap adds the result of that comparison to an index. On x86-64, that makes a route across open
//! ground about a third faster.

use core::cell::Cell;

/// The list uses this many slots at most. When it reaches their end, it moves to the front. If it
/// still fills three quarters of them, it becomes a heap.
const LIST_SLOTS: usize = 128;

#[derive(Clone, Default)]
#[repr(C)] // The items come last: a Cortex-M0 reaches only small offsets in one instruction.
pub(super) struct RouteQueue<const N: usize> {
    /// Whether the queue has been too long for a list since it was cleared.
    is_heap: bool,
    /// The items before this one have been popped from the list. It is 0 in a heap.
    first: usize,
    items: heapless::Vec<u64, N>,
}

impl<const N: usize> RouteQueue<N> {
    pub const fn new() -> Self {
        Self { is_heap: false, first: 0, items: heapless::Vec::new() }
    }

    pub fn clear(&mut self) {
        (self.is_heap, self.first) = (false, 0);
        self.items.clear();
    }

    /// Gives the item back if the queue is full.
    #[inline(always)]
    pub fn push(&mut self, item: u64) -> Result<(), u64> {
        if !self.is_heap && self.items.len() >= N.min(LIST_SLOTS) {
            self.make_room();
        }
        let hole = self.items.len();
        self.items.push(item)?;
        if self.is_heap {
            self.fill(hole, item);
        } else {
            self.sort_last(item);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u64> {
        if self.is_heap {
            return self.pop_from_heap();
        }
        let item = *self.items.get(self.first)?;
        self.first += 1;
        Some(item)
    }

    /// Moves `item`, which is the last of the list, forward to its place.
    #[inline(always)]
    fn sort_last(&mut self, item: u64) -> Option<()> {
        let (mut hole, before) = self.items.get_mut(self.first..)?.split_last_mut()?;
        for greater in before.iter_mut().rev() {
            if *greater <= item {
                break;
            }
            *hole = *greater;
            hole = greater;
        }
        *hole = item;
        Some(())
    }

    #[cold]
    #[inline(never)]
    fn make_room(&mut self) {
        let first = self.first;
        // `copy_within` can panic, and would link `memmove`.
        let slots = Cell::from_mut(self.items.as_mut_slice()).as_slice_of_cells();
        slots.iter().zip(slots.iter().skip(first)).for_each(|(to, from)| to.set(from.get()));
        self.items.truncate(self.items.len() - first);
        self.first = 0;
        self.is_heap = first < self.items.len() / 3;
    }

    #[inline]
    fn pop_from_heap(&mut self) -> Option<u64> {
        let (&least, &last) = (self.items.first()?, self.items.last()?);
        // The hole at the top sinks to the bottom, where the last item is likely to belong.
        let mut hole = 0;
        while let Some(&[left, right]) =
            self.items.get(2 * hole + 1..).and_then(<[u64]>::first_chunk)
        {
            *self.items.get_mut(hole)? = left.min(right);
            hole = 2 * hole + 1 + usize::from(right < left);
        }
        self.fill(hole, last);
        self.items.pop();
        Some(least)
    }

    /// Puts `item` in the hole or above it, and moves the greater items on the way down.
    #[inline]
    fn fill(&mut self, mut hole: usize, item: u64) -> Option<()> {
        while let Some(parent) = hole.checked_sub(1).map(|before| before / 2)
            && let Some(&above) = self.items.get(parent).filter(|&&above| above > item)
        {
            *self.items.get_mut(hole)? = above;
            hole = parent;
        }
        self.items.get_mut(hole).map(|slot| *slot = item)
    }
}

#[cfg(test)]
mod tests {
    use heapless::binary_heap::{BinaryHeap, Min};
    use rand_core::Rng;

    use super::*;
    use crate::SeedRng;

    /// Returns in how many of 50 rounds the queue became a heap.
    fn compare<const N: usize>() -> usize {
        let (mut ours, mut theirs) = (RouteQueue::<N>::new(), BinaryHeap::<u64, Min, N>::new());
        let mut rng = SeedRng::new(0);
        let becomes_heap = |&push_percent: &u32| {
            ours.clear();
            theirs.clear();
            for _ in 0..2_000 {
                if rng.next_u32() % 100 < push_percent {
                    let item = rng.next_u64() % 30;
                    assert_eq!(ours.push(item), theirs.push(item));
                } else {
                    assert_eq!(ours.pop(), theirs.pop());
                }
            }
            ours.is_heap
        };
        (25..75).rev().filter(becomes_heap).count()
    }

    #[test]
    fn it_behaves_like_the_heap_in_heapless_as_a_list_and_as_a_heap() {
        for heaps in [compare::<20>(), compare::<LIST_SLOTS>(), compare::<300>()] {
            assert!((10..45).contains(&heaps), "{heaps}");
        }
    }
}

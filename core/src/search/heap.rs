//! The router's queue: a binary heap with the least item first.
//!
//! `heapless::BinaryHeap` branches on which child is less, which a processor cannot predict. This
//! heap adds the result of that comparison to an index. On x86-64, that makes a route across open
//! ground about a third faster.

#[derive(Clone, Default)]
pub(super) struct Heap<const N: usize>(heapless::Vec<u64, N>);

impl<const N: usize> Heap<N> {
    pub const fn new() -> Self {
        Self(heapless::Vec::new())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Gives the item back if the heap is full.
    #[inline]
    pub fn push(&mut self, item: u64) -> Result<(), u64> {
        let hole = self.0.len();
        self.0.push(item)?;
        self.fill(hole, item);
        Ok(())
    }

    #[inline]
    pub fn pop(&mut self) -> Option<u64> {
        let (&least, &last) = (self.0.first()?, self.0.last()?);
        // The hole at the top sinks to the bottom, where the last item is likely to belong.
        let mut hole = 0;
        while let Some(&[left, right]) = self.0.get(2 * hole + 1..).and_then(<[u64]>::first_chunk) {
            *self.0.get_mut(hole)? = left.min(right);
            hole = 2 * hole + 1 + usize::from(right < left);
        }
        self.fill(hole, last);
        self.0.pop();
        Some(least)
    }

    /// Puts `item` in the hole or above it, and moves the greater items on the way down.
    #[inline]
    fn fill(&mut self, mut hole: usize, item: u64) -> Option<()> {
        while let Some(parent) = hole.checked_sub(1).map(|before| before / 2)
            && let Some(&above) = self.0.get(parent).filter(|&&above| above > item)
        {
            *self.0.get_mut(hole)? = above;
            hole = parent;
        }
        self.0.get_mut(hole).map(|slot| *slot = item)
    }
}

#[cfg(test)]
mod tests {
    use heapless::binary_heap::{BinaryHeap, Min};
    use rand_core::Rng;

    use super::*;
    use crate::SeedRng;

    #[test]
    fn it_behaves_like_the_heap_in_heapless() {
        let (mut ours, mut theirs) = (Heap::<20>::new(), BinaryHeap::<u64, Min, 20>::new());
        let mut rng = SeedRng::new(0);
        for _ in 0..20_000 {
            if rng.next_u32().is_multiple_of(2) {
                let item = rng.next_u64() % 30;
                assert_eq!(ours.push(item), theirs.push(item));
            } else {
                assert_eq!(ours.pop(), theirs.pop());
            }
        }
    }
}

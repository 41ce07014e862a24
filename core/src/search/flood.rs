//! Breadth-first search on a queue that may be too small.
//!
//! A cell's mark is its distance modulo 3, plus 1; 0 means not reached. Neighbours differ by one
//! step, so that is enough to tell nearer from farther.

use crate::grid::{Capacity, Direction, Sides, Spot, Step};
use crate::storage::{Marks, Queue, Scratch};

#[inline(always)]
pub(super) const fn farther(mark: u32) -> u32 {
    if mark == 3 { 1 } else { mark + 1 }
}

#[inline(always)]
pub(super) const fn nearer(mark: u32) -> u32 {
    if mark == 1 { 3 } else { mark - 1 }
}

/// Expands the cells level by level: the start, then all at distance 1, and so on.
///
/// A level that overflows the queue is found again by a scan for its mark. The older levels that
/// share the mark do no harm, as all their neighbours are reached.
#[derive(Clone, Debug)]
pub(crate) struct Flood {
    /// The distance and the mark of the cells now being reached.
    distance: u32,
    mark: u32,
    /// Cells of the level being expanded that are still in the queue.
    queued: usize,
    /// Spots still to scan for that level, counting down.
    unscanned: usize,
    has_overflowed: bool,
}

/// One step of a flood.
#[derive(Clone, Debug)]
pub(crate) struct Expansion<C> {
    pub from: Spot<C>,
    /// The sides through which it reached new cells.
    pub reached: Sides,
}

impl Flood {
    /// Starts at a cell whose mark is 0.
    #[inline(always)]
    pub fn new<C: Capacity>(start: Spot<C>, scratch: &mut Scratch<C>) -> Self {
        let (mut marks, queue) = scratch.marks_and_queue();
        marks.claim(start, 1);
        queue.clear();
        // No step leads to the start. Queued as if by two different ones, it has every side tried.
        let has_overflowed = !(queue.push(entry(start, Direction::North))
            && queue.push(entry(start, Direction::East)));
        Self { distance: 0, mark: 1, queued: 0, unscanned: 0, has_overflowed }
    }

    /// The distance of the cells that the last step reached: one more than that of its `from`.
    pub fn distance(&self) -> u16 {
        self.distance as u16
    }

    /// Marks the unreached neighbours of one more cell, in a grid of this height.
    #[inline(always)]
    pub fn step<C: Capacity>(
        &mut self,
        openings: impl Fn(Spot<C>) -> Sides,
        height: u8,
        scratch: &mut Scratch<C>,
    ) -> Option<Expansion<C>> {
        let (mut marks, queue) = scratch.marks_and_queue();
        let (from, tried) = self.next_cell(height, marks.read(), queue)?;
        let (mut untried, mut reached) = (openings(from).without(tried), Sides::NONE);
        while let Some(step) = Step::take_first(&mut untried) {
            let spot = step.leads_from(from);
            if marks.claim(spot, self.mark) {
                reached = reached.with(step.side);
                if !queue.push(entry(spot, step.side)) {
                    self.has_overflowed = true;
                }
            }
        }
        Some(Expansion { from, reached })
    }

    #[inline(always)]
    fn next_cell<C: Capacity>(
        &mut self,
        height: u8,
        marks: Marks<'_, C>,
        queue: &mut Queue<C>,
    ) -> Option<(Spot<C>, Sides)> {
        while self.queued == 0 {
            while self.unscanned > 0 {
                core::hint::cold_path();
                self.unscanned -= 1;
                if marks.get(Spot::new(self.unscanned)) == nearer(self.mark) {
                    return Some((Spot::new(self.unscanned), Sides::NONE));
                }
            }
            if self.has_overflowed {
                core::hint::cold_path();
                queue.clear();
                (self.has_overflowed, self.unscanned) = (false, usize::from(height) * C::STRIDE);
            } else if queue.len() == 0 {
                return None;
            }
            self.queued = queue.len();
            self.distance = self.distance.wrapping_add(1);
            self.mark = farther(self.mark);
        }
        self.queued -= 1;
        let entry = queue.pop()?;
        Some((Spot::new(usize::from(entry >> 2)), Sides::behind(entry.into())))
    }
}

/// A spot, above two bits for the step that led there: the way back is not worth trying.
#[inline(always)]
fn entry<C>(spot: Spot<C>, step: Direction) -> u16 {
    (spot.0 << 2 | step as usize) as u16
}

#[cfg(test)]
mod tests {
    extern crate std;
    use std::vec::Vec;

    use super::*;
    use crate::{Full, Kind, Lengths, Maze, Prim, SeedRng, Settings, UpTo};

    const FULL: Lengths = Lengths::of(100, 100);
    type WithQueue<const N: usize> = UpTo<100, 100, { FULL.passages }, { FULL.work }, N, 0, 0>;

    fn distances<C: Capacity>(original: &Maze) -> Vec<(usize, u16)> {
        let (mut maze, mut scratch) = (Maze::<C>::empty(), Scratch::empty());
        maze.load(original.width(), original.height(), |cell| original.walls(cell), drop).unwrap();
        let mut flood = Flood::new(Spot::of(maze.center()), &mut scratch);
        let mut reached = Vec::new();
        while let Some(step) =
            flood.step(|spot| maze.passages.at(spot), maze.height(), &mut scratch)
        {
            reached.extend(step.reached.map(|side| (step.from.toward(side).0, flood.distance())));
        }
        reached.sort_unstable();
        reached
    }

    #[test]
    fn a_queue_of_any_length_finds_the_same_distances() {
        let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
        for (seed, side) in (0..).zip([5, 16, 37, 100]) {
            for kind in [Kind::Perfect, Kind::PacMan] {
                let settings = Settings::new(side, side).with_kind(kind);
                maze.generate_with(settings, Prim, SeedRng::new(seed), &mut scratch).unwrap();
                let expected = distances::<WithQueue<10_000>>(&maze);
                assert_eq!(expected.len() + 1, maze.cells().count());
                assert_eq!(distances::<Full>(&maze), expected);
                assert_eq!(distances::<WithQueue<4>>(&maze), expected);
                assert_eq!(distances::<WithQueue<1>>(&maze), expected);
            }
        }
    }
}

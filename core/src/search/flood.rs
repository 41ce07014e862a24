//! Breadth-first search on a queue that may be too small.
//!
//! A cell's mark is its distance modulo 3, plus 1; 0 means not reached. The distances of neighbours
//! differ by at most 1, so the marks are enough to tell which is nearer.

use crate::grid::{Capacity, Direction, Sides, Spot, Step, cold_path};
use crate::storage::{Border, Marks, Maze, Scratch};

#[inline]
pub(super) const fn farther(mark: u32) -> u32 {
    if mark == 3 { 1 } else { mark + 1 }
}

#[inline]
pub(super) const fn nearer(mark: u32) -> u32 {
    if mark == 1 { 3 } else { mark - 1 }
}

/// To *expand* a cell is to mark its unreached neighbours. A flood expands one *level* after
/// another: the start, then all cells at distance 1, and so on.
///
/// If a level does not fit in the queue, a scan of the maze finds its cells by their mark. The scan
/// also finds older levels with the same mark. That does no harm, because those cells have no
/// unreached neighbour left.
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
    /// A flood with no start yet, for a maze of this height.
    pub fn new<C: Capacity>(height: u8, scratch: &mut Scratch<C>) -> Self {
        scratch.start_job();
        let (mut marks, queue) = scratch.marks_and_queue();
        marks.clear(height);
        queue.clear();
        Self { distance: 0, mark: 1, queued: 0, unscanned: 0, has_overflowed: false }
    }

    /// Adds a cell at distance 0, before the first step.
    pub fn start_at<C: Capacity>(&mut self, start: Spot<C>, scratch: &mut Scratch<C>) {
        // Each queue entry skips one side: the one by which its cell was entered. A start needs all
        // four sides tried, so it gets two entries, which skip different sides.
        if self.reach(start, Direction::North, scratch) {
            self.has_overflowed |= !scratch.marks_and_queue().1.push(entry(start, Direction::East));
        }
    }

    /// The distance of the cells that the last step reached. The distance of the cell that it
    /// expanded is one less.
    pub fn distance(&self) -> u16 {
        self.distance as u16
    }

    /// Marks the unreached neighbours of one more cell.
    ///
    /// With `SKIP_IDLE`, a scan skips cells that have no such neighbour, 16 at a time. That test
    /// reads only the walls, so it is not used with tunnels.
    #[inline(always)]
    pub fn step<const SKIP_IDLE: bool, C: Capacity, B: Border>(
        &mut self,
        maze: &Maze<C, B>,
        scratch: &mut Scratch<C>,
    ) -> Option<Expansion<C>> {
        let (from, tried) = self.next_cell::<SKIP_IDLE, C, B>(maze, scratch)?;
        let mut untried = maze.ways_at(from).without(tried);
        let mut reached = Sides::NONE;
        while let Some(step) = Step::take_first(&mut untried) {
            if self.reach(maze.spot_beyond(from, step), step.side, scratch) {
                reached = reached.with(step.side);
            }
        }
        Some(Expansion { from, reached })
    }

    /// Marks and queues the cell that a step leads to. Returns `false` if it had been reached.
    #[inline(always)]
    fn reach<C: Capacity>(
        &mut self,
        spot: Spot<C>,
        step: Direction,
        scratch: &mut Scratch<C>,
    ) -> bool {
        let (mut marks, queue) = scratch.marks_and_queue();
        let is_new = marks.claim(spot, self.mark);
        if is_new && !queue.push(entry(spot, step)) {
            self.has_overflowed = true;
        }
        is_new
    }

    #[inline(always)]
    fn next_cell<const SKIP_IDLE: bool, C: Capacity, B: Border>(
        &mut self,
        maze: &Maze<C, B>,
        scratch: &mut Scratch<C>,
    ) -> Option<(Spot<C>, Sides)> {
        let (marks, queue) = scratch.marks_and_queue();
        while self.queued == 0 {
            while self.unscanned > 0 {
                self.unscanned -= 1;
                let spot = Spot::new(self.unscanned);
                let level = nearer(self.mark);
                if SKIP_IDLE
                    && !B::HAS_TUNNELS
                    && spot.0 % 16 == 15
                    && are_idle(spot.plus(-15), level, maze, marks.read())
                {
                    self.unscanned -= 15;
                } else if marks.read().get(spot) == level {
                    return Some((spot, Sides::NONE));
                }
            }
            if self.has_overflowed {
                cold_path();
                queue.clear();
                self.has_overflowed = false;
                self.unscanned = usize::from(maze.height()) * C::STRIDE;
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

/// Whether a scan can skip the 16 cells from `first` on: none of them has this mark and an opening
/// to an unreached cell. A neighbour whose mark cannot be read counts as unreached, which costs
/// only time.
fn are_idle<C: Capacity>(
    first: Spot<C>,
    mark: u32,
    maze: &Maze<C, impl Border>,
    marks: Marks<'_, C>,
) -> bool {
    const LOW_BITS: u32 = 0x5555_5555;
    let zeros = |marks: u32| !(marks | marks >> 1);
    let own = marks.sixteen_from(first);
    let marked = zeros(own ^ (mark * LOW_BITS)) & LOW_BITS;
    if marked == 0 {
        return true;
    }
    let [north, east, south, west] = maze.passages.sixteen_from(first);
    let open_to_unreached = north & zeros(marks.sixteen_from(first.toward(Direction::North)))
        | east & zeros(own >> 2 | marks.get(first.plus(16)) << 30)
        | south & zeros(marks.sixteen_from(first.toward(Direction::South)))
        | west & zeros(own << 2 | marks.get(first.plus(-1)));
    marked & open_to_unreached == 0
}

/// A queue entry: a spot, and the step that led there, so that the way back is not tried.
///
/// ```text
/// bit   15..2   1..0
///       spot    step
/// ```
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
    type WithQueue<const N: usize> = UpTo<100, 100, { FULL.passages }, { FULL.work }, N, 0>;

    fn distances<C: Capacity>(original: &Maze) -> Vec<(usize, u16)> {
        let mut maze = Maze::<C>::empty();
        let mut scratch = Scratch::empty();
        maze.load(original.width(), original.height(), |cell| original.walls(cell), drop).unwrap();
        let mut flood = Flood::new(maze.height(), &mut scratch);
        flood.start_at(Spot::of(maze.center()), &mut scratch);
        let mut reached = Vec::new();
        while let Some(step) = flood.step::<true, C, _>(&maze, &mut scratch) {
            reached.extend(step.reached.map(|side| (step.from.toward(side).0, flood.distance())));
        }
        reached.sort_unstable();
        reached
    }

    #[test]
    fn a_queue_of_any_length_finds_the_same_distances() {
        let mut maze = Maze::new();
        let mut scratch = Scratch::new();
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

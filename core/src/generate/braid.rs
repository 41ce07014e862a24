//! Turning a perfect maze into a Pac-Man board.

use rand_core::Rng;

use crate::analysis::{MIN_LOOPS, is_open_block};
use crate::generate::{Dice, Event};
use crate::grid::{Capacity, Direction, Sides, Spot, Step};
use crate::storage::{Border, Maze};

/// The first pass opens a wall in every real dead end. If the maze then has fewer than two loops, a
/// second pass opens more walls until it has two.
///
/// It needs no pattern and no scratch: once the tree is carved, a corridor is any cell with an
/// opening.
#[derive(Clone, Debug)]
pub(crate) struct Braider<C> {
    next: Spot<C>,
    row_end: Spot<C>,
    /// Walls opened so far. Each adds a loop, so this tells whether there are two yet. A wall that
    /// is closed again need not be subtracted: that happens only once there are four loops.
    opened: u32,
    is_second_pass: bool,
    /// The middle of a 3x3 block that the last step left open.
    open_block: Option<Spot<C>>,
}

impl<C: Capacity> Braider<C> {
    pub fn new(width: u8) -> Self {
        Self {
            next: Spot::new(0),
            row_end: Spot::new(width.into()),
            opened: 0,
            is_second_pass: false,
            open_block: None,
        }
    }

    #[inline(always)]
    pub fn step<R: Rng>(&mut self, rng: &mut R, maze: &mut Maze<C, impl Border>) -> Option<Event> {
        if let Some(middle) = self.open_block.take() {
            // Breaks up the open block. The middle keeps three openings, and its neighbour at least
            // two, so this makes no dead end.
            let side = Direction::from_low_bits(self.opened);
            maze.passages.close(middle, side);
            return Some(Event::Closed(middle.cell(), side));
        }
        if self.is_second_pass && self.opened >= MIN_LOOPS.into() {
            return None;
        }
        if !self.is_second_pass {
            self.next = next_dead_end(maze, self.next, self.row_end);
        }
        if self.next.0 >= self.row_end.0 {
            return self.start_next_row(maze);
        }

        let spot = self.next;
        let openings = maze.passages.at(spot);
        let step = if openings.is_empty() {
            None
        } else {
            pick_wall_to_corridor(rng, maze, spot, openings)
        };
        let Some(step) = step else {
            self.next = spot.plus(1);
            return Some(Event::Visited(spot.cell()));
        };
        // The cursor stays on this cell: the second pass may open another of its walls.
        maze.passages.open(spot, step.side);
        self.opened += 1;
        // This finds nothing in the second pass, where there are too few loops for a block.
        self.open_block = block_opened_by(maze, spot, openings, step);
        Some(Event::Opened(spot.cell(), step.side))
    }

    /// Runs all the remaining steps. A program with several algorithms has this loop once, so the
    /// compiler inlines what it calls.
    pub fn finish(mut self, mut rng: impl Rng, maze: &mut Maze<C, impl Border>) {
        while self.step(&mut rng, maze).is_some() {}
    }

    fn start_next_row(&mut self, maze: &Maze<C, impl Border>) -> Option<Event> {
        let last = self.row_end.plus(-1);
        self.row_end.0 += C::STRIDE;
        if self.row_end.0 >= usize::from(maze.height()) * C::STRIDE {
            if self.is_second_pass {
                return None;
            }
            self.is_second_pass = true;
            self.row_end = Spot::new(maze.width().into());
        }
        self.next = Spot::new(self.row_end.0.saturating_sub(maze.width().into()));
        Some(Event::Visited(last.cell()))
    }
}

/// The first cell from `spot` on that has exactly one opening. If there is none before `end`, the
/// result is `end` or a later spot.
fn next_dead_end<C: Capacity>(
    maze: &Maze<C, impl Border>,
    mut spot: Spot<C>,
    end: Spot<C>,
) -> Spot<C> {
    while spot.0 < end.0 {
        let [north, east, south, west] = maze.passages.sixteen_from(spot);
        let odd = north ^ east ^ south ^ west;
        let at_least_two = north & south | east & west;
        let mut dead_ends = (odd & !at_least_two & 0x5555_5555) >> (spot.0 % 4 * 2);
        if dead_ends != 0 {
            while dead_ends & 1 == 0 {
                dead_ends >>= 2;
                spot.0 += 1;
            }
            break;
        }
        spot.0 = (spot.0 & !3) + 16;
    }
    spot
}

/// A random side that is not `ruled_out` and has a corridor behind it. Nearly every side has a
/// corridor behind it, so this picks a side first, and tries again if it has none.
pub(super) fn pick_wall_to_corridor<R: Rng, C: Capacity>(
    rng: &mut R,
    maze: &Maze<C, impl Border>,
    spot: Spot<C>,
    mut ruled_out: Sides,
) -> Option<&'static Step<C>> {
    while ruled_out != Sides::ALL {
        let step = rng.pick(Sides::ALL.without(ruled_out));
        if !maze.passages.at(step.leads_from(spot)).is_empty() {
            return Some(step);
        }
        ruled_out = ruled_out.with(step.side);
    }
    None
}

/// If opening a dead end by `step` left a 3x3 block with no inner wall, returns the block's middle.
/// `openings` are those that the dead end had before.
pub(super) fn block_opened_by<C: Capacity>(
    maze: &Maze<C, impl Border>,
    dead_end: Spot<C>,
    mut openings: Sides,
    step: &Step<C>,
) -> Option<Spot<C>> {
    // The cell now has two openings, so it can only be a corner of the block. The middle is
    // the diagonal neighbour between those openings.
    let middle = step.leads_from(Step::take_first(&mut openings)?.leads_from(dead_end));
    is_open_block(maze, middle).then_some(middle)
}

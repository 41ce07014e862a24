//! The passages that every route between two cells crosses.
//!
//! Every route contains all of them, so it is enough to walk along one shortest route. At each of
//! its cells, a flood explores the side branches. If a flood has rejoined the route farther ahead,
//! there is a way around the next passage. Otherwise that passage is a chokepoint. No cell is
//! flooded twice.

use super::SolveError;
use crate::grid::{Capacity, Cell, Direction, Sides, Spot, Step};
use crate::storage::{Border, CellBits, CellSet, Maze, Scratch};

impl<C: Capacity, B: Border> Maze<C, B> {
    /// The passages that every route between two cells must cross, in order. Each is given as the
    /// cell nearer to `from`, and the step out of it. Shutting any one separates the two cells.
    ///
    /// `work` is working memory, and is overwritten.
    ///
    /// ```
    /// use mazegen::{Cell, CellSet, Direction, Maze, Scratch};
    ///
    /// let mut maze = Maze::new();
    /// let mut work = CellSet::new();
    /// let mut scratch = Scratch::new();
    /// maze.reset_open(4, 2)?;
    /// maze.close_wall(Cell::new(1, 0), Direction::East)?; // Two rooms with one door.
    ///
    /// let doors = maze.chokepoints(Cell::new(0, 0), Cell::new(3, 0), &mut work, &mut scratch)?;
    /// assert!(doors.eq([(Cell::new(1, 1), Direction::East)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If either cell is not a corridor, or no corridors join them.
    pub fn chokepoints<'a>(
        &'a self,
        from: Cell,
        to: Cell,
        work: &'a mut CellSet<C>,
        scratch: &'a mut Scratch<C>,
    ) -> Result<impl Iterator<Item = (Cell, Direction)> + use<'a, C, B>, SolveError> {
        self.store_path(from, to, work, scratch)?;
        Ok(self.chokepoints_on(work, from, scratch))
    }

    /// The chokepoints on a path that [`Self::store_path`] has just stored.
    pub(crate) fn chokepoints_on<'a>(
        &'a self,
        path: &'a mut CellSet<C>,
        from: Cell,
        scratch: &'a mut Scratch<C>,
    ) -> impl Iterator<Item = (Cell, Direction)> + use<'a, C, B> {
        let ([mut reached, mut pending], ..) = scratch.two_sets();
        reached.clear(self.height());
        pending.clear(self.height());
        reached.insert(Spot::of(from));
        Chokepoints { maze: self, at: from, ahead: path, reached, pending, reached_ahead: 0 }
    }

    /// Makes `set` the cells of a shortest path.
    pub(crate) fn store_path(
        &self,
        from: Cell,
        to: Cell,
        set: &mut CellSet<C>,
        scratch: &mut Scratch<C>,
    ) -> Result<(), SolveError> {
        set.clear();
        set.extend(self.solve(from, to, scratch)?.cells());
        Ok(())
    }
}

struct Chokepoints<'a, C: Capacity, B: Border> {
    maze: &'a Maze<C, B>,
    at: Cell,
    /// The cells of the route that are still to be walked. A shortest route has no shortcut, so
    /// only one of them is a step away from `at`.
    ahead: &'a mut CellSet<C>,
    reached: CellBits<'a, C>,
    /// Reached cells off the route whose neighbours are still to be tried.
    pending: CellBits<'a, C>,
    /// How many cells of `ahead` are in `reached`.
    reached_ahead: u16,
}

impl<C: Capacity, B: Border> Iterator for Chokepoints<'_, C, B> {
    type Item = (Cell, Direction);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let from = self.at;
            self.ahead.remove(from);
            let exits = self.maze.ways(from);
            let onward =
                { exits }.find(|&side| self.ahead.contains(self.maze.beyond(from, side)))?;
            self.flood(Spot::of(from), exits.without(Sides::NONE.with(onward)));
            let is_chokepoint = self.reached_ahead == 0;

            self.at = self.maze.beyond(from, onward);
            self.reached_ahead -= u16::from(self.reached.contains(Spot::of(self.at)));
            self.reached.insert(Spot::of(self.at));
            if is_chokepoint {
                return Some((from, onward));
            }
        }
    }
}

impl<C: Capacity, B: Border> Chokepoints<'_, C, B> {
    /// Floods through these sides of `spot`, and stops at the cells of the route.
    fn flood(&mut self, mut spot: Spot<C>, mut sides: Sides) {
        let mut pending_count = 0_u16;
        loop {
            // Pending cells are taken in reading order, so only a new one can come before `spot`.
            let mut first = spot;
            while let Some(step) = Step::take_first(&mut sides) {
                let next = self.maze.spot_beyond(spot, step);
                if self.reached.contains(next) {
                    continue;
                }
                self.reached.insert(next);
                if self.ahead.contains(next.cell()) {
                    self.reached_ahead += 1;
                } else {
                    self.pending.insert(next);
                    pending_count += 1;
                    first.0 = first.0.min(next.0);
                }
            }
            if pending_count == 0 {
                return;
            }
            let Some(next) = self.pending.first_from(first, self.maze.height()) else { return };
            self.pending.remove(next);
            pending_count -= 1;
            spot = next;
            sides = self.maze.ways_at(spot);
        }
    }
}

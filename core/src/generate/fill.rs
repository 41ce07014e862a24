//! Filling in dead ends.

use rand_core::Rng;

use super::difficulty::share_of;
use crate::generate::Dice;
use crate::grid::{Capacity, Cell, Spot};
use crate::storage::{Border, Maze};

impl<C: Capacity, B: Border> Maze<C, B> {
    /// Fills in `percent` percent of the dead ends, each back to its junction. The filled cells get
    /// four walls. With 100 or more, only loops and the ways between spared cells remain.
    ///
    /// A cell for which `is_spared` returns `true` is never filled in, and does not count as a dead
    /// end. What was connected stays connected, and the last two cells of a region always stay.
    ///
    /// No tunnel is shut. Call it before [`add_lock`](Self::add_lock), or spare the key and the
    /// cells on both sides of the door.
    ///
    /// ```
    /// use mazegen::{Cell, Maze, Scratch, SeedRng, Settings};
    ///
    /// let mut maze = Maze::new();
    /// let mut scratch = Scratch::new();
    /// let (entry, exit) = (Cell::new(0, 0), Cell::new(19, 14));
    /// maze.generate(Settings::new(20, 15), 42, &mut scratch)?;
    /// maze.fill_dead_ends(100, SeedRng::new(7), |cell| cell == entry || cell == exit);
    ///
    /// let corridors = maze.cells().filter(|&cell| maze.is_corridor(cell)).count();
    /// assert_eq!(corridors, maze.solve(entry, exit, &mut scratch)?.cells().count());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fill_dead_ends(
        &mut self,
        percent: u8,
        mut rng: impl Rng,
        mut is_spared: impl FnMut(Cell) -> bool,
    ) {
        let mut is_dead_end = |maze: &Self, cell| maze.ways(cell).is_single() && !is_spared(cell);
        let mut to_come = self.cells().filter(|&cell| is_dead_end(self, cell)).count() as u16;
        let mut to_fill = share_of(to_come, percent);
        for mut cell in self.cells() {
            if !is_dead_end(self, cell) {
                continue;
            }
            // A chance of `to_fill` in `to_come` meets the share exactly, and spreads it evenly.
            let is_chosen = rng.below(to_come.into()) < to_fill.into();
            to_come = to_come.saturating_sub(1);
            to_fill -= u16::from(is_chosen);
            while is_chosen
                && is_dead_end(self, cell)
                && let Some(side) = self.exits(cell).next()
                // Filling in a neighbour's only opening would close the neighbour too.
                && !self.open_sides(cell.neighbor(side)).is_single()
            {
                self.passages.close(Spot::of(cell), side);
                cell = cell.neighbor(side);
            }
        }
    }
}

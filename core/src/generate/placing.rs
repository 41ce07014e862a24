//! Choosing a cell to put something on.

use rand_core::Rng;

use crate::generate::Dice;
use crate::grid::{Capacity, Cell};
use crate::storage::{Border, Maze};

impl<C: Capacity, B: Border> Maze<C, B> {
    /// A random corridor for which `is_free` returns `true`: a place for a monster or a treasure.
    /// Each is equally likely. `None` if there is none.
    ///
    /// It never retries, so it takes as long for the last free cell as for the first. `is_free` is
    /// asked twice at most for each corridor, and must give the same answer both times.
    ///
    /// ```
    /// use mazegen::{Cell, Maze, Scratch, SeedRng};
    ///
    /// let mut maze = Maze::new();
    /// let mut steps = [0; 4];
    /// maze.reset_open(4, 1)?;
    /// // One search gives every distance. `Distances::distance` would walk a path for each cell.
    /// maze.write_distances([Cell::new(0, 0)], &mut steps, &mut Scratch::new())?;
    /// let is_far = |cell: Cell| (3..u16::MAX).contains(&steps[cell.index(4)]);
    /// let lair = maze.random_corridor(SeedRng::new(7), is_far);
    /// assert_eq!(lair, Some(Cell::new(3, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn random_corridor(
        &self,
        mut rng: impl Rng,
        mut is_free: impl FnMut(Cell) -> bool,
    ) -> Option<Cell> {
        let mut is_wanted = |&cell: &Cell| self.is_corridor(cell) && is_free(cell);
        let count = self.cells().filter(&mut is_wanted).count();
        self.cells().filter(is_wanted).nth(rng.below(count as u32) as usize)
    }
}

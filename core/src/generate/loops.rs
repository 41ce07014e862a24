//! Loops that lead around no lock.

use rand_core::Rng;

use crate::generate::Dice;
use crate::grid::{self, Capacity, Cell, Direction, Spot};
use crate::storage::{Border, Maze, Scratch};

impl<C: Capacity, B: Border> Maze<C, B> {
    /// Opens `count` random walls, so that a player can circle a monster. Each makes a loop of at
    /// least `min_cells` cells. Returns how many were opened, which is fewer only if no such wall is
    /// left.
    ///
    /// A wall is opened only between two cells that corridors already join. So call this after
    /// [`add_lock`](Self::add_lock): no loop then leads around a shut door, however many there are.
    /// Closed cells stay closed, so [filling in](Self::fill_dead_ends) nearly all dead ends leaves
    /// few walls to choose from.
    ///
    /// It takes a search for each wall that it tries, and tries them all before it gives up. So on
    /// a slow chip, ask for no more than the maze is likely to have. See
    /// [`Dungeon`](crate::Dungeon) for an example.
    pub fn add_loops(
        &mut self,
        count: u8,
        min_cells: u16,
        mut rng: impl Rng,
        scratch: &mut Scratch<C>,
    ) -> u8 {
        for opened in 0..count {
            let Some((cell, side)) = self.find_loop(min_cells, &mut rng, scratch) else {
                return opened;
            };
            self.passages.open(Spot::of(cell), side);
        }
        count
    }

    /// Tries every wall once, in reading order from a random cell on.
    #[inline(never)] // Its stack is not added to that of the calls around it.
    fn find_loop(
        &self,
        min_cells: u16,
        rng: &mut impl Rng,
        scratch: &mut Scratch<C>,
    ) -> Option<(Cell, Direction)> {
        let (width, height) = (self.width(), self.height());
        let mut cell = Cell::new(rng.below(width.into()) as u8, rng.below(height.into()) as u8);
        let mut sides = [Direction::East, Direction::South];
        if rng.chance(50) {
            sides.reverse();
        }
        for _ in 0..self.cell_count() {
            for side in sides {
                // The loop has one more cell than the way around the wall has steps.
                if !self.is_open(cell, side)
                    && let Ok(way_around) = self.solve(cell, cell.neighbor(side), scratch)
                    && way_around.len() + 1 >= min_cells.into()
                {
                    return Some((cell, side));
                }
            }
            cell = grid::next_wrapping(cell, width, height);
        }
        None
    }
}

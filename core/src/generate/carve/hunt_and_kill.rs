//! Carving by random walks, with a scan in place of a stack.

use rand_core::Rng;

use super::{Algorithm, Carver, Checked, Start, take_start};
use crate::generate::{Dice, Event, GenerateError, Settings};
use crate::grid::{self, Capacity, Cell, Spot};
use crate::storage::{Border, CellBits, Maze, Scratch};

/// Walks at random. When stuck, it scans the rows from there on for a place to branch off. Much
/// like the [`Backtracker`](crate::Backtracker), with shorter solutions.
#[derive(Clone, Copy, Debug, Default)]
pub struct HuntAndKill;

impl Algorithm for HuntAndKill {}

impl Start for HuntAndKill {
    type Carver<C: Capacity> = Hunting<C>;

    #[inline(always)]
    fn start<R: Rng, C: Capacity>(
        self,
        _: Checked,
        settings: &Settings<'_>,
        rng: &mut R,
        scratch: &mut Scratch<C>,
    ) -> Result<Hunting<C>, GenerateError> {
        let at = take_start(settings, &mut scratch.set_and_rest().0, rng);
        Ok(Hunting { at, rows_hunted: 0 })
    }
}

#[derive(Debug)]
pub struct Hunting<C> {
    at: Spot<C>,
    rows_hunted: u8,
}

impl<C: Capacity> Carver<C> for Hunting<C> {
    #[inline(always)]
    fn step<R: Rng>(
        &mut self,
        settings: &Settings<'_>,
        rng: &mut R,
        maze: &mut Maze<C, impl Border>,
        scratch: &mut Scratch<C>,
    ) -> Option<Event> {
        let (mut unvisited, _) = scratch.set_and_rest();
        let is_hunting = self.rows_hunted > 0;
        if is_hunting || unvisited.around(self.at).is_empty() {
            let from = self.at.cell();
            let Some(found) = hunt_in_row(maze, &unvisited, from, settings.width) else {
                let last = Cell::new(settings.width - 1, from.y);
                self.at = Spot::of(grid::next_wrapping(last, settings.width, settings.height));
                self.rows_hunted += 1;
                // The hunt began in the middle of a row, so that row is searched again at the end.
                return (self.rows_hunted <= settings.height).then_some(Event::Visited(last));
            };
            self.at = found;
            self.rows_hunted = 0;
        }

        let from = self.at;
        let choice = rng.pick(unvisited.around(from));
        let side = choice.side;
        self.at = choice.leads_from(from);
        unvisited.remove(self.at);
        maze.passages.open(from, side);
        Some(Event::Opened(from.cell(), side))
    }
}

/// The first carved cell with an unvisited neighbour in the rest of a row.
fn hunt_in_row<C: Capacity>(
    maze: &Maze<C, impl Border>,
    unvisited: &CellBits<'_, C>,
    from: Cell,
    width: u8,
) -> Option<Spot<C>> {
    (from.x..width)
        .map(|x| Spot::of(Cell::new(x, from.y)))
        .find(|&spot| !unvisited.around(spot).is_empty() && !maze.passages.at(spot).is_empty())
}

//! Carving by random walks, with a scan in place of a stack.

use rand_core::Rng;

use super::{Algorithm, Carver, Checked, Start, random_corridor};
use crate::generate::{Dice, Event, GenerateError, Settings};
use crate::grid::{self, Cell, Spot};
use crate::storage::{CellSet, Maze, Scratch};

/// Walks at random and, when stuck, hunts on from there for a place to branch off. Much like the
/// [`Backtracker`](crate::Backtracker), with shorter solutions: 10% of the cells are dead ends.
#[derive(Clone, Copy, Debug, Default)]
pub struct HuntAndKill;

impl Algorithm for HuntAndKill {}

impl Start for HuntAndKill {
    type Carver = Hunting;

    #[inline(always)]
    fn start<R: Rng>(
        self,
        _: Checked,
        settings: &Settings<'_>,
        rng: &mut R,
        scratch: &mut Scratch,
    ) -> Result<Hunting, GenerateError> {
        let at = random_corridor(settings, rng);
        let (mut unvisited, _) = CellSet::in_scratch(scratch);
        unvisited.fill_with_corridors(settings);
        unvisited.remove(at);
        Ok(Hunting { at, rows_hunted: 0 })
    }
}

#[derive(Debug)]
pub struct Hunting {
    at: Spot,
    rows_hunted: u8,
}

impl Carver for Hunting {
    #[inline(always)]
    fn step<R: Rng>(
        &mut self,
        settings: &Settings<'_>,
        rng: &mut R,
        maze: &mut Maze,
        scratch: &mut Scratch,
    ) -> Option<Event> {
        let (mut unvisited, _) = CellSet::in_scratch(scratch);
        let is_hunting = self.rows_hunted > 0;
        if is_hunting || unvisited.around(self.at).is_empty() {
            let from = self.at.cell();
            let Some(found) = hunt_in_row(maze, &unvisited, from, settings.width) else {
                let last = Cell::new(settings.width - 1, from.y);
                self.at = Spot::of(grid::next_wrapping(last, settings.width, settings.height));
                self.rows_hunted += 1;
                // The first row comes twice: its start was passed over.
                return (self.rows_hunted <= settings.height).then_some(Event::Visited(last));
            };
            (self.at, self.rows_hunted) = (found, 0);
        }

        let from = self.at;
        let choice = rng.pick(unvisited.around(from));
        let side = choice.side;
        self.at = choice.leads_from(from);
        unvisited.remove(self.at);
        maze.open_at(from, side);
        Some(Event::Opened(from.cell(), side))
    }
}

/// The first carved cell with an unvisited neighbour in the rest of a row.
fn hunt_in_row(maze: &Maze, unvisited: &CellSet<'_>, from: Cell, width: u8) -> Option<Spot> {
    (from.x..width)
        .map(|x| Spot::of(Cell::new(x, from.y)))
        .find(|&spot| !unvisited.around(spot).is_empty() && !maze.sides_at(spot).is_empty())
}

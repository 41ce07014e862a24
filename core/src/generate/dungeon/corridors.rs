//! Joining the rooms and all the other cells into one tree.
//!
//! A random walk carves the corridors. When it enters a room, the whole room counts as visited, and
//! the walk leaves by a second door if it can. When it is stuck, it branches off a corridor and
//! never off a room, so no room gets a third door. That still reaches every cell, because the rooms
//! neither touch each other nor reach from border to border.

use rand_core::Rng;

use super::Room;
use crate::generate::Dice;
use crate::grid::{Capacity, Cell, Direction, Spot};
use crate::storage::{Border, CellBits, Maze, Scratch};

/// How often a corridor goes straight on, if it can. Otherwise it takes a random side.
const STRAIGHT_PERCENT: u8 = 50;

/// Opens the rooms and carves the corridors. The maze must start with every wall standing.
pub(super) fn carve<C: Capacity>(
    maze: &mut Maze<C, impl Border>,
    rooms: &[Room],
    rng: &mut impl Rng,
    scratch: &mut Scratch<C>,
) {
    scratch.start_job();
    // `active` holds the carved corridors that may still have an unvisited neighbour.
    let ([mut unvisited, mut active], ..) = scratch.two_sets();
    unvisited.fill(maze.width(), maze.height());
    active.clear(maze.height());
    let room_at = |cell: Cell| rooms.iter().find(|room| room.contains(cell));
    let mut at = Spot::of(maze.cells().find(|&cell| room_at(cell).is_none()).unwrap_or_default());
    let mut heading = Direction::East;
    // No active cell comes before this one.
    let mut first_active = at;
    loop {
        unvisited.remove(at);
        if let Some(room) = room_at(at.cell()) {
            open_room(maze, room, &mut unvisited);
            at = choose_way_out(room, &unvisited, rng).unwrap_or(at);
        } else {
            active.insert(at);
            first_active.0 = first_active.0.min(at.0);
        }
        while unvisited.around(at).is_empty() {
            active.remove(at);
            let Some(next) = active.first_from(first_active, maze.height()) else { return };
            first_active = next;
            at = next;
        }
        let choices = unvisited.around(at);
        if !(choices.contains(heading) && rng.chance(STRAIGHT_PERCENT)) {
            heading = rng.pick::<C>(choices).side;
        }
        maze.passages.open(at, heading);
        at = at.toward(heading);
    }
}

fn open_room<C: Capacity>(
    maze: &mut Maze<C, impl Border>,
    room: &Room,
    unvisited: &mut CellBits<'_, C>,
) {
    for cell in room.cells() {
        unvisited.remove(Spot::of(cell));
        for side in [Direction::East, Direction::South] {
            if room.contains(cell.neighbor(side)) {
                maze.passages.open(Spot::of(cell), side);
            }
        }
    }
}

/// A random cell of the room that has an unvisited neighbour.
fn choose_way_out<C: Capacity>(
    room: &Room,
    unvisited: &CellBits<'_, C>,
    rng: &mut impl Rng,
) -> Option<Spot<C>> {
    let mut ways = room.cells().map(Spot::of).filter(|&spot| !unvisited.around(spot).is_empty());
    let count = ways.clone().count();
    ways.nth(rng.below(count as u32) as usize)
}

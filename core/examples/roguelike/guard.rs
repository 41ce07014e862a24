//! A guard who is not tied to the grid. He walks to random places, and follows what he sees.

use mazegen::{Body, Cell, Direction, Ray, Scratch, Sight};

use super::{Game, Small};

/// A cell is six pixels from wall to wall. A body takes three of them, and a wall one.
const SIZE: i32 = Ray::ONE / 2;
const WALL: i32 = Ray::ONE / 6;
/// He is slower than the hero, who takes a whole cell in a turn.
const SPEED: i32 = 2 * Ray::ONE / 3;
/// He sees this many cells far.
const SIGHT: u8 = 4;

#[derive(Debug, PartialEq)]
pub struct Guard {
    pub body: Body,
    pub facing: Direction,
    /// The cell that he is walking to.
    pub post: Cell,
}

impl Guard {
    pub const EMPTY: Self =
        Self { body: Body::EMPTY, facing: Direction::North, post: Cell::new(0, 0) };

    pub const fn new(post: Cell) -> Self {
        Self { body: Body::new(post, SIZE, WALL), facing: Direction::North, post }
    }
}

impl Game {
    #[inline(never)] // Its stack is not added to that of the monsters' search.
    pub(super) fn patrol(&mut self, scratch: &mut Scratch<Small>) -> Option<()> {
        let Self { maze, guard, hero, .. } = self;
        if Sight::new(guard.body.cell(), SIGHT).facing(guard.facing).sees(maze, *hero) {
            guard.post = *hero;
        }
        match maze.distances_to(guard.post, scratch).ok()?.next_cell(guard.body.cell()) {
            Some(next) => guard.facing = guard.body.move_toward(maze, next, SPEED)?,
            // He has arrived, or his post is behind the locked door.
            None => guard.post = maze.random_corridor(self.rng.as_mut()?, |_| true)?,
        }
        if guard.body.overlaps(maze, &Body::new(*hero, SIZE, WALL)) {
            self.wounds = self.wounds.saturating_add(1);
        }
        Some(())
    }
}

//! Rooms joined by a maze.

mod corridors;
mod rooms;

pub use rooms::Room;

use core::ops::RangeInclusive;

use crate::generate::{GenerateError, SeedRng, Settings};
use crate::grid::Capacity;
use crate::storage::{Maze, Scratch};

/// Which dungeon to generate: open rooms, with a maze between them.
///
/// Every cell is connected. No two rooms touch, and each has one or two doors. The only loops are
/// inside the rooms, so there is a place for a [lock](Maze::add_lock) between any two of them.
///
/// A room of 3x3 cells or more breaks the rules of both [kinds](crate::Kind) of maze, so a dungeon
/// is no valid maze file. Draw it with [`Maze::tile_without_lone_posts`].
///
/// ```
/// use mazegen::{CellSet, Dungeon, Maze, Scratch, SeedRng};
///
/// const LEVEL: Dungeon = Dungeon::new(31, 15).with_rooms(6).with_room_sides(3..=5);
///
/// let mut maze = Maze::new();
/// let mut scratch = Scratch::new();
/// let rooms = maze.generate_dungeon::<6>(LEVEL, 42, &mut scratch)?;
/// maze.fill_dead_ends(80, SeedRng::new(42), |_| false);
///
/// let (start, goal) = (rooms[0].center(), rooms[5].center());
/// let lock = maze.add_lock(start, goal, &mut CellSet::new(), &mut scratch)?;
/// assert!(maze.solve(start, goal, &mut scratch).is_err());
/// assert!(maze.solve(start, lock.key, &mut scratch).is_ok());
/// maze.open_wall(lock.cell, lock.side)?;
/// assert!(maze.solve(start, goal, &mut scratch).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Dungeon {
    width: u8,
    height: u8,
    rooms: u8,
    min_side: u8,
    max_side: u8,
}

impl Dungeon {
    /// A dungeon with four rooms, whose sides are from 2 to 5 cells.
    pub const fn new(width: u8, height: u8) -> Self {
        Self { width, height, rooms: 4, min_side: 2, max_side: 5 }
    }

    /// Asks for exactly this many rooms.
    pub const fn with_rooms(self, rooms: u8) -> Self {
        Self { rooms, ..self }
    }

    /// The range of each room's width and height, from 2 up. In a crowded dungeon, the rooms stay
    /// near the low end.
    pub const fn with_room_sides(self, sides: RangeInclusive<u8>) -> Self {
        Self { min_side: *sides.start(), max_side: *sides.end(), ..self }
    }

    /// The most rooms that fit, with a corridor between any two. It is the same for every seed.
    pub const fn max_rooms(&self) -> u16 {
        if self.width <= self.min_side || self.height <= self.min_side {
            // A room from border to border would cut the corridors in two.
            return 0;
        }
        let across = (self.width as u16 + 1) / self.pitch();
        across.saturating_mul((self.height as u16 + 1) / self.pitch())
    }

    /// The side of the smallest room, plus the corridor beside it.
    #[inline(always)] // The compiler must see that no division by it can panic.
    const fn pitch(&self) -> u16 {
        self.min_side as u16 + 1
    }
}

impl<C: Capacity> Maze<C> {
    /// Replaces the maze with the [`Dungeon`] for this seed, and returns its rooms in a list with
    /// space for `N`.
    ///
    /// # Errors
    /// If the settings are impossible, or ask for more than `N` rooms. That does not depend on the
    /// seed, and the maze is then unchanged.
    pub fn generate_dungeon<const N: usize>(
        &mut self,
        dungeon: Dungeon,
        seed: u64,
        scratch: &mut Scratch<C>,
    ) -> Result<heapless::Vec<Room, N>, GenerateError> {
        Settings::new(dungeon.width, dungeon.height).survey(scratch)?;
        if dungeon.min_side < 2 || dungeon.min_side > dungeon.max_side {
            return Err(GenerateError::RoomSides);
        } else if u16::from(dungeon.rooms) > dungeon.max_rooms() {
            return Err(GenerateError::TooManyRooms { max: dungeon.max_rooms() });
        } else if usize::from(dungeon.rooms) > N {
            return Err(GenerateError::BufferTooSmall { needed: dungeon.rooms.into() });
        }
        self.reset(dungeon.width, dungeon.height)?;
        let mut rng = SeedRng::new(seed);
        let mut rooms = heapless::Vec::new();
        rooms::place(dungeon, &mut rooms, &mut rng);
        corridors::carve(self, &rooms, &mut rng, scratch);
        Ok(rooms)
    }
}

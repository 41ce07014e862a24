//! Rooms joined by a maze.

mod corridors;
mod rooms;

pub use rooms::Room;

use core::ops::RangeInclusive;

use rand_core::Rng;

use crate::generate::{GenerateError, Settings};
use crate::grid::Capacity;
use crate::storage::{Border, Maze, Scratch};

/// Which dungeon to generate: open rooms, with a maze between them.
///
/// Every cell is connected. No two rooms touch, and each has one or two doors. The only loops are
/// inside the rooms, so there is a place for a [lock](Maze::add_lock) between any two of them,
/// unless a tunnel joins them too. [`Maze::add_loops`] then adds loops that do not lead around it.
///
/// A room of 3x3 cells or more breaks the rules of both [kinds](crate::Kind) of maze, so a dungeon
/// is not a valid maze file. For a tile map of it, use
/// [`Tile::with_solid_rock`](crate::Tile::with_solid_rock).
///
/// ```
/// use mazegen::{CellSet, Dungeon, Maze, Room, Scratch, SeedRng};
///
/// const LEVEL: Dungeon = Dungeon::new(31, 15, 6).with_room_sides(3..=5);
///
/// let mut maze = Maze::new();
/// let mut scratch = Scratch::new();
/// let mut rooms = [Room::EMPTY; 6];
/// let mut rng = SeedRng::new(42);
/// maze.generate_dungeon_with(LEVEL, &mut rng, &mut rooms, &mut scratch)?;
/// maze.fill_dead_ends(80, &mut rng, |_| false);
///
/// let (start, goal) = (rooms[0].center(), rooms[5].center());
/// let lock = maze.add_lock(start, goal, &mut CellSet::new(), &mut scratch)?;
/// assert_eq!(maze.add_loops(4, 12, &mut rng, &mut scratch), 4);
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
    /// A dungeon with exactly this many rooms, whose sides are from 2 to 5 cells.
    pub const fn new(width: u8, height: u8, rooms: u8) -> Self {
        Self { width, height, rooms, min_side: 2, max_side: 5 }
    }

    /// The range of each room's width and height. It must start at 2 or more. In a crowded dungeon,
    /// the rooms stay near the low end.
    pub const fn with_room_sides(self, sides: RangeInclusive<u8>) -> Self {
        Self { min_side: *sides.start(), max_side: *sides.end(), ..self }
    }

    #[inline(always)] // The compiler must see that the checked values cause no panic.
    fn check(
        &self,
        capacity: usize,
        scratch: &mut Scratch<impl Capacity>,
    ) -> Result<(), GenerateError> {
        Settings::new(self.width, self.height).survey(scratch)?;
        if usize::from(self.rooms) > capacity {
            Err(GenerateError::BufferTooSmall { needed: self.rooms.into() })
        } else if self.min_side < 2 || self.min_side > self.max_side {
            Err(GenerateError::RoomSides)
        } else if u16::from(self.rooms) > self.max_rooms() {
            Err(GenerateError::TooManyRooms { max: self.max_rooms() as u8 })
        } else {
            Ok(())
        }
    }

    /// The most rooms that fit, with a corridor between any two. It is the same for every seed.
    const fn max_rooms(&self) -> u16 {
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

impl<C: Capacity, B: Border> Maze<C, B> {
    /// Replaces the maze with a [`Dungeon`]. Its rooms are written to the start of `rooms`, and that
    /// part is returned.
    ///
    /// # Errors
    /// If the settings are impossible, or ask for more rooms than the grid or `rooms` holds. That
    /// does not depend on the generator. The maze and `rooms` are then unchanged.
    #[inline(never)] // Its stack is free again before the caller adds a lock.
    pub fn generate_dungeon_with<'r>(
        &mut self,
        dungeon: Dungeon,
        mut rng: impl Rng,
        rooms: &'r mut [Room],
        scratch: &mut Scratch<C>,
    ) -> Result<&'r [Room], GenerateError> {
        dungeon.check(rooms.len(), scratch)?;
        let rooms = rooms.get_mut(..dungeon.rooms.into()).unwrap_or_default();
        self.reset(dungeon.width, dungeon.height)?;
        rooms::place(dungeon, rooms, &mut rng);
        corridors::carve(self, rooms, &mut rng, scratch);
        Ok(rooms)
    }
}

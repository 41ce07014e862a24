//! Building an arcade board, a wall at a time.

use core::fmt;

use rand_core::Rng;

use super::posts::{self, Wall};
use super::{Arcade, House};
use crate::analysis::MIN_LOOPS;
use crate::generate::{Event, GenerateError, SeedRng, Settings};
use crate::grid::{Capacity, Cell, Direction, Sides, Spot};
use crate::pattern::Placed;
use crate::storage::{Border, Maze, Scratch};

/// The most walls that a piece gains after its first.
const MOST_GROWTH: u32 = 4;

/// Generates an [`Arcade`] board a step at a time, with any random generator.
///
/// The board starts open, so its events are [`Event::Closed`], and [`Event::Opened`] only for the
/// house. Like a [`Generator`](crate::Generator), it borrows nothing: pass the same maze to every
/// call.
pub struct ArcadeGenerator<R = SeedRng> {
    rng: R,
    height: u8,
    is_mirrored: bool,
    house: Option<House>,
    /// The next post to visit. Each column is visited from top to bottom, and the columns from
    /// right to left. A mirrored board starts at its middle column. Column 0 is the border, and is
    /// not visited.
    cursor: Cell,
    piece: Option<Piece>,
    /// The mirror image of the last wall, which is the next step.
    twin: Option<Wall>,
    /// How many more walls may be built: each removes one loop, and two loops must remain. This
    /// reaches 0 only if a large pattern leaves few loops.
    spare_loops: u16,
}

/// A piece of wall that may still grow.
#[derive(Clone, Copy)]
struct Piece {
    tip: Cell,
    /// From the post before the tip to the tip.
    heading: Direction,
    walls_left: u8,
}

impl<R: Rng> ArcadeGenerator<R> {
    /// Checks the settings, and resets the maze to their size with every inner wall down, except
    /// around the pattern and in the house.
    ///
    /// # Errors
    /// If the settings are impossible. The maze is then unchanged.
    #[inline(always)]
    pub fn new<C: Capacity>(
        maze: &mut Maze<C, impl Border>,
        arcade: Arcade<'_>,
        rng: R,
        scratch: &mut Scratch<C>,
    ) -> Result<Self, GenerateError> {
        let spare_loops = arcade.count_loops(scratch)?.saturating_sub(MIN_LOOPS);
        let Settings { width, height, .. } = arcade.settings;
        let house = arcade.house();
        maze.reset_open(width, height)?;
        if let Some(pattern) = arcade.settings.placed_pattern() {
            close_pattern(maze, &pattern);
        }
        if let Some(house) = house {
            house.cells().for_each(|cell| maze.close_cell(cell));
        }
        let is_mirrored = arcade.is_mirrored;
        let cursor = Cell::new(if is_mirrored { width / 2 } else { width - 1 }, 1);
        Ok(Self { rng, height, is_mirrored, house, cursor, piece: None, twin: None, spare_loops })
    }

    /// Looks at one column at most, and changes one wall at most. `None` when the board is
    /// finished.
    #[inline(always)]
    pub fn step(&mut self, maze: &mut Maze<impl Capacity, impl Border>) -> Option<Event> {
        if let Some((cell, side)) =
            self.twin.take().or_else(|| self.grow_piece(maze)).or_else(|| self.start_piece(maze))
        {
            maze.passages.close(Spot::of(cell), side);
            return Some(Event::Closed(cell, side));
        }
        if self.cursor.x > 0 {
            self.cursor = Cell::new(self.cursor.x - 1, 1);
            return Some(Event::Visited(self.cursor));
        }
        self.open_house(maze)
    }

    /// Runs all the remaining steps.
    #[inline(always)]
    pub fn finish(mut self, maze: &mut Maze<impl Capacity, impl Border>) {
        while self.step(maze).is_some() {}
    }

    /// Starts a wall at the column's next lone post. It prefers one that ends at another lone post.
    fn start_piece(&mut self, maze: &Maze<impl Capacity, impl Border>) -> Option<Wall> {
        while self.cursor.x > 0 && self.cursor.y < self.height {
            let post = self.cursor;
            self.cursor.y += 1;
            if !maze.is_lone_post(post) {
                continue;
            }
            let word = self.rng.next_u32();
            let house = self.house;
            // Tries the four headings three times: for a wall to a lone post, then to any post that
            // is not part of the house, then to any post at all. The house comes last, because a
            // wall to it blocks the corridor around it.
            for choice in 0..12 {
                let heading = Direction::from_low_bits(word.wrapping_add(choice));
                let tip = post.neighbor(heading);
                let is_wanted = match choice / 4 {
                    0 => maze.is_lone_post(tip),
                    1 => !house.is_some_and(|house| house.has_post(tip)),
                    _ => true,
                };
                if is_wanted && let Some(wall) = self.claim(maze, post, heading) {
                    // A piece that crosses the axis grows from its left end.
                    let crosses = self.is_mirrored && tip.x > maze.width() / 2;
                    let (tip, heading) =
                        if crosses { (post, Direction::West) } else { (tip, heading) };
                    let walls_left = (((word >> 16) * (MOST_GROWTH + 1)) >> 16) as u8;
                    self.piece = (choice < 4).then_some(Piece { tip, heading, walls_left });
                    return Some(wall);
                }
            }
        }
        None
    }

    /// Adds a wall to the piece: half the time straight on, and otherwise as an L or a T.
    fn grow_piece(&mut self, maze: &Maze<impl Capacity, impl Border>) -> Option<Wall> {
        let Piece { tip, heading, walls_left } = self.piece.take()?;
        let walls_left = walls_left.checked_sub(1)?;
        let word = self.rng.next_u32();
        let turn = if word & 1 == 0 { heading.left() } else { heading.right() };
        let before = tip.neighbor(heading.opposite());
        let first = [0, 0, 1, 3].get((word >> 30) as usize).copied().unwrap_or(0);
        for choice in (first..5).chain(0..first) {
            let (from, heading) = match choice {
                0 => (tip, heading),
                1 => (tip, turn),
                2 => (tip, turn.opposite()),
                3 => (before, turn),
                _ => (before, turn.opposite()),
            };
            let tip = from.neighbor(heading);
            let is_in_half = !self.is_mirrored || from.x <= maze.width() / 2;
            if is_in_half
                && maze.is_lone_post(tip)
                && let Some(wall) = self.claim(maze, from, heading)
            {
                self.piece = Some(Piece { tip, heading, walls_left });
                return Some(wall);
            }
        }
        None
    }

    /// The wall from a post, or `None` if it may not be built. Lowers `spare_loops`, and on a
    /// mirrored board stores the wall's mirror image for the next step.
    #[inline(always)]
    fn claim(
        &mut self,
        maze: &Maze<impl Capacity, impl Border>,
        post: Cell,
        toward: Direction,
    ) -> Option<Wall> {
        let wall = posts::wall_from(post, toward);
        if self.is_mirrored && !posts::suits_mirror(maze, post, toward)
            || !posts::is_allowed(maze, wall)
        {
            return None;
        }
        let twin = posts::twin(wall, maze.width()).filter(|_| self.is_mirrored);
        self.spare_loops = self.spare_loops.checked_sub(1 + u16::from(twin.is_some()))?;
        self.twin = twin;
        Some(wall)
    }

    fn open_house(&mut self, maze: &mut Maze<impl Capacity, impl Border>) -> Option<Event> {
        let house = self.house.take()?;
        for cell in house.cells() {
            for side in Sides::ALL.without(maze.open_sides(cell)) {
                if house.is_open(cell, side) && maze.open_wall(cell, side).is_ok() {
                    self.house = Some(house);
                    return Some(Event::Opened(cell, side));
                }
            }
        }
        None
    }
}

#[inline(never)]
fn close_pattern(maze: &mut Maze<impl Capacity, impl Border>, pattern: &Placed<'_>) {
    pattern.for_each_closed(|cell| maze.close_cell(cell));
}

impl<R> fmt::Debug for ArcadeGenerator<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ArcadeGenerator").finish_non_exhaustive()
    }
}

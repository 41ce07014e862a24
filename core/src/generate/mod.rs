//! Making mazes.
//!
//! [`Settings`] say what to make, and an [`Algorithm`] decides how it looks.
//! [`Maze::generate_with`] makes it in one call, and a [`Generator`] a step at a time. There are
//! also [`Arcade`] boards, [`Dungeon`]s with rooms and a [`Lock`], and [`Endless`] rows that need
//! no [`Maze`].
//!
//! ```
//! use mazegen::{Kind, Maze, Prim, Scratch, SeedRng, Settings};
//!
//! let mut maze = Maze::new();
//! let board = Settings::new(20, 15).with_kind(Kind::PacMan);
//! maze.generate_with(board, Prim, SeedRng::new(42), &mut Scratch::new())?;
//! assert!(maze.cells().all(|cell| maze.exits(cell).count() >= 2));
//! # Ok::<(), mazegen::GenerateError>(())
//! ```
//!
//! # Randomness
//!
//! Each call that makes random choices takes a generator. Give it [`SeedRng::new(seed)`](SeedRng),
//! or a `&mut` to one that several calls share. [`FnRng`] makes a generator of any other source,
//! and those of `rand` 0.10 fit as they are.

mod arcade;
mod braid;
mod carve;
mod dice;
mod difficulty;
mod dungeon;
mod endless;
mod error;
mod event;
mod fill;
mod fn_rng;
mod generator;
mod lock;
mod loops;
mod placing;
mod seed;
mod settings;

pub use arcade::{Arcade, ArcadeGenerator, House};
pub use carve::{Algorithm, Backtracker, GrowingTree, HuntAndKill, Kruskal, Prim, Wilson};
pub(crate) use dice::Dice;
pub use dungeon::{Dungeon, Room};
pub use endless::Endless;
pub use error::GenerateError;
pub use event::{Event, Phase};
pub use fn_rng::FnRng;
pub use generator::Generator;
pub use lock::Lock;
pub use seed::SeedRng;
pub(crate) use seed::scramble;
pub use settings::Settings;

use rand_core::Rng;

use crate::grid::Capacity;
use crate::storage::{Border, Maze, Scratch};

impl<C: Capacity, B: Border> Maze<C, B> {
    /// Replaces the maze with the one that the [`Backtracker`] carves for this seed. It is short
    /// for [`generate_with`](Self::generate_with) with that algorithm and `SeedRng::new(seed)`.
    ///
    /// # Errors
    /// If the settings are impossible. The maze is then unchanged.
    #[inline]
    pub fn generate(
        &mut self,
        settings: Settings<'_>,
        seed: u64,
        scratch: &mut Scratch<C>,
    ) -> Result<(), GenerateError> {
        self.generate_with(settings, Backtracker, SeedRng::new(seed), scratch)
    }

    /// Replaces the maze with one that this [`Algorithm`] carves. `rng` is any
    /// [random generator](self#randomness).
    ///
    /// # Errors
    /// If the settings are impossible. The maze is then unchanged.
    #[inline]
    pub fn generate_with(
        &mut self,
        settings: Settings<'_>,
        algorithm: impl Algorithm,
        rng: impl Rng,
        scratch: &mut Scratch<C>,
    ) -> Result<(), GenerateError> {
        Generator::new(self, settings, algorithm, rng, scratch)?.run(self, scratch);
        Ok(())
    }

    /// Replaces the maze with an [`Arcade`] board.
    ///
    /// # Errors
    /// If the settings are impossible. The maze is then unchanged.
    #[inline]
    pub fn generate_arcade_with(
        &mut self,
        arcade: Arcade<'_>,
        rng: impl Rng,
        scratch: &mut Scratch<C>,
    ) -> Result<(), GenerateError> {
        ArcadeGenerator::new(self, arcade, rng, scratch)?.finish(self);
        Ok(())
    }

    /// Makes a perfect maze easier: opens `percent` percent of its [real dead
    /// ends](crate::Analysis::real_dead_ends), and leaves no 3x3 block open. 100 or more opens them
    /// all.
    ///
    /// Their number is rounded to the nearest whole one: 30% of 25 dead ends is 8. One more than
    /// that may be opened, because the last wall can lie between two dead ends.
    ///
    /// ```
    /// use mazegen::{Maze, Scratch, SeedRng, Settings};
    ///
    /// let mut maze = Maze::new();
    /// maze.generate(Settings::new(20, 15), 42, &mut Scratch::new())?;
    /// maze.open_dead_ends(30, SeedRng::new(7));
    /// # Ok::<(), mazegen::GenerateError>(())
    /// ```
    pub fn open_dead_ends(&mut self, percent: u8, rng: impl Rng) {
        difficulty::open_dead_ends(self, percent, rng);
    }
}

//! Making mazes.

mod braid;
mod carve;
mod dice;
mod error;
mod event;
mod generator;
mod seed;
mod settings;

pub use carve::{Algorithm, Backtracker, HuntAndKill, Kruskal, Prim, Wilson};
pub(crate) use dice::Dice;
pub use error::GenerateError;
pub use event::{Event, Phase};
pub use generator::Generator;
pub use seed::SeedRng;
pub(crate) use seed::scramble;
pub use settings::Settings;

use rand_core::Rng;

use crate::grid::Capacity;
use crate::storage::{Maze, Scratch};

impl<C: Capacity> Maze<C> {
    /// Replaces the maze with the one that the [`Backtracker`] carves for this seed.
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

    /// Like [`Maze::generate`], with any [`Algorithm`] and any random generator.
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
        Generator::new(self, settings, algorithm, rng, scratch)?.finish(self, scratch);
        Ok(())
    }
}

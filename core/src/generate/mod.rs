//! Making mazes.

mod braid;
mod carve;
mod dice;
mod error;
mod generator;
mod seed;
mod settings;

pub(crate) use carve::PRIM_BYTES;
pub use carve::{Algorithm, Backtracker, HuntAndKill, Kruskal, Prim, Wilson};
pub(crate) use dice::Dice;
pub use error::{GenerateError, SizeError, SolveError, WallError};
pub use generator::{Event, Generator, Phase};
pub use seed::SeedRng;
pub(crate) use seed::scramble;
pub(crate) use settings::MIN_LOOPS;
pub use settings::{Kind, Settings};

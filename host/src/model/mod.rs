//! The things that the command is about: a solved maze, its seed, its faults and its verdict.

mod design;
mod difficulty;
mod fault;
mod marks;
mod seed;
mod shown;
mod solved;
mod verdict;

pub use design::{Design, cells, joined_to_border};
pub use difficulty::Difficulty;
pub use fault::*;
pub use marks::{FaultMarks, Mark, tile_of};
pub use seed::{Seed, SeedChoice};
pub use shown::{Replay, Shown};
pub use solved::Solved;
pub use verdict::Verdict;

#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]
#![cfg_attr(
    not(test),
    warn(
        clippy::expect_used,
        clippy::indexing_slicing,
        clippy::panic,
        clippy::unreachable,
        clippy::unwrap_used
    )
)]

// The layers, from the bottom. Each uses only those listed before it.
mod grid;

mod storage;

mod search;

mod pattern;

mod analysis;

mod generate;

#[cfg(feature = "embedded-graphics")]
pub mod draw;

pub use analysis::{Analysis, Kind, Violation};
pub use generate::{Algorithm, Backtracker, HuntAndKill, Kruskal, Prim, Wilson};
pub use generate::{Arcade, ArcadeGenerator, Endless, House};
pub use generate::{Event, GenerateError, Generator, Phase, SeedRng, Settings};
pub use grid::{Capacity, Cell, Direction, Full, MAX_SIDE};
#[doc(hidden)]
pub use grid::{Lengths, UpTo};
pub use pattern::{Pattern, PatternCanvas};
/// The version of `rand_core` whose generators this crate accepts.
pub use rand_core;
pub use search::{Distances, Path, Player, Search, SolveError, Tunneled};
pub use storage::{
    CellSet, Maze, PackError, Scratch, SizeError, Tile, Tunnels, WallError, WallFault,
};

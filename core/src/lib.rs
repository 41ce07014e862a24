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

mod analysis;
mod braid;
mod carve;
mod cell;
mod dice;
#[cfg(feature = "embedded-graphics")]
pub mod draw;
mod error;
mod generator;
mod grid;
mod load;
mod marks;
mod maze;
mod pattern;
mod player;
mod scratch;
mod search;
mod seed;
mod settings;
mod sides;
mod tile;

pub use analysis::{Analysis, Violation};
pub use carve::{Algorithm, Backtracker, HuntAndKill, Kruskal, Prim, Wilson};
pub use cell::{Cell, Direction};
pub use error::{GenerateError, SizeError, SolveError, WallError};
pub use generator::{Event, Generator, Phase};
pub use load::WallFault;
pub use maze::Maze;
pub use pattern::{Pattern, PatternCanvas};
pub use player::Player;
/// The version of `rand_core` whose generators this crate accepts.
pub use rand_core;
pub use scratch::Scratch;
pub use search::{Distances, Path, Search};
pub use seed::SeedRng;
pub use settings::{Kind, Settings};
pub use tile::Tile;

/// The most cells that a maze has across or down.
pub const MAX_SIDE: u8 = 100;

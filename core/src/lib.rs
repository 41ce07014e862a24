#![doc = include_str!("../README.md")]
//!
//! ## The layers
//!
//! Each is a module that builds on those above it in this table. Every name is also at the crate's
//! root, except those in `draw`.
//!
//! | Layer | To | Use |
//! |---|---|---|
//! | [`grid`] | name places and steps, and choose the size of the storage | [`Cell`], [`Direction`], [`capacity!`] |
//! | [`storage`] | hold, change, load and pack the walls; add tunnels; lend memory; keep pellets | [`Maze`], [`Tile`], [`Scratch`], [`CellSet`], [`Tunnels`] |
//! | [`search`] | find a path, or steer a ghost | [`Path`], [`Distances`], [`Search`], [`Player`] |
//! | | steer many monsters, or find one route, with costs for mud or for turns | [`CostMap`], [`Router`], [`Route`] |
//! | [`sight`] | lift a fog of war, give a guard eyes, and cast rays | [`Maze::reveal`], [`Sight`], [`Ray`] |
//! | [`movement`] | move off the grid, and slide or bounce along the walls | [`Body`] |
//! | [`pattern`] | keep a shape closed | [`Pattern`], [`PatternCanvas`] |
//! | [`analysis`] | count loops and dead ends, and judge any maze | [`Analysis`], [`Kind`] |
//! | [`generate`] | carve a maze, at once or a step at a time | [`Settings`], [`Generator`], and an [`Algorithm`] |
//! | | build an arcade board or a dungeon, or stream rows without end | [`Arcade`], [`Dungeon`], [`Lock`], [`Endless`] |
//! | [`draw`] | draw on any display | the `embedded-graphics` feature |
// Without its feature there is no `draw` module, so that link leads to the crate that it needs.
#![cfg_attr(
    not(feature = "embedded-graphics"),
    doc = "",
    doc = "[`draw`]: https://docs.rs/embedded-graphics"
)]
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

#[cfg(target_arch = "avr")]
mod avr;

// The layers, from the bottom. Each uses only those listed before it.
pub mod grid;

pub mod storage;

pub mod search;

pub mod sight;

pub mod movement;

pub mod pattern;

pub mod analysis;

pub mod generate;

#[cfg(feature = "embedded-graphics")]
pub mod draw;

pub use {
    analysis::*, generate::*, grid::*, movement::*, pattern::*, search::*, sight::*, storage::*,
};

/// The version of `rand_core` whose generators this crate accepts.
pub use rand_core;

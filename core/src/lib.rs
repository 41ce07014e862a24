#![doc = include_str!("../README.md")]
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

// The layers, from the bottom. Each uses only those listed before it.
pub mod grid;

pub mod storage;

pub mod search;

pub mod sight;

pub mod pattern;

pub mod analysis;

pub mod generate;

#[cfg(feature = "embedded-graphics")]
pub mod draw;

pub use {analysis::*, generate::*, grid::*, pattern::*, search::*, sight::*, storage::*};

/// The version of `heapless` whose containers this crate takes and returns.
pub use heapless;
/// The version of `rand_core` whose generators this crate accepts.
pub use rand_core;

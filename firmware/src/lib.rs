//! Three maze games that depend on no hardware: ticks and buttons or a tilt go in, and pixels come
//! out. [`Chase`] needs a display of 128x64 pixels or more. [`Demo`] and [`TiltMaze`] run on any.
//!
//! Left alone, the demo shows mazes being carved, given loops and solved. A button starts a game.
//! To put it on a board, do this every [`TICK_MS`]:
//!
//! ```
//! # use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};
//! use maze_firmware::{Demo, Keypad};
//! use mazegen::{Maze, Scratch, draw::Style};
//! # let mut display = embedded_graphics_simulator::SimulatorDisplay::new(Size::new(128, 64));
//! # let is_held = |_| false;
//!
//! let mut maze = Maze::new();
//! let mut scratch = Scratch::new();
//! let style = Style::monochrome(BinaryColor::On, BinaryColor::Off);
//! let mut demo = Demo::new(&mut maze, &mut scratch, style);
//! let mut keypad = Keypad::default();
//!
//! // Each tick, then flush the display if it is buffered:
//! demo.tick(keypad.poll(is_held), &mut display)?;
//! # Ok::<(), core::convert::Infallible>(())
//! ```
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod chase;
mod demo;
mod keypad;
mod pages;
mod tilt_maze;

pub use chase::{Chase, DisplayTooSmall, Events};
pub use demo::Demo;
pub use keypad::{Button, Keypad};
pub use tilt_maze::TiltMaze;

/// Milliseconds from one tick to the next. It is the debouncing interval too, so never hurry to
/// catch up.
pub const TICK_MS: u32 = 25;

/// Runs the manual's examples. They live here because this package is never published without it.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/library.md")]
#[doc = include_str!("../../docs/drawing.md")]
#[doc = include_str!("../../docs/games.md")]
struct Manual;

// On its own, so that its `include_bytes!` is relative to the page.
#[cfg(doctest)]
#[doc = include_str!("../../docs/packed-format.md")]
struct PackedFormat;

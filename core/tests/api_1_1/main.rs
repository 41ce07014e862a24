//! A program that uses every public item of release 1.1. The test is that it compiles, so nothing
//! calls these functions. If it stops compiling, change the crate and not this program.
#![allow(dead_code, deprecated)]

#[cfg(feature = "embedded-graphics")]
mod drawing;
mod generating;
mod mazes;
mod searching;
mod traits;

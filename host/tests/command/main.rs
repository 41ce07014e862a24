//! Tests of the real binary, in one test program.

mod arguments;
mod check;
mod config;
mod errors;
mod images;
mod menu;
#[cfg(unix)]
mod output;
mod patterns;
mod properties;
#[cfg(unix)]
mod screen;
mod seeds;
mod support;
#[cfg(unix)]
mod terminal;

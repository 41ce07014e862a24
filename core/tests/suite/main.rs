//! Tests of the public API, in one binary.

mod algorithms;
mod analysis;
#[cfg(feature = "embedded-graphics")]
mod drawing;
mod editing;
mod golden;
mod oracle;
mod patterns;
mod rules;
mod searching;
mod settings;
mod stepping;
mod support;
mod vectors;

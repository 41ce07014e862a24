//! Tests of the public API, in one binary.

mod algorithm_list;
mod algorithms;
mod analysis;
mod capacity;
#[cfg(feature = "embedded-graphics")]
mod drawing;
mod editing;
mod golden;
mod layers;
mod oracle;
mod patterns;
mod rules;
mod searching;
mod settings;
mod stepping;
mod support;
mod vectors;

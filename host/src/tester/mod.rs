//! Tests someone's whole program.
//!
//! The `Schedule` lists the cases. The `Tester` takes each in turn: its `Runner` starts the program
//! in a `Session`, a `WaitPolicy` decides when to type and when to stop, and `judge` turns the
//! `Run` into an `Outcome` of problems and notes. `report` makes the text.

mod case;
mod cause;
mod config_text;
mod folder;
mod judge;
mod key;
mod long_waits;
mod menu;
mod mistake;
mod note;
mod outcome;
mod printed;
mod problem;
mod project;
pub mod report;
mod runner;
mod schedule;
mod session;
mod setup;
mod steps;
#[cfg_attr(not(unix), path = "no_terminal.rs")]
mod terminal;
mod wait;
mod workspace;

pub use cause::Cause;
pub use config_text::ConfigText;
pub use outcome::Outcome;
pub use problem::RuleName;
pub use runner::Runner;
pub use schedule::{Schedule, Step};
pub use steps::Tester;

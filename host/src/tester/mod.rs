//! Tests someone's whole program, and the project around it.
//!
//! The `Tester` first makes one run, the baseline, to see how the program is started. It then takes
//! the steps of the `schedule` side by side. Each run is made by `running`, alone and in a copy of
//! the project, and `judge` turns it into an `Outcome`. A `Problem` needs evidence; whatever lacks
//! it is a `Skip`. The outcomes are grouped by `Cause` at the end, and `report` makes the text.

mod baseline;
mod case;
mod cause;
mod config_text;
mod judge;
mod menu;
mod mistake;
mod note;
mod outcome;
mod parallel;
mod problem;
mod project;
pub mod report;
mod running;
mod schedule;
mod setup;
mod skip;
mod steps;

pub use baseline::{BASELINE_NAME, Options, Tester};
pub use cause::Cause;
pub use config_text::ConfigText;
pub use outcome::Outcome;
pub use problem::RuleName;
pub use running::{interruption, stop_on_signals};
pub use schedule::{RANDOM_CASES, RANDOM_CASES_IF_SLOW, Step};

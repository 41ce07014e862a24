//! Testing someone's whole program: the cases, running it on one, and judging what it did.

mod case;
mod config_text;
mod outcome;
mod printed;
mod problem;
pub mod report;
mod runner;
mod schedule;
#[cfg_attr(not(unix), path = "no_terminal.rs")]
mod terminal;
mod wait;
mod workspace;

pub use config_text::ConfigText;
pub use outcome::Outcome;
pub use problem::RuleName;
pub use runner::Runner;
pub use schedule::Schedule;

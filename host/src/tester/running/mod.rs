//! Runs a program once, alone, in a private copy of its project. Nothing here judges it.

mod folder;
mod key;
mod printed;
mod program;
mod screen;
mod session;
#[cfg_attr(not(unix), path = "no_terminal.rs")]
mod terminal;
mod wait;
mod workspace;

pub use folder::{Folder, located};
pub use key::Key;
pub use printed::Printed;
pub use program::{Crash, Ending, Inputs, Program, Run};
pub use screen::{Glyph, Row, Screen};
pub use session::{Session, interruption, stop_on_signals};
pub use workspace::Workspace;

//! One configuration to try, and what should come of it.

use super::ConfigText;

pub struct Case {
    pub name: String,
    /// `None` for a file that does not exist.
    pub config: Option<ConfigText>,
    pub wanted: Wanted,
}

pub enum Wanted {
    Maze,
    /// For a configuration of the student's that may itself be bad.
    MazeOrMessage,
    /// An earlier case with the same seed wrote this file.
    SameFile(Vec<u8>),
    /// An earlier case with another seed wrote this file.
    OtherFile(Vec<u8>),
    Refusal,
}

impl Case {
    pub fn is_bad(&self) -> bool {
        matches!(self.wanted, Wanted::Refusal)
    }
}

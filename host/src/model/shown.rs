//! The menus, the pictures and the summary line show a generated maze or a maze file alike.

use mazegen::{Event, Maze};

use super::{Fault, FaultMarks, Seed, Solved, Verdict};
use crate::io::count;

pub struct Shown {
    pub solved: Solved,
    pub file_name: String,
    pub is_on_stdout: bool,
    pub verdict: Verdict,
    /// A generated maze has the name of its method, and its seed.
    pub origin: Option<(String, Seed)>,
    /// These lines are about this maze alone, and not about its configuration.
    pub warnings: Vec<String>,
    pub faults: Vec<Fault>,
    pub marks: FaultMarks,
}

impl Shown {
    pub fn seed(&self) -> Option<Seed> {
        self.origin.as_ref().map(|&(_, seed)| seed)
    }

    /// Lists the file, the size and kind, the algorithm, the seed and the path's length.
    pub fn facts(&self) -> Vec<String> {
        let Solved { maze, path, .. } = &self.solved;
        let mut facts = vec![
            format!("{}:", self.file_name),
            format!("{}x{} {},", maze.width(), maze.height(), self.verdict),
        ];
        if let Some((algorithm, seed)) = &self.origin {
            facts.extend([format!("{algorithm},"), format!("seed {seed},")]);
        }
        facts.push(if path.is_empty() {
            "no path".to_owned()
        } else {
            format!("path {}", count(path.len(), "step"))
        });
        facts
    }

    pub fn summary(&self) -> String {
        self.facts().join(" ")
    }
}

/// A replay has the steps that make a maze from its start.
pub struct Replay {
    pub start: Maze,
    /// Each step opens or closes a wall, and comes with the name of its phase.
    pub steps: Vec<(Event, &'static str)>,
}

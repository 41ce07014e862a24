//! An outcome holds the problems and the notes of one case.

use itertools::Itertools;

use super::case::Case;
use super::mistake::Mistake;
use super::note::{Note, Skip};
use super::problem::Problem;
use super::runner::Run;

#[derive(Default)]
pub struct Outcome {
    pub name: String,
    pub config_name: String,
    /// There is no text if the file did not exist, or if the case did not run.
    pub config: Option<String>,
    /// This many cells were asked for.
    pub cells: Option<usize>,
    pub file: Option<Vec<u8>>,
    pub last_lines: Vec<String>,
    pub problems: Vec<Problem>,
    /// This one bug is known to be behind some of the problems.
    pub mistake: Option<Mistake>,
    pub notes: Vec<Note>,
    pub skip: Option<Skip>,
    /// The program gave a message and no maze, and the case allows that.
    pub is_refusal: bool,
    /// A key was typed into the program.
    pub got_keys: bool,
    pub was_long_wait: bool,
    /// The program could not start, or never came to its maze. If that happens in the first case,
    /// the other cases would fail in the same way.
    pub is_blocked: bool,
}

impl Outcome {
    /// Describes a run, without judging it.
    pub fn about(case: &Case, run: &Run) -> Self {
        let asked = case.config.as_ref().and_then(|config| config.asked());
        let cells = asked.map(|it| usize::from(it.width.value) * usize::from(it.height.value));
        Self {
            config_name: run.config_name.clone(),
            config: case.config.as_ref().map(|_| run.config.clone()),
            cells: cells.filter(|&cells| cells > 0),
            file: run.file.clone(),
            last_lines: run.printed.last_lines(),
            got_keys: !run.keys.is_empty(),
            was_long_wait: run.was_long_wait,
            ..Self::default()
        }
    }

    pub fn skipped(skip: Skip) -> Self {
        Self::default().or_skipped(skip)
    }

    /// A case that has failed stays failed.
    pub fn or_skipped(self, skip: Skip) -> Self {
        Self { skip: (!self.has_failed()).then_some(skip), ..self }
    }

    pub fn has_failed(&self) -> bool {
        !self.problems.is_empty()
    }

    /// Lists each broken rule once.
    pub fn rules(&self) -> Vec<String> {
        self.problems.iter().map(|problem| problem.rule().to_string()).unique().collect()
    }
}

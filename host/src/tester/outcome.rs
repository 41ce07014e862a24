//! An outcome holds the problems and the notes of one case.

use itertools::Itertools;
use mazegen::Maze;

use super::ConfigText;
use super::mistake::Mistake;
use super::note::Note;
use super::problem::Problem;
use super::skip::Skip;
use crate::formats::maze_file::MazeFile;

#[derive(Clone, Default)]
pub struct Outcome {
    pub name: String,
    /// There is none if the program was given no file, or did not run.
    pub config: Option<ConfigText>,
    pub file: Option<Vec<u8>>,
    pub last_lines: Vec<String>,
    pub problems: Vec<Problem>,
    /// This one bug is known to be behind some of the problems.
    pub mistake: Option<Mistake>,
    pub notes: Vec<Note>,
    pub skip: Option<Skip>,
}

impl Outcome {
    pub fn skipped(skip: Skip) -> Self {
        Self::default().or_skipped(skip)
    }

    pub fn failed(problems: impl IntoIterator<Item = Problem>) -> Self {
        Self { problems: problems.into_iter().collect(), ..Self::default() }
    }

    /// A case that has failed stays failed, and one that was skipped keeps its reason.
    pub fn or_skipped(self, skip: Skip) -> Self {
        if self.has_passed() { Self { skip: Some(skip), ..self } } else { self }
    }

    pub fn with_problem(mut self, problem: Problem) -> Self {
        self.problems.push(problem);
        Self { skip: None, ..self }
    }

    pub fn has_failed(&self) -> bool {
        !self.problems.is_empty()
    }

    pub fn has_passed(&self) -> bool {
        !self.has_failed() && self.skip.is_none()
    }

    /// Lists each broken rule once.
    pub fn rules(&self) -> Vec<String> {
        self.problems.iter().map(|problem| problem.rule().to_string()).unique().collect()
    }

    /// Returns how many cells the configuration asked for.
    pub fn cells(&self) -> Option<usize> {
        self.config.as_ref()?.cells()
    }

    pub fn maze(&self) -> Option<Maze> {
        Some(MazeFile::parse(self.file.as_ref()?).ok()?.maze)
    }
}

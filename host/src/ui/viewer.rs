//! The maze on show, and the choices that both menus offer.

use std::sync::Arc;

use mazegen::{Event, Kind, Maze};

use crate::check::{Fault, kind_name};
use crate::formats::config::Seed;
use crate::formats::maze_file::Solved;
use crate::io::{Result, count};
use crate::render::{FaultMarks, Palette, Scene};

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Regenerate,
    TogglePath,
    NextColor,
    Quit,
}

/// Where generated mazes come from.
pub trait MazeSource: Send + Sync {
    /// Makes the maze of a seed, and writes its files.
    fn write(&self, seed: Seed) -> Result<Shown>;

    fn replay(&self, seed: Seed) -> Result<Replay>;
}

/// How a maze was made.
pub struct Replay {
    pub start: Maze,
    /// Each wall that fell or rose, with the name of its phase.
    pub steps: Vec<(Event, &'static str)>,
}

/// A maze, and what is known of it.
pub struct Shown {
    pub solved: Solved,
    pub file_name: String,
    pub is_on_stdout: bool,
    /// `None` for an invalid maze.
    pub kind: Option<Kind>,
    /// The algorithm's name and the seed, if it was generated.
    pub origin: Option<(&'static str, Seed)>,
    pub faults: Vec<Fault>,
    pub marks: FaultMarks,
}

impl Shown {
    pub fn seed(&self) -> Option<Seed> {
        self.origin.map(|(_, seed)| seed)
    }

    /// The file, the size and kind, the algorithm, the seed and the path's length.
    pub fn facts(&self) -> Vec<String> {
        let Solved { maze, path, .. } = &self.solved;
        let mut facts = vec![
            format!("{}:", self.file_name),
            format!("{}x{} {},", maze.width(), maze.height(), kind_name(self.kind)),
        ];
        if let Some((algorithm, seed)) = self.origin {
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

pub struct Viewer {
    pub shown: Shown,
    /// `None` with `--show`.
    pub source: Option<Arc<dyn MazeSource>>,
    pub shows_path: bool,
    pub palette: Palette,
    /// Whole lines, as they went to stderr.
    pub notices: Vec<String>,
}

impl Viewer {
    /// Each choice on offer, with its key and its label.
    pub(super) fn menu(&self) -> Vec<(char, &'static str, Choice)> {
        let mut menu = vec![
            ('1', "regenerate", Choice::Regenerate),
            ('2', if self.shows_path { "hide path" } else { "show path" }, Choice::TogglePath),
            ('3', "wall colour", Choice::NextColor),
            ('4', "quit", Choice::Quit),
        ];
        menu.retain(|&(_, _, choice)| choice != Choice::Regenerate || self.source.is_some());
        menu
    }

    pub(super) fn choice_for(&self, key: char) -> Option<Choice> {
        let key = if key.eq_ignore_ascii_case(&'q') { '4' } else { key };
        self.menu().into_iter().find(|&(own, ..)| own == key).map(|(.., choice)| choice)
    }

    /// The job of making and writing the next maze, which may block.
    pub(super) fn next_maze(&self) -> Option<impl FnOnce() -> Result<Shown> + Send + use<>> {
        let (source, seed) = (self.source.clone()?, self.shown.seed()?.next());
        Some(move || source.write(seed))
    }

    /// Whether colours alone cannot show the maze.
    pub(super) fn needs_symbols(&self) -> bool {
        !self.palette.has_color || self.shown.marks.is_faulty
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        Scene::new(&self.shown.solved, &self.shown.marks, self.shows_path)
    }
}

//! The line menu and the full-screen view share the current maze and the numbered choices.

use std::sync::Arc;

use embedded_graphics::prelude::Size;

use crate::io::Result;
use crate::model::{Replay, Seed, Shown};
use crate::render::glyphs::rulers;
use crate::render::{Palette, Scene};

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Regenerate,
    TogglePath,
    NextColor,
    Quit,
}

pub trait MazeSource: Send + Sync {
    /// Makes the maze of a seed, and writes its files.
    fn write(&self, seed: Seed) -> Result<Shown>;

    fn replay(&self, seed: Seed) -> Result<Replay>;
}

pub struct Viewer {
    pub shown: Shown,
    /// This is `None` with `--show`.
    pub source: Option<Arc<dyn MazeSource>>,
    pub shows_path: bool,
    pub palette: Palette,
    /// These lines have already been printed to stderr.
    pub notices: Vec<String>,
}

impl Viewer {
    /// Returns each choice with its key and its label.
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

    /// The job makes and writes the next maze, and may block.
    pub(super) fn next_maze_job(&self) -> Option<impl FnOnce() -> Result<Shown> + Send + use<>> {
        let source = self.source.clone()?;
        let seed = self.shown.seed()?.next();
        Some(move || source.write(seed))
    }

    pub(super) fn needs_symbols(&self) -> bool {
        !self.palette.has_color || self.shown.marks.is_faulty
    }

    /// The rulers of a faulty maze take some of the room.
    pub(super) fn room_for_maze(&self, columns: u16, rows: u16) -> Size {
        let room = Size::new(columns.into(), rows.into());
        if self.shown.marks.is_faulty { room.saturating_sub(rulers::SIZE) } else { room }
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        Scene::new(&self.shown.solved, &self.shown.marks, self.shows_path)
    }
}

//! The terminal and the pictures draw the same scene.

use embedded_graphics::prelude::{DrawTarget, Drawable};
use mazegen::draw::{Marker, View};
use mazegen::{Cell, Direction, Maze};

use super::Ink;
use super::palette::LEGEND;
use crate::model::{FaultMarks, Place, Solved};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub maze: &'a Maze,
    /// This differs from `maze` only while an animation replays the carving.
    pub finished: &'a Maze,
    pub entry: Option<Cell>,
    pub exit: Option<Cell>,
    /// The path starts at the entry. It is empty while it is hidden.
    pub path: &'a [Direction],
    pub trail: &'a [(Cell, Direction)],
    pub player: Option<Cell>,
    pub marks: &'a FaultMarks,
    pub selected_fault: Option<Place>,
}

impl<'a> Scene<'a> {
    pub fn new(solved: &'a Solved, marks: &'a FaultMarks, with_path: bool) -> Self {
        let Solved { maze, entry, exit, path } = solved;
        let path = if with_path { path.as_slice() } else { &[] };
        Self {
            maze,
            finished: maze,
            entry: *entry,
            exit: *exit,
            path,
            trail: &[],
            player: None,
            marks,
            selected_fault: None,
        }
    }

    pub fn legend(&self) -> impl Iterator<Item = (Ink, &'static str)> {
        let marks = self.marks.legend().into_iter();
        LEGEND.into_iter().chain(marks.map(|mark| (Ink::Fault(mark), mark.legend_entry().name)))
    }

    /// Draws everything except the marks of faults, which the core does not know.
    pub fn draw<D: DrawTarget>(
        &self,
        view: &View<D::Color>,
        target: &mut D,
    ) -> Result<(), D::Error> {
        view.maze(self.maze).draw(target)?;
        for &(from, step) in self.trail {
            view.trail(from, step).draw(target)?;
        }
        if let Some(entry) = self.entry {
            view.path(entry, self.path.iter().copied()).draw(target)?;
        }
        for (marker, cell) in
            [(Marker::Entry, self.entry), (Marker::Exit, self.exit), (Marker::Player, self.player)]
        {
            if let Some(cell) = cell {
                view.marker(marker, cell).draw(target)?;
            }
        }
        Ok(())
    }
}

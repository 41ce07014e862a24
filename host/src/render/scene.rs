//! What there is to see, for the terminal and the pictures alike.

use embedded_graphics::prelude::{DrawTarget, Drawable};
use mazegen::draw::{Marker, View};
use mazegen::{Cell, Direction, Maze};

/// The content of a maze file. Someone else's may lack an end, and then has no path.
pub struct Solved {
    pub maze: Maze,
    pub entry: Option<Cell>,
    pub exit: Option<Cell>,
    pub path: Vec<Direction>,
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub entry: Option<Cell>,
    pub exit: Option<Cell>,
    /// From the entry. Empty while it is hidden.
    pub path: &'a [Direction],
    pub trail: &'a [(Cell, Direction)],
    pub player: Option<Cell>,
}

impl Solved {
    pub fn scene(&self, with_path: bool) -> Scene<'_> {
        let path = if with_path { self.path.as_slice() } else { &[] };
        Scene {
            maze: &self.maze,
            entry: self.entry,
            exit: self.exit,
            path,
            trail: &[],
            player: None,
        }
    }
}

impl Scene<'_> {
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

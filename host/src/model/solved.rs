//! A maze with its ends and its path.

use mazegen::{Cell, Direction, Maze};

/// The content of a maze file. A file from another program may lack an end, and then has no path.
pub struct Solved {
    pub maze: Maze,
    pub entry: Option<Cell>,
    pub exit: Option<Cell>,
    pub path: Vec<Direction>,
}

impl Solved {
    pub fn letters(&self) -> String {
        self.path.iter().map(|step| step.letter()).collect()
    }

    /// Lists the cells of the path, with both ends.
    pub fn path_cells(&self) -> impl Iterator<Item = Cell> {
        let mut steps = self.path.iter();
        std::iter::successors(self.entry, move |cell| Some(cell.neighbor(*steps.next()?)))
    }

    pub fn to_file(&self) -> String {
        let ends: String =
            [self.entry, self.exit].iter().flatten().map(|cell| format!("{cell}\n")).collect();
        format!("{}\n{ends}{}\n", self.maze, self.letters())
    }
}

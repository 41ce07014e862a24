//! Remarks on a file that do not make it fail.

use std::fmt;

use mazegen::{Cell, Maze, Pattern};

use super::Demands;
use crate::formats::maze_file::{Form, MazeFile};
use crate::model::{Fault, Place, Rule, examples};

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    TryClassic,
    OnFile(String),
}

impl Note {
    /// Whether the note helps to understand the maze or its faults, so that `--show` prints it too.
    pub fn is_advice(&self) -> bool {
        matches!(self, Self::TryClassic)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TryClassic => {
                "only a Pac-Man board's rules are broken; \
                 for version 2.0 or 2.1 of the exercise, use --rules classic"
            }
            Self::OnFile(text) => text,
        })
    }
}

/// On its closed cells and its format. What is already among the `faults` is left out.
pub(super) fn on_file(file: &MazeFile, demands: &Demands, faults: &[Fault]) -> Vec<Note> {
    let mut notes = Vec::new();
    if file.form == Form::Hex && demands.expects_forty_two() {
        let is_fault = faults.iter().any(|fault| fault.rule == Rule::Pattern);
        notes.extend(on_forty_two(&file.maze).filter(|_| !is_fault));
        notes.extend(on_lone_closed_cells(&file.maze));
    }
    let leniencies = if demands.is_strict { &[][..] } else { &file.leniencies };
    notes.extend(leniencies.iter().chain(&file.notes).map(|&note| note.to_owned()));
    notes.into_iter().map(Note::OnFile).collect()
}

fn on_forty_two(maze: &Maze) -> Option<String> {
    let forty_two = Pattern::FORTY_TWO;
    let note = if maze.cells().all(|cell| maze.is_corridor(cell)) {
        "there is no \"42\": no cell is closed"
    } else {
        "the closed cells are not our \"42\""
    };
    (forty_two.fits(maze.width(), maze.height()) && !forty_two.matches(maze)).then(|| note.into())
}

/// A "42" of any shape is made of strokes, so a closed cell on its own was likely never carved.
pub fn on_lone_closed_cells(maze: &Maze) -> Option<String> {
    let is_closed = |cell: &Cell| maze.contains(*cell) && !maze.is_corridor(*cell);
    let is_alone = |&Cell { x, y }: &Cell| {
        let around = |middle: u8| middle.saturating_sub(1)..=middle + 1;
        let block = around(y).flat_map(|y| around(x).map(move |x| Cell::new(x, y)));
        block.filter(is_closed).count() == 1
    };
    let alone: Vec<_> = maze.cells().filter(is_closed).filter(is_alone).map(Place::cell).collect();
    (!alone.is_empty()).then(|| {
        format!("a closed cell that touches no other is likely a bug: {}", examples(&alone))
    })
}

//! Remarks on a file that do not make it fail.

use std::fmt;

use mazegen::{Cell, Maze, Pattern};

use super::{Demands, Mistake};
use crate::formats::maze_file::{Form, Ignored, MazeFile};
use crate::model::{Fault, FaultKind, Leniency, Place, Rule, examples};

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    Mistake(Mistake),
    TryClassic,
    NoFortyTwo,
    OtherFortyTwo,
    LoneClosedCells(Vec<Place>),
    Leniency(Leniency),
    Ignored(Ignored),
}

impl Note {
    /// Whether the note helps to understand the maze or its faults, so that `--show` prints it too.
    pub fn is_advice(&self) -> bool {
        matches!(self, Self::Mistake(_) | Self::TryClassic)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Mistake(mistake) => return mistake.fmt(f),
            Self::TryClassic => {
                "only a Pac-Man board's rules are broken; \
                 for version 2.0 or 2.1 of the exercise, use --rules classic"
            }
            Self::NoFortyTwo => "there is no \"42\": no cell is closed",
            Self::OtherFortyTwo => "the closed cells are not our \"42\"",
            Self::LoneClosedCells(cells) => {
                let cells = examples(cells);
                return write!(f, "a closed cell that touches no other is likely a bug: {cells}");
            }
            Self::Leniency(leniency) => return leniency.fmt(f),
            Self::Ignored(Ignored::FooterComment) => "a # comment in the footer is ignored",
            Self::Ignored(Ignored::LaterLevels) => "what follows the first level is ignored",
            Self::Ignored(Ignored::BorderGaps) => "gaps in the border are read as walls",
            Self::Ignored(Ignored::OtherText) => "the text above or below the drawing is ignored",
        })
    }
}

/// A note is left out if one of the `faults` says the same.
pub(super) fn find(
    file: &MazeFile,
    demands: &Demands,
    faults: &[Fault],
    mistake: Option<&Mistake>,
) -> Vec<Note> {
    let is_swapped = faults.iter().any(|fault| fault.kind == FaultKind::SwappedCoordinates);
    let unsaid = mistake.filter(|mistake| !is_swapped || !mistake.is_swapped_coordinates());
    let mut notes = Vec::from_iter(unsaid.cloned().map(Note::Mistake));
    let is_of_board = |fault: &Fault| fault.rule.is_only_for_boards() || fault.is_missing_loop();
    if demands.kind.is_none() && !faults.is_empty() && faults.iter().all(is_of_board) {
        notes.push(Note::TryClassic);
    }
    // Misread walls close cells at random.
    let is_misread = mistake.is_some_and(|mistake| mistake.explains(Rule::Pattern));
    if file.form == Form::Hex && demands.expects_forty_two() && !is_misread {
        let is_fault = faults.iter().any(|fault| fault.rule == Rule::Pattern);
        notes.extend(on_forty_two(&file.maze).filter(|_| !is_fault));
        notes.extend(on_uncarved_cells(&file.maze));
    }
    if !demands.is_strict {
        notes.extend(file.leniencies.iter().cloned().map(Note::Leniency));
    }
    notes.extend(file.ignored.iter().copied().map(Note::Ignored));
    notes
}

fn on_forty_two(maze: &Maze) -> Option<Note> {
    let has_none = maze.cells().all(|cell| maze.is_corridor(cell));
    (Pattern::FORTY_TWO.fits(maze.width(), maze.height()) && !Pattern::FORTY_TWO.matches(maze))
        .then_some(if has_none { Note::NoFortyTwo } else { Note::OtherFortyTwo })
}

pub fn on_lone_closed_cells(maze: &Maze) -> Option<String> {
    on_uncarved_cells(maze).map(|note| note.to_string())
}

/// A "42" of any shape is made of strokes, so a closed cell on its own was likely never carved.
fn on_uncarved_cells(maze: &Maze) -> Option<Note> {
    let is_closed = |cell: &Cell| maze.contains(*cell) && !maze.is_corridor(*cell);
    let is_alone = |&Cell { x, y }: &Cell| {
        let around = |middle: u8| middle.saturating_sub(1)..=middle + 1;
        let block = around(y).flat_map(|y| around(x).map(move |x| Cell::new(x, y)));
        block.filter(is_closed).count() == 1
    };
    let alone: Vec<_> = maze.cells().filter(is_closed).filter(is_alone).map(Place::cell).collect();
    (!alone.is_empty()).then_some(Note::LoneClosedCells(alone))
}

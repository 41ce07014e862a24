//! Remarks on a file that do not make it fail.

use std::collections::HashSet;

use derive_more::Display;
use mazegen::{Cell, Maze, Pattern};

use super::{Demands, Mistake};
use crate::formats::maze_file::{Ends, Form, Ignored, MazeFile, Reading, Reason};
use crate::model::{Fault, Leniency, Place, Rule, examples};

/// One stroke of a letter has this many cells, and the smallest "42" has two such strokes.
const STROKE: usize = 5;

#[derive(Clone, Debug, Display, PartialEq)]
pub enum Note {
    Mistake(Mistake),
    Reading(Reading),
    #[display(
        "we chose the ends: the entry is {} and the exit is {}",
        describe_end(_0[0]), describe_end(_0[1])
    )]
    ChosenEnds(Ends),
    #[display(
        "only a Pac-Man board's rules are broken; \
         for version 2.0 or 2.1 of the exercise, use --rules classic"
    )]
    TryClassic,
    #[display("there is no \"42\": no cell is closed")]
    NoFortyTwo,
    #[display("the closed cells are not our \"42\"")]
    OtherFortyTwo,
    #[display("a closed cell that touches no other is likely a bug: {}", examples(_0))]
    LoneClosedCells(Vec<Place>),
    #[display("closed cells that are too few to spell anything are likely a bug: {}", examples(_0))]
    FewClosedCells(Vec<Place>),
    Leniency(Leniency),
    Ignored(Ignored),
}

impl Note {
    /// Whether the note helps to understand the maze or its faults, so that `--show` prints it too.
    pub fn is_advice(&self) -> bool {
        matches!(self, Self::Mistake(_) | Self::Reading(_) | Self::ChosenEnds(_) | Self::TryClassic)
    }
}

fn describe_end((cell, reason): (Cell, Reason)) -> String {
    format!("{cell} ({reason})")
}

/// A note is left out if one of the `faults` says the same.
pub(super) fn find(
    file: &MazeFile,
    demands: &Demands,
    faults: &[Fault],
    mistake: Option<&Mistake>,
) -> Vec<Note> {
    let mut notes = Vec::from_iter(mistake.cloned().map(Note::Mistake));
    notes.extend(file.readings.iter().copied().map(Note::Reading));
    let is_chosen = |ends: &Ends| ends.iter().any(|&(_, reason)| reason != Reason::Marked);
    notes.extend(file.ends.filter(is_chosen).map(Note::ChosenEnds));
    let is_of_board = |fault: &Fault| fault.rule().is_only_for_boards();
    if demands.kind.is_none() && !faults.is_empty() && faults.iter().all(is_of_board) {
        notes.push(Note::TryClassic);
    }
    // Misread walls close cells at random.
    let is_misread = mistake.is_some_and(|mistake| mistake.explains(Rule::Pattern));
    if file.form == Form::Hex && demands.expects_forty_two() && !is_misread {
        let is_fault = faults.iter().any(|fault| fault.rule() == Rule::Pattern);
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

/// A "42" of any shape is made of strokes, so a smaller group of closed cells was likely never
/// carved. Cells that touch at a corner are in one group.
fn on_uncarved_cells(maze: &Maze) -> Option<Note> {
    let closed = || maze.cells().filter(|&cell| !maze.is_corridor(cell));
    let mut ungrouped: HashSet<_> = closed().collect();
    let least = if ungrouped.len() < 2 * STROKE { 2 * STROKE } else { STROKE };
    let mut small_groups = Vec::new();
    for first in closed() {
        let mut group = Vec::from_iter(ungrouped.take(&first));
        let mut visited = 0;
        while let Some(&Cell { x, y }) = group.get(visited) {
            let around = |middle: u8| middle.saturating_sub(1)..=middle + 1;
            let block = around(y).flat_map(|y| around(x).map(move |x| Cell::new(x, y)));
            group.extend(block.filter_map(|cell| ungrouped.take(&cell)));
            visited += 1;
        }
        small_groups.extend((1..least).contains(&group.len()).then_some(group));
    }
    let cells = small_groups.iter().flatten().copied().map(Place::cell).collect();
    let largest = small_groups.iter().map(Vec::len).max()?;
    Some(if largest == 1 { Note::LoneClosedCells(cells) } else { Note::FewClosedCells(cells) })
}

//! Turns what the core finds wrong with the walls into faults.

use mazegen::{Analysis, Cell, Direction, Maze, Scratch, Violation, WallFault};

use super::{Demands, Rules};
use crate::formats::maze_file::{Form, MazeFile};
use crate::model::{Fault, FaultKind, Place, Rule};

/// There is one fault for each broken rule.
#[derive(Default)]
pub struct WallFaults {
    /// These make any maze invalid.
    pub invalid: Vec<Fault>,
    /// These count only for a Pac-Man board.
    pub of_board: Vec<Fault>,
    /// A drawing may have an area that is cut off, but it is then neither perfect nor a board.
    pub cut_off: Option<Fault>,
}

impl WallFaults {
    pub fn find(file: &MazeFile, analysis: &Analysis<'_>, demands: &Demands) -> Self {
        let of_sides = file.faults.iter().map(|fault| match *fault {
            WallFault::OpenBorder(cell, side) => (FaultKind::OpenBorder, Place::side(cell, side)),
            WallFault::Disagreement(cell, side) => {
                (FaultKind::WallMismatch, Place::side(cell, side))
            }
            other => unreachable!("the core is built with this command, and has no {other:?}"),
        });
        let of_cells = analysis.violations().map(|found| of_violation(found, analysis, demands));
        let mut faults: Vec<Fault> = Vec::new();
        for (kind, place) in of_sides.map(|(kind, place)| (kind, Some(place))).chain(of_cells) {
            match faults.iter_mut().find(|fault| fault.kind == kind) {
                Some(fault) => fault.places.extend(place),
                None => faults.push(Fault::at(kind, place)),
            }
        }
        let mut sorted = Self::default();
        for fault in faults {
            // A drawing comes from another kind of program, so only its walls must make sense.
            match (fault.rule(), file.form) {
                (rule, _) if rule.is_only_for_boards() => sorted.of_board.push(fault),
                (Rule::Unreachable, Form::Drawing) => sorted.cut_off = Some(fault),
                (Rule::OpenBlock, Form::Drawing) => sorted.of_board.push(fault),
                _ => sorted.invalid.push(fault),
            }
        }
        sorted
    }

    /// Lists why the maze is not of the kind that is demanded.
    pub fn against_kind(
        &self,
        file: &MazeFile,
        analysis: &Analysis,
        asked: &Demands,
    ) -> Vec<Fault> {
        let (wants_perfect, wants_board) = (asked.wants_perfect(), asked.wants_board(file));
        let mut faults =
            Vec::from_iter(self.cut_off.clone().filter(|_| wants_perfect || wants_board));
        // Someone who meant a perfect maze is not helped by the rules of a board.
        if analysis.loops() > 0 && wants_perfect {
            let walls = walls_against_loops(&file.maze, analysis.start().unwrap_or_default());
            faults.push(Fault::at(FaultKind::Loops(walls.len()), walls));
        } else if analysis.loops() == 0 && wants_board {
            faults.push(FaultKind::TooFewLoops { found: 0, least: asked.min_loops }.into());
        } else if wants_board || asked.rules_for(file) == Rules::Pacman {
            faults.extend_from_slice(&self.of_board);
        }
        faults
    }
}

/// Picks one passage of each loop. With them all closed, every cell has one way to `start`.
fn walls_against_loops(maze: &Maze, start: Cell) -> Vec<Place> {
    let mut scratch = Scratch::new();
    let Ok(distances) = maze.distances_to(start, &mut scratch) else { return Vec::new() };
    let is_on_a_way = |cell: Cell, side: Direction| {
        distances.next_step(cell) == Some(side)
            || distances.next_step(cell.neighbor(side)) == Some(side.opposite())
    };
    (maze.cells().filter(|&cell| distances.reaches(cell)))
        .flat_map(|cell| [(cell, Direction::East), (cell, Direction::South)])
        .filter(|&(cell, side)| maze.is_open(cell, side) && !is_on_a_way(cell, side))
        .map(|(cell, side)| Place::side(cell, side))
        .collect()
}

fn of_violation(
    found: Violation,
    analysis: &Analysis,
    asked: &Demands,
) -> (FaultKind, Option<Place>) {
    let (kind, cell) = match found {
        Violation::Unreachable(cell) => (FaultKind::Unreachable, cell),
        Violation::OpenBlock(cell) => (FaultKind::OpenBlock, cell),
        Violation::DeadEnd(cell) => (FaultKind::DeadEnds { most: asked.max_dead_ends }, cell),
        Violation::CornerClosed(cell) => (FaultKind::ClosedCorner, cell),
        Violation::CenterClosed(cell) => (FaultKind::ClosedCenter, cell),
        Violation::TooFewLoops => {
            let (found, least) = (analysis.loops(), asked.min_loops);
            return (FaultKind::TooFewLoops { found, least }, None);
        }
        other => unreachable!("the core is built with this command, and has no {other:?}"),
    };
    (kind, Some(Place::cell(cell)))
}

//! What the core finds wrong with the walls, put into words.

use mazegen::{Analysis, Direction, Maze, Scratch, Violation, WallFault};

use super::Demands;
use crate::io::count;
use crate::model::{Fault, Place, Rule};

/// One fault for each broken rule.
pub fn faults(loaded: &[WallFault], analysis: &Analysis<'_>, demands: &Demands) -> Vec<Fault> {
    let findings = (loaded.iter().map(describe_wall_fault)).chain(
        analysis
            .violations()
            .map(|violation| describe_violation(violation, analysis.loops(), demands)),
    );
    let mut faults: Vec<Fault> = Vec::new();
    for finding in findings {
        match faults.iter_mut().find(|fault| fault.rule == finding.rule) {
            Some(fault) => fault.places.extend(finding.places),
            None => faults.push(finding),
        }
    }
    faults
}

/// Names one passage of each loop. With them all closed, every cell has one way to `start`.
pub fn loops(maze: &Maze, start: mazegen::Cell) -> Fault {
    let mut scratch = Scratch::new();
    let mut walls = Vec::new();
    if let Ok(distances) = maze.distances_to(start, &mut scratch) {
        for cell in maze.cells().filter(|&cell| distances.reaches(cell)) {
            for side in [Direction::East, Direction::South]
                .into_iter()
                .filter(|&side| maze.is_open(cell, side))
            {
                let is_on_a_way = distances.next_step(cell) == Some(side)
                    || distances.next_step(cell.neighbor(side)) == Some(side.opposite());
                walls.extend((!is_on_a_way).then_some(Place::side(cell, side)));
            }
        }
    }
    Fault::new(
        Rule::Loop,
        format!(
            "{}, where a perfect maze has none; these walls would remove every loop",
            count(walls.len(), "loop")
        ),
        walls,
    )
}

fn describe_wall_fault(fault: &WallFault) -> Fault {
    match *fault {
        WallFault::OpenBorder(cell, side) => {
            Fault::new(Rule::OpenBorder, "open border", [Place::side(cell, side)])
        }
        WallFault::Disagreement(cell, side) => Fault::new(
            Rule::WallMismatch,
            "neighbours disagree about a wall",
            [Place::side(cell, side)],
        ),
        other => unreachable!("the core is built with this command, and has no {other:?}"),
    }
}

fn describe_violation(violation: Violation, loops: u16, demands: &Demands) -> Fault {
    let at = |cell| [Place::cell(cell)];
    match violation {
        Violation::Unreachable(cell) => {
            Fault::new(Rule::Unreachable, "unreachable corridors", at(cell))
        }
        Violation::OpenBlock(cell) => {
            Fault::new(Rule::OpenBlock, "open 3x3 block around a cell", at(cell))
        }
        Violation::SingleLoop | Violation::TooFewLoops => {
            let found =
                if loops == 1 { "one loop".to_owned() } else { count(loops.into(), "loop") };
            Fault::new(
                Rule::TooFewLoops,
                format!(
                    "only {found}: a perfect maze has none, and a board at least {}",
                    demands.min_loops
                ),
                [],
            )
        }
        Violation::DeadEnd(cell) => Fault::new(
            Rule::DeadEnd,
            format!("more than {} on a board", count(demands.max_dead_ends, "real dead end")),
            at(cell),
        ),
        Violation::CornerClosed(cell) => {
            Fault::new(Rule::ClosedCorner, "closed corner on a board", at(cell))
        }
        Violation::CenterClosed(cell) => {
            Fault::new(Rule::ClosedCenter, "closed centre on a board", at(cell))
        }
        other => unreachable!("the core is built with this command, and has no {other:?}"),
    }
}

//! Judging a maze file: the core's analysis and the footer, put into words.

#[path = "route.rs"]
mod footer;
pub(crate) mod report;

use std::path::Path;

use footer::Footer;
use mazegen::{Analysis, Kind, Maze, Pattern, Scratch, Violation, WallFault};

use crate::maze_file::MazeFile;
use crate::text::{self, InputError};
use crate::words::count;

/// Cells named for each broken rule.
const EXAMPLES: usize = 5;

pub struct Judgement {
    pub maze: Maze,
    pub footer: Footer,
    pub kind: Kind,
    pub loops: usize,
    pub real_dead_ends: usize,
    pub enclosed_dead_ends: usize,
    pub closed_cells: usize,
    /// Every broken rule, the footer's included. None means valid.
    pub problems: Vec<String>,
    pub notes: Vec<String>,
}

impl Judgement {
    pub fn read(path: &Path) -> Result<Self, InputError> {
        Ok(Self::of(MazeFile::parse(&text::read(path)?)?))
    }

    pub fn of(MazeFile { maze, faults, footer }: MazeFile) -> Self {
        let footer = Footer::judge(&maze, &footer);
        let mut scratch = Scratch::new();
        let analysis = maze.analyze(footer.entry.unwrap_or_default(), &mut scratch);

        let findings: Vec<_> = faults
            .into_iter()
            .map(word_fault)
            .chain(analysis.violations().map(word_violation))
            .collect();
        let mut problems = group(&findings);
        problems.extend_from_slice(&footer.problems);

        let closed_cells = analysis.closed_cells().count();
        let mut notes = Vec::new();
        if Pattern::FORTY_TWO.fits(maze.width(), maze.height())
            && !Pattern::FORTY_TWO.matches(&maze)
        {
            let note = if closed_cells == 0 {
                "there is no \"42\": no cell is closed"
            } else {
                "the closed cells are not our \"42\""
            };
            notes.push(note.to_owned());
        }
        Self {
            kind: analysis.kind(),
            loops: analysis.loops().into(),
            real_dead_ends: analysis.real_dead_ends().count(),
            enclosed_dead_ends: analysis.enclosed_dead_ends().count(),
            closed_cells,
            problems,
            notes,
            footer,
            maze,
        }
    }

    /// `None` if the maze is invalid.
    pub fn verdict(&self) -> Option<Kind> {
        self.problems.is_empty().then_some(self.kind)
    }
}

pub fn kind_name(kind: Option<Kind>) -> &'static str {
    match kind {
        Some(Kind::Perfect) => "perfect maze",
        Some(_) => "Pac-Man board",
        None => "invalid maze",
    }
}

/// A broken rule, and one place where it is broken.
type Finding = (String, Option<String>);

fn word_fault(fault: WallFault) -> Finding {
    let (rule, cell, side) = match fault {
        WallFault::OpenBorder(cell, side) => ("open border", cell, side),
        WallFault::Disagreement(cell, side) => ("neighbours disagree about a wall", cell, side),
        other => return (format!("{other:?}"), None),
    };
    (rule.to_owned(), Some(format!("{cell} {side}")))
}

fn word_violation(violation: Violation) -> Finding {
    let (rule, cell) = match violation {
        Violation::Unreachable(cell) => ("unreachable corridors".to_owned(), cell),
        Violation::OpenBlock(cell) => ("open 3x3 block around a cell".to_owned(), cell),
        Violation::SingleLoop => {
            return (
                "only one loop: a perfect maze has none, and a board at least 2".to_owned(),
                None,
            );
        }
        Violation::DeadEnd(cell) => {
            (format!("more than {} real dead ends on a board", Analysis::TOLERATED_DEAD_ENDS), cell)
        }
        Violation::CornerClosed(cell) => ("closed corner on a board".to_owned(), cell),
        Violation::CenterClosed(cell) => ("closed centre on a board".to_owned(), cell),
        other => return (format!("{other:?}"), None),
    };
    (rule, Some(cell.to_string()))
}

/// One line for each rule, with its first few places.
fn group(findings: &[Finding]) -> Vec<String> {
    let mut rules: Vec<&String> = Vec::new();
    for (rule, _) in findings {
        if !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    let line = |rule: &String| {
        let places: Vec<_> = findings
            .iter()
            .filter(|(other, _)| other == rule)
            .filter_map(|(_, place)| place.as_deref())
            .collect();
        match places.len() {
            0 => rule.clone(),
            1..=EXAMPLES => format!("{rule}: {}", places.join("; ")),
            all => format!(
                "{rule}: {}; and {}",
                places[..EXAMPLES].join("; "),
                count(all - EXAMPLES, "other")
            ),
        }
    };
    rules.into_iter().map(line).collect()
}

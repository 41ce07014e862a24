//! Judging a maze file, and reporting on it.

mod demands;
mod fault;
pub(crate) mod report;
mod route;
mod walls;

pub use demands::Demands;
pub use fault::{Fault, Place, Rule};
use mazegen::{Kind, Maze, Pattern, Scratch};
use route::Route;

use crate::formats::maze_file::MazeFile;
use crate::io::{Input, InputError};

pub struct Judgement {
    pub maze: Maze,
    pub route: Route,
    /// What its loops make it.
    pub kind: Kind,
    /// `None` if the maze is invalid.
    pub verdict: Option<Kind>,
    pub loops: usize,
    pub real_dead_ends: usize,
    pub enclosed_dead_ends: usize,
    pub closed_cells: usize,
    /// Why the file fails, if it does.
    pub faults: Vec<Fault>,
    pub notes: Vec<String>,
}

impl Judgement {
    pub fn read(input: &Input, demands: &Demands) -> Result<Self, InputError> {
        Ok(Self::of(MazeFile::parse(&input.read_bytes()?)?, demands))
    }

    pub fn of(file: MazeFile, demands: &Demands) -> Self {
        let (maze, mut scratch) = (&file.maze, Scratch::new());
        let route = Route::judge(maze, &file.footer);
        let start = route
            .entry
            .into_iter()
            .chain(maze.cells())
            .find(|&cell| maze.is_corridor(cell))
            .unwrap_or_default();
        let analysis =
            maze.analyze(start, &mut scratch).with_limits(demands.min_loops, demands.max_dead_ends);
        let (kind, mut faults) = (analysis.kind(), walls::faults(&file.faults, &analysis, demands));
        let verdict = (faults.is_empty() && route.faults.is_empty()).then_some(kind);

        // Someone who meant a perfect maze is not helped by the rules of a board.
        if kind != Kind::Perfect && demands.wants(Kind::Perfect) {
            faults.retain(|fault| !fault.rule.is_only_for_boards());
            faults.push(walls::loops(maze, start));
        } else if kind == Kind::Perfect && demands.wants(Kind::PacMan) {
            faults.push(Fault::new(Rule::TooFewLoops, "no loop, where a board has some", []));
        }
        faults.extend_from_slice(&route.faults);

        let mut judgement = Self {
            maze: maze.clone(),
            route,
            kind,
            verdict,
            loops: analysis.loops().into(),
            real_dead_ends: analysis.real_dead_ends().count(),
            enclosed_dead_ends: analysis.enclosed_dead_ends().count(),
            closed_cells: analysis.closed_cells().count(),
            faults,
            notes: Vec::new(),
        };
        judgement.faults.extend(demands.faults(&judgement, &file.leniencies));
        judgement.notes.extend(judgement.note_on_forty_two().map(str::to_owned));
        if !demands.is_strict {
            judgement.notes.extend(file.leniencies.iter().map(|&note| note.to_owned()));
        }
        judgement
    }

    fn note_on_forty_two(&self) -> Option<&'static str> {
        let is_missing = Pattern::FORTY_TWO.fits(self.maze.width(), self.maze.height())
            && !Pattern::FORTY_TWO.matches(&self.maze);
        is_missing.then_some(match self.closed_cells {
            0 => "there is no \"42\": no cell is closed",
            _ => "the closed cells are not our \"42\"",
        })
    }
}

pub fn kind_name(kind: Option<Kind>) -> &'static str {
    kind.map_or("invalid maze", |kind| names_of(kind).0)
}

/// For people, and for scripts.
fn names_of(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Perfect => ("perfect maze", "perfect"),
        Kind::PacMan => ("Pac-Man board", "pacman"),
        other => unreachable!("the core is built with this command, and has no {other:?}"),
    }
}

//! Judging a maze file, and reporting on it.

mod demands;
mod marks;
mod mistake;
mod notes;
pub(crate) mod report;
mod route;
pub(crate) mod tally;
mod walls;

pub use demands::{Demands, Rules};
use mazegen::{Maze, Scratch};
pub use mistake::Mistake;
pub use notes::Note;
use route::JudgedPath;
use walls::WallFaults;

use crate::formats::maze_file::MazeFile;
use crate::io::{Input, InputError};
use crate::model::{Fault, Verdict};

pub struct Judgement {
    pub maze: Maze,
    pub route: JudgedPath,
    pub verdict: Verdict,
    pub loops: usize,
    pub real_dead_ends: usize,
    pub enclosed_dead_ends: usize,
    pub closed_cells: usize,
    /// The file passes if there is none.
    pub faults: Vec<Fault>,
    /// This is the usual bug that explains the faults, if one does.
    pub mistake: Option<Mistake>,
    pub notes: Vec<Note>,
}

impl Judgement {
    pub fn read(input: &Input, demands: &Demands) -> Result<Self, InputError> {
        Ok(Self::of(&MazeFile::parse(&input.read_bytes()?)?, demands))
    }

    pub fn of(file: &MazeFile, demands: &Demands) -> Self {
        let route = JudgedPath::judge(&file.maze, &file.footer);
        let mut scratch = Scratch::new();
        let analysis = (file.maze.analyze(route.entry.unwrap_or_default(), &mut scratch))
            .with_limits(demands.min_loops, demands.max_dead_ends);
        let walls = WallFaults::find(file, &analysis, demands);
        let mut faults = walls.invalid.clone();
        faults.extend(walls.against_kind(file, &analysis, demands));
        faults.extend_from_slice(&route.faults);
        faults.extend(demands.faults(file, &analysis, &route));

        let verdict = match demands.rules_for(file) {
            _ if !walls.invalid.is_empty() || !route.faults.is_empty() => Verdict::Invalid,
            _ if analysis.loops() == 0 && walls.cut_off.is_none() => Verdict::Perfect,
            Rules::Classic => Verdict::Imperfect,
            Rules::Pacman if walls.of_board.is_empty() => Verdict::PacMan,
            Rules::Pacman => Verdict::Invalid,
        };
        let mistake = if faults.is_empty() { None } else { Mistake::find(file, demands) };
        Self {
            maze: file.maze.clone(),
            route,
            verdict,
            loops: analysis.loops().into(),
            real_dead_ends: analysis.real_dead_ends().count(),
            enclosed_dead_ends: analysis.enclosed_dead_ends().count(),
            closed_cells: analysis.closed_cells().count(),
            notes: notes::find(file, demands, &faults, mistake.as_ref()),
            mistake,
            faults,
        }
    }
}

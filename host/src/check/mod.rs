//! Judging a maze file, and reporting on it.

mod demands;
mod marks;
pub(crate) mod notes;
pub(crate) mod report;
mod route;
pub(crate) mod tally;
mod walls;

pub use demands::{Demands, Rules};
use mazegen::{Kind, Maze, Scratch};
pub use notes::Note;
use route::JudgedPath;

use crate::formats::maze_file::{Form, MazeFile};
use crate::io::{Input, InputError};
use crate::model::{Fault, Rule, Verdict};

pub struct Judgement {
    pub maze: Maze,
    pub route: JudgedPath,
    pub verdict: Verdict,
    pub loops: usize,
    pub real_dead_ends: usize,
    pub enclosed_dead_ends: usize,
    pub closed_cells: usize,
    /// Why the file fails, if it does.
    pub faults: Vec<Fault>,
    pub notes: Vec<Note>,
}

impl Judgement {
    pub fn read(input: &Input, demands: &Demands) -> Result<Self, InputError> {
        Ok(Self::of(&MazeFile::parse(&input.read_bytes()?)?, demands))
    }

    pub fn of(file: &MazeFile, demands: &Demands) -> Self {
        let maze = &file.maze;
        let route = JudgedPath::judge(maze, &file.footer);
        let mut scratch = Scratch::new();
        let analysis = maze
            .analyze(route.entry.unwrap_or_default(), &mut scratch)
            .with_limits(demands.min_loops, demands.max_dead_ends);
        let has_loops = analysis.kind() != Kind::Perfect;

        let (board_faults, wall_faults): (Vec<_>, Vec<_>) =
            (walls::faults(&file.faults, &analysis, demands).into_iter())
                .partition(|fault| fault.rule.is_only_for_boards());
        // A drawing comes from another kind of program, so only its walls must make sense.
        let is_drawing = file.form == Form::Drawing;
        let rules = if is_drawing { Rules::Classic } else { demands.rules };
        let (mut faults, excused): (Vec<_>, Vec<_>) = (wall_faults.into_iter())
            .partition(|fault| !is_drawing || fault.rule == Rule::WallMismatch);
        let cut_off = excused.into_iter().find(|fault| fault.rule == Rule::Unreachable);

        let is_sound = faults.is_empty() && route.faults.is_empty();
        let verdict = match rules {
            _ if !is_sound => Verdict::Invalid,
            _ if !has_loops && cut_off.is_none() => Verdict::Perfect,
            Rules::Classic => Verdict::Imperfect,
            Rules::Pacman if board_faults.is_empty() => Verdict::PacMan,
            Rules::Pacman => Verdict::Invalid,
        };

        faults.extend(cut_off.filter(|_| demands.wants_perfect() || demands.wants_board(rules)));
        // Someone who meant a perfect maze is not helped by the rules of a board.
        if has_loops && demands.wants_perfect() {
            faults.push(walls::loops(maze, analysis.start().unwrap_or_default()));
        } else if !has_loops && demands.wants_board(rules) {
            faults.push(Fault::new(Rule::TooFewLoops, "no loop, where a board has some", []));
        } else if rules == Rules::Pacman || demands.wants_board(rules) {
            faults.extend(board_faults);
        }
        let breaks_only_board_rules = is_sound
            && demands.kind.is_none()
            && faults.iter().any(|fault| fault.rule.is_only_for_boards());
        faults.extend_from_slice(&route.faults);

        let mut judgement = Self {
            maze: maze.clone(),
            route,
            verdict,
            loops: analysis.loops().into(),
            real_dead_ends: analysis.real_dead_ends().count(),
            enclosed_dead_ends: analysis.enclosed_dead_ends().count(),
            closed_cells: analysis.closed_cells().count(),
            faults,
            notes: Vec::from_iter(breaks_only_board_rules.then_some(Note::TryClassic)),
        };
        judgement.faults.extend(demands.faults(&judgement, file, rules));
        judgement.notes.extend(notes::on_file(file, demands, &judgement.faults));
        judgement
    }
}

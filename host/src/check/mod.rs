//! Judging a maze file, and reporting on it.

mod demands;
mod fault;
pub(crate) mod notes;
pub(crate) mod report;
mod route;
pub(crate) mod tally;
mod verdict;
mod walls;

pub use demands::{Demands, Rules};
pub use fault::{Fault, Place, Rule};
use mazegen::{Kind, Maze, Scratch};
use route::Route;
pub use verdict::Verdict;

use crate::formats::maze_file::{Form, MazeFile};
use crate::io::{Input, InputError};

pub struct Judgement {
    pub maze: Maze,
    pub route: Route,
    pub verdict: Verdict,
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
        Ok(Self::of(&MazeFile::parse(&input.read_bytes()?)?, demands))
    }

    pub fn of(file: &MazeFile, demands: &Demands) -> Self {
        let maze = &file.maze;
        let route = Route::judge(maze, &file.footer);
        let mut scratch = Scratch::new();
        let analysis = maze
            .analyze(route.entry.unwrap_or_default(), &mut scratch)
            .with_limits(demands.min_loops, demands.max_dead_ends);
        let has_loops = analysis.kind() != Kind::Perfect;

        let (board_faults, mut faults): (Vec<_>, Vec<_>) =
            (walls::faults(&file.faults, &analysis, demands).into_iter())
                .partition(|fault| fault.rule.is_only_for_boards());
        let is_tree = !has_loops && analysis.unreachable().next().is_none();
        // A drawing comes from a program that never heard of the exercise's rules.
        let rules = if file.form == Form::Drawing {
            faults.retain(|fault| fault.rule == Rule::WallMismatch);
            Rules::Classic
        } else {
            demands.rules
        };
        let is_sound = faults.is_empty() && route.faults.is_empty();
        let verdict = match rules {
            _ if !is_sound => Verdict::Invalid,
            _ if is_tree => Verdict::Perfect,
            Rules::Classic => Verdict::Imperfect,
            Rules::Pacman if board_faults.is_empty() => Verdict::PacMan,
            Rules::Pacman => Verdict::Invalid,
        };

        // Someone who meant a perfect maze is not helped by the rules of a board.
        if has_loops && demands.wants_perfect() {
            faults.push(walls::loops(maze, analysis.start().unwrap_or_default()));
        } else if !has_loops && demands.wants_board(rules) {
            faults.push(Fault::new(Rule::TooFewLoops, "no loop, where a board has some", []));
        } else if rules == Rules::Pacman || demands.wants_board(rules) {
            faults.extend(board_faults);
        }
        let would_classic_pass = is_sound
            && demands.kind.is_none()
            && faults.iter().any(|fault| fault.rule.is_only_for_boards());
        faults.extend_from_slice(&route.faults);

        let mut notes = Vec::new();
        notes.extend(would_classic_pass.then(|| notes::CLASSIC_WOULD_PASS.to_owned()));
        if file.form == Form::Hex {
            notes.extend(notes::on_forty_two(maze).filter(|_| demands.expects_forty_two()));
            notes.extend(notes::on_lone_closed_cells(maze));
        }
        let leniencies = if demands.is_strict { &[][..] } else { &file.leniencies };
        notes.extend(leniencies.iter().chain(&file.notes).map(|&note| note.to_owned()));

        let mut judgement = Self {
            maze: maze.clone(),
            route,
            verdict,
            loops: analysis.loops().into(),
            real_dead_ends: analysis.real_dead_ends().count(),
            enclosed_dead_ends: analysis.enclosed_dead_ends().count(),
            closed_cells: analysis.closed_cells().count(),
            faults,
            notes,
        };
        judgement.faults.extend(demands.faults(&judgement, file, rules));
        judgement
    }
}

//! Judging what the program did with one case.

use mazegen::{Kind, MAX_SIDE};

use super::ConfigText;
use super::case::{Case, Wanted};
use super::config_text::SMALLEST_WITH_FORTY_TWO;
use super::problem::{Crash, Problem, SeedProblem, TimeoutSign};
use super::runner::{Ending, Run};
use super::terminal::fatal_signal;
use crate::check::{Demands, Judgement, Rules, notes};
use crate::formats::maze_file::MazeFile;
use crate::model::{Fault, Rule};

pub struct Outcome {
    pub name: String,
    /// The configuration's file name, and its text unless it did not exist.
    pub config_name: String,
    pub config: Option<String>,
    /// The size that was asked for, if it is one.
    pub cells: Option<usize>,
    pub file: Option<Vec<u8>>,
    pub problems: Vec<Problem>,
    pub notes: Vec<Note>,
    pub last_lines: Vec<String>,
    /// Whether it timed out, or a shell or Python could not start the program.
    pub did_not_start: bool,
}

/// A note is reported, and does not fail its case.
pub enum Note {
    NotABoard(Fault),
    LoneClosedCells(String),
    TooLargeToJudge,
    Refused,
}

impl Outcome {
    pub fn of(case: Case, run: Run, rules: Rules) -> Self {
        let asked = case.config.as_ref().and_then(ConfigText::asked);
        let sides = asked.map_or([0; 2], |asked| [asked.width.value, asked.height.value]);
        let mut outcome = Self {
            name: case.name.clone(),
            config_name: run.names.config.clone(),
            config: case.config.as_ref().map(|_| run.config.clone()),
            cells: Some(sides.map(usize::from).iter().product()).filter(|&cells| cells > 0),
            file: run.file.clone(),
            problems: Vec::new(),
            notes: Vec::new(),
            last_lines: run.printed.last_lines(),
            did_not_start: did_not_start(&run),
        };
        outcome.problems.extend(outcome.judge_behaviour(&case, &run));
        match (&case.config, &run.file) {
            _ if case.is_bad() => {}
            (_, Some(_)) if sides.iter().any(|&side| side > MAX_SIDE) => {
                outcome.notes.push(Note::TooLargeToJudge);
            }
            (Some(config), Some(bytes)) if !was_still_at_work(run.ending) => {
                match MazeFile::parse(bytes) {
                    Ok(file) => {
                        outcome.judge_file(&file, config, rules);
                        outcome.problems.extend(judge_seed(bytes, &case.wanted));
                    }
                    Err(error) => outcome.problems.push(Problem::Unreadable(error)),
                }
            }
            (_, None) if outcome.passed() => outcome.notes.push(Note::Refused),
            _ => {}
        }
        outcome
    }

    pub fn passed(&self) -> bool {
        self.problems.is_empty()
    }

    /// Lists each broken rule once.
    pub fn rules(&self) -> Vec<String> {
        let mut rules = Vec::new();
        for rule in self.problems.iter().map(Problem::rule) {
            rules.extend(Some(rule).filter(|rule| !rules.contains(rule)));
        }
        rules.iter().map(ToString::to_string).collect()
    }

    /// Judges everything but the content of the file.
    fn judge_behaviour(&self, case: &Case, run: &Run) -> Vec<Problem> {
        let mut problems = Vec::from_iter(self.crash(run).map(Problem::Crash));
        if case.is_bad() && (run.file.is_some() || run.stray_file.is_some()) {
            problems.push(Problem::AcceptedBadConfig);
        }
        let has_no_file = !case.is_bad() && run.file.is_none();
        let may_refuse = matches!(case.wanted, Wanted::MazeOrMessage);
        let problem = match (run.ending, &run.stray_file) {
            _ if !problems.is_empty() => return problems,
            (_, Some(path)) if has_no_file => Problem::WrongFile(path.clone()),
            (Ending::TimedOut { after, was_printing }, _) => {
                let sign = match run.file {
                    _ if was_printing => TimeoutSign::StillPrinting,
                    Some(_) => TimeoutSign::UnfinishedFile,
                    None => TimeoutSign::Nothing,
                };
                Problem::Timeout { after, is_bad_case: case.is_bad(), sign }
            }
            _ if self.did_not_start => Problem::CannotStart,
            _ if may_refuse && run.has_message => return problems,
            _ if has_no_file => Problem::NoMaze,
            _ if case.is_bad() && !run.has_message => Problem::Silent,
            _ => return problems,
        };
        vec![problem]
    }

    fn crash(&self, run: &Run) -> Option<Crash> {
        if run.printed.has_traceback() {
            // Python's last line starts with the exception's name.
            let names = self.last_lines.iter().filter_map(|line| line.split(':').next());
            let name = names.rev().find(|name| name.ends_with("Error") && !name.contains(' '));
            return Some(Crash::Traceback(name.map(str::to_owned)));
        }
        let Ending::Exited(status) = run.ending else { return None };
        fatal_signal(status).map(Crash::Signal)
    }

    fn judge_file(&mut self, file: &MazeFile, config: &ConfigText, rules: Rules) {
        let faults_by = |rules| {
            let demands =
                Demands { rules, is_strict: true, config: config.asked(), ..Demands::default() };
            Judgement::of(file, &demands).faults
        };
        let (width, height) = SMALLEST_WITH_FORTY_TWO;
        let needs_forty_two = file.maze.width() >= width && file.maze.height() >= height;
        let faults = faults_by(rules);
        let faults =
            faults.into_iter().filter(|fault| fault.rule != Rule::Pattern || needs_forty_two);
        self.problems.extend(faults.map(Problem::Fault));

        if rules == Rules::Classic
            && config.asked().is_some_and(|asked| asked.kind != Kind::Perfect)
        {
            let broken =
                faults_by(Rules::Pacman).into_iter().find(|fault| fault.rule.is_only_for_boards());
            self.notes.extend(broken.map(Note::NotABoard));
        }
        self.notes.extend(notes::on_lone_closed_cells(&file.maze).map(Note::LoneClosedCells));
    }
}

fn did_not_start(run: &Run) -> bool {
    match run.ending {
        Ending::Exited(status) => {
            let has_failed =
                matches!(status.code(), Some(126 | 127)) || run.printed.shows_failure_to_start();
            has_failed && run.file.is_none()
        }
        Ending::Stopped => false,
        Ending::TimedOut { .. } => true,
    }
}

/// The half-written file of such a program proves nothing.
fn was_still_at_work(ending: Ending) -> bool {
    matches!(ending, Ending::TimedOut { was_printing: true, .. })
}

fn judge_seed(file: &[u8], wanted: &Wanted) -> Option<Problem> {
    match wanted {
        Wanted::SameFile(earlier) if earlier != file => Some(SeedProblem::NotRepeated),
        Wanted::OtherFile(earlier) if earlier == file => Some(SeedProblem::NoEffect),
        _ => None,
    }
    .map(Problem::Seed)
}

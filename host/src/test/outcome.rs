//! Judging what the program did with one case.

use mazegen::{Kind, MAX_SIDE};

use super::ConfigText;
use super::case::{Case, Wanted};
use super::config_text::SMALLEST_WITH_FORTY_TWO;
use super::run::{Ending, Run};
use super::terminal::fatal_signal;
use crate::check::{Demands, Judgement, Rules, notes};
use crate::formats::maze_file::MazeFile;
use crate::io::show_path;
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
    pub never_got_going: bool,
}

pub struct Problem {
    /// Scripts match these names.
    pub rule: String,
    /// Tells apart causes that share a rule. It may be empty.
    pub detail: String,
    pub message: String,
    /// Whether the file shows it. Otherwise what the program printed does.
    pub is_in_file: bool,
}

/// What is worth saying, and fails no case.
pub enum Note {
    NotABoard(String),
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
            never_got_going: never_got_going(&run),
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
                    Err(error) => outcome.problems.push(Problem {
                        detail: "unreadable".to_owned(),
                        is_in_file: true,
                        ..Problem::new("format", error.in_file("the maze file"))
                    }),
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

    /// Each once.
    pub fn rules(&self) -> Vec<&str> {
        let mut rules = Vec::new();
        for Problem { rule, .. } in &self.problems {
            rules.extend(Some(rule.as_str()).filter(|rule| !rules.contains(rule)));
        }
        rules
    }

    /// All but the content of the file.
    fn judge_behaviour(&self, case: &Case, run: &Run) -> Vec<Problem> {
        let stray = run.stray_file.as_deref().map(show_path);
        let mut problems = Vec::from_iter(self.crash(run));
        if case.is_bad() && (run.file.is_some() || stray.is_some()) {
            let message = "it wrote a maze file for a bad configuration";
            problems.push(Problem::new("accepted_bad_config", message));
        }
        let has_no_file = !case.is_bad() && run.file.is_none();
        let problem = match (run.ending, stray) {
            _ if !problems.is_empty() => return problems,
            (_, Some(name)) if has_no_file => {
                let message = format!("it wrote {name}, not the OUTPUT_FILE that it was given");
                Problem::new("no_output", message)
            }
            (Ending::TimedOut { after, was_printing }, _) => {
                let lack = if case.is_bad() { "no answer" } else { "no complete maze file" };
                let advice = if was_printing {
                    "it was still printing, so an animation may need a larger --timeout"
                } else if run.file.is_some() {
                    "the file lacks the entry, the exit or the path"
                } else {
                    "it may be stuck, or waiting for a key, which it never gets"
                };
                Problem::new("timeout", format!("{lack} after {after:?}; {advice}"))
            }
            _ if matches!(case.wanted, Wanted::MazeOrMessage)
                && run.has_message
                && !self.never_got_going =>
            {
                return problems;
            }
            _ if self.never_got_going => Problem::new("no_output", "it could not start"),
            _ if has_no_file => {
                let message = "it wrote no maze for a good configuration. If a key of your own \
                    does not suit this size or kind, test with a configuration without it";
                Problem::new("no_output", message)
            }
            _ if case.is_bad() && !run.has_message => {
                Problem::new("silent", "it gave no message for a bad configuration")
            }
            _ => return problems,
        };
        vec![problem]
    }

    fn crash(&self, run: &Run) -> Option<Problem> {
        if run.printed.has_traceback() {
            // Python's last line starts with the exception's name.
            let names = self.last_lines.iter().filter_map(|line| line.split(':').next());
            let name = names.rev().find(|name| name.ends_with("Error") && !name.contains(' '));
            let detail = name.unwrap_or_default().to_owned();
            return Some(Problem { detail, ..Problem::new("crash", "it printed a traceback") });
        }
        let Ending::Exited(status) = run.ending else { return None };
        let signal = fatal_signal(status)?;
        let message = format!("it was ended by {signal}");
        Some(Problem { detail: signal, ..Problem::new("crash", message) })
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
        let faults = faults.iter().filter(|fault| fault.rule != Rule::Pattern || needs_forty_two);
        self.problems.extend(faults.map(Problem::of));

        if rules == Rules::Classic
            && config.asked().is_some_and(|asked| asked.kind != Kind::Perfect)
        {
            let broken =
                faults_by(Rules::Pacman).into_iter().find(|fault| fault.rule.is_only_for_boards());
            self.notes.extend(broken.map(|fault| Note::NotABoard(fault.problem())));
        }
        self.notes.extend(notes::on_lone_closed_cells(&file.maze).map(Note::LoneClosedCells));
    }
}

impl Problem {
    fn new(rule: &str, message: impl Into<String>) -> Self {
        Self {
            rule: rule.to_owned(),
            detail: String::new(),
            message: message.into(),
            is_in_file: false,
        }
    }

    fn of(fault: &Fault) -> Self {
        let detail = if fault.rule == Rule::Format { fault.problem() } else { String::new() };
        Self { rule: fault.rule.to_string(), detail, message: fault.problem(), is_in_file: true }
    }
}

fn never_got_going(run: &Run) -> bool {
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
    let message = match wanted {
        Wanted::SameFile(earlier) if earlier != file => "one seed gave two different files",
        Wanted::OtherFile(earlier) if earlier == file => {
            "this seed and the one before it gave the same file"
        }
        _ => return None,
    };
    Some(Problem { is_in_file: true, ..Problem::new("seed", message) })
}

//! Runs the program on one case, and remembers how it behaves.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::case::{Case, Excuse};
use super::key::Key;
use super::printed::Printed;
use super::problem::Crash;
use super::session::{Session, read_unless_blank};
use super::terminal::PseudoTerminal;
use super::wait::{Choices, Next, Stop, WaitPolicy};
use super::workspace::{MisplacedMaze, Names, Workspace};
use crate::io::signals::{self, Signal};
use crate::io::{Failure, Input, Result, abandon_writing, quote};

/// A program that reads this many empty lines and still writes no maze wants something else.
const MOST_ENTERS: usize = 5;

pub struct Runner {
    /// The program comes first, and then its arguments.
    command: Vec<OsString>,
    answers: Vec<String>,
    policy: WaitPolicy,
    habits: Habits,
    /// The signal handler shares the workspace.
    workspace: Arc<Mutex<Workspace>>,
}

/// The habits are learned from the first run that writes a maze.
#[derive(Default)]
struct Habits {
    start_of_output: Vec<u8>,
    enters: usize,
    /// This many answers lead to the menu.
    answers_to_menu: usize,
}

/// A run records what the program did with one case.
pub struct Run {
    pub config_name: String,
    /// This is the text that the program got.
    pub config: String,
    pub ending: Ending,
    pub timeout: Duration,
    pub crash: Option<Crash>,
    pub keys: Vec<Key>,
    pub printed: Printed,
    /// The program printed text that it does not print for a good configuration.
    pub has_message: bool,
    /// The program had exited or was waiting, so it had nothing more to print.
    pub was_at_rest: bool,
    /// The test stopped the program after a long wait for its file to come, or to be mended.
    pub was_long_wait: bool,
    /// No earlier run wrote a maze.
    pub is_first: bool,
    /// A blank file counts as no file.
    pub file: Option<Vec<u8>>,
    pub has_blank_file: bool,
    pub misplaced_maze: Option<MisplacedMaze>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    Stopped(Stop),
}

impl Run {
    pub fn got_enter(&self) -> bool {
        self.keys.contains(&Key::Enter)
    }
}

impl Ending {
    pub fn is_timeout(self) -> bool {
        matches!(self, Self::Stopped(Stop::TimedOut { .. }))
    }
}

impl Runner {
    pub fn new(
        command: Vec<OsString>,
        answers: Vec<String>,
        timeout: Duration,
        own_maze: Option<PathBuf>,
    ) -> Self {
        let workspace = Arc::new(Mutex::new(Workspace::new(&command, own_maze)));
        let shared = workspace.clone();
        signals::listen(move |signal| {
            // The lock is held to the end, so that no other case can start.
            let mut workspace = lock(&shared);
            if matches!(signal, Signal::End(_)) {
                workspace.clear();
                abandon_writing();
            }
            signals::act_by_default(signal);
        });
        let policy = WaitPolicy {
            timeout,
            slowest_good_case: Duration::ZERO,
            comes_to_rest: None,
            writes_drafts: false,
        };
        Self { command, answers, policy, habits: Habits::default(), workspace }
    }

    pub fn run(&mut self, case: &Case) -> Result<Run> {
        let (mut session, names) = self.start(case)?;
        // An error may be followed by a menu, which must not get more keys than a good case needs.
        let enters = if case.expects_error() { self.habits.enters } else { MOST_ENTERS };
        let ending = self.drive(&mut session, case, &self.answers, enters);
        let (took, keys_before_file) = (session.seen.clock, session.keys_before_file);
        self.policy.writes_drafts |= session.has_replaced_draft;
        let run = self.finish(session, names, case, ending);
        if !case.expects_error() && !ending.is_timeout() && case.excuse() != Some(Excuse::Large) {
            self.policy.slowest_good_case = self.policy.slowest_good_case.max(took);
        }
        if run.is_first && !case.expects_error() && run.file.is_some() {
            self.learn(&run, keys_before_file.unwrap_or(run.keys.len()));
        }
        Ok(run)
    }

    /// Starts the program, and calls `use_menu` once it has come to its menu.
    pub fn run_menu(
        &mut self,
        case: &Case,
        use_menu: impl FnOnce(&mut Session, &WaitPolicy),
    ) -> Result<Run> {
        let (mut session, names) = self.start(case)?;
        let answers = &self.answers[..self.habits.answers_to_menu];
        let ending = self.drive(&mut session, case, answers, self.habits.enters);
        if session.exit_status.is_none() && !ending.is_timeout() && session.crash().is_none() {
            use_menu(&mut session, &self.policy);
        }
        let ending = session.exit_status.map_or(ending, Ending::Exited);
        Ok(self.finish(session, names, case, ending))
    }

    /// Returns the files that were left changed since the last call.
    pub fn take_changed_files(&self) -> BTreeSet<PathBuf> {
        std::mem::take(&mut lock(&self.workspace).changed_files)
    }

    fn start(&self, case: &Case) -> Result<(Session, Names)> {
        let mut workspace = lock(&self.workspace);
        let started = self.start_in(&mut workspace, case);
        if started.is_err() {
            workspace.clear();
        }
        started
    }

    fn start_in(&self, workspace: &mut Workspace, case: &Case) -> Result<(Session, Names)> {
        let mut terminal = PseudoTerminal::open().map_err(|error| {
            Failure::Error(format!("--test is not supported without a pseudo-terminal: {error}"))
        })?;
        let mut names = workspace.prepare(|names| config_text(case, names)).map_err(|error| {
            Failure::Error(format!("cannot write a configuration in the current folder: {error}"))
        })?;
        if case.config.is_none() {
            names.config = format!("{}.txt", names.missing);
        }
        let arguments = [&self.command[1..], &[names.config.clone().into()]].concat();
        let program = terminal.start(&self.command[0], &arguments).map_err(|error| {
            let name = quote(&self.command[0].to_string_lossy());
            Failure::Error(format!("cannot start {name}: {error}"))
        })?;
        workspace.program_id = Some(program.id());
        let maze = Input::File(output_file(case, &names).into());
        Ok((Session::new(terminal, program, maze), names))
    }

    /// Watches and answers the program until it exits, or until the policy stops it.
    ///
    /// On macOS, a process cannot end while its terminal holds output that nobody reads. So this
    /// loop never takes the lock, which the signal handler holds while it waits for that end.
    fn drive(
        &self,
        session: &mut Session,
        case: &Case,
        answers: &[String],
        enters: usize,
    ) -> Ending {
        loop {
            session.tick();
            if let Some(status) = session.exit_status {
                return Ending::Exited(status);
            }
            let typed = session.keys.len();
            let choices = Choices {
                has_answer: typed < answers.len(),
                may_press_enter: typed < answers.len() + enters,
                may_take_back: typed > answers.len(),
                expects_error: case.expects_error(),
                has_message: session.printed.says_more_than(&self.habits.start_of_output),
            };
            match self.policy.next(&session.seen, choices) {
                Next::Wait => {}
                Next::Answer => session.type_key(Key::Line(answers[typed].clone())),
                Next::PressEnter => session.type_key(Key::Enter),
                Next::TakeBack => session.take_back_key(),
                Next::Stop(stop) => return Ending::Stopped(stop),
            }
        }
    }

    fn finish(&self, mut session: Session, names: Names, case: &Case, ending: Ending) -> Run {
        session.read_rest();
        let was_at_rest = session.exit_status.is_some() || self.policy.is_at_rest(&session.seen);
        let was_long_wait =
            session.exit_status.is_none() && self.policy.has_waited_long(&session.seen);
        let (crash, keys) = (session.crash(), session.keys.clone());
        // The terminal is closed before the lock is taken, for the reason given at `drive`.
        let printed = session.close();
        let mut workspace = lock(&self.workspace);
        workspace.end_program();
        let maze = output_file(case, &names);
        let file = read_unless_blank(&Input::File(maze.clone().into()));
        Run {
            config: config_text(case, &names),
            config_name: names.config,
            ending,
            timeout: self.policy.timeout,
            crash,
            keys,
            has_message: printed.says_more_than(&self.habits.start_of_output),
            printed,
            was_at_rest,
            was_long_wait,
            is_first: self.policy.comes_to_rest.is_none(),
            has_blank_file: file.is_none() && Path::new(&maze).is_file(),
            file,
            misplaced_maze: workspace.clear(),
        }
    }

    fn learn(&mut self, run: &Run, keys_before_file: usize) {
        let answers = keys_before_file.min(self.answers.len());
        // If the last answer wrote the file and quit, the menu is the prompt that got that answer.
        let writes_on_quit = matches!(run.ending, Ending::Exited(_)) && run.keys.len() == answers;
        self.policy.comes_to_rest = Some(run.was_at_rest);
        self.habits = Habits {
            start_of_output: run.printed.start().to_vec(),
            enters: keys_before_file - answers,
            answers_to_menu: answers.saturating_sub(writes_on_quit.into()),
        };
    }
}

fn output_file(case: &Case, Names { maze, missing, .. }: &Names) -> String {
    let is_in_folder = case.excuse() == Some(Excuse::MissingFolder);
    if is_in_folder { format!("{missing}/{maze}") } else { maze.clone() }
}

fn config_text(case: &Case, names: &Names) -> String {
    match case.config.clone() {
        Some(config) if config.value("OUTPUT_FILE").is_some() => {
            config.with("OUTPUT_FILE", output_file(case, names)).to_string()
        }
        Some(config) => config.to_string(),
        None => String::new(),
    }
}

fn lock(workspace: &Mutex<Workspace>) -> MutexGuard<'_, Workspace> {
    workspace.lock().unwrap_or_else(PoisonError::into_inner)
}

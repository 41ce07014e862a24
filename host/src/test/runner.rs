//! Running the program on one case.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::case::Case;
use super::printed::Printed;
use super::terminal::PseudoTerminal;
use super::wait::{FileState, Progress, WaitPolicy};
use super::workspace::{Names, Workspace};
use crate::io::signals::{self, Signal};
use crate::io::{Failure, Input, Result, abandon_writing, quote};

const TICK: Duration = Duration::from_millis(5);
/// A tick that is longer means that this command was suspended, which the program must not pay for.
const LONGEST_TICK: Duration = Duration::from_millis(500);
/// More than a terminal holds unread.
const LAST_READS: usize = 64;

pub struct Runner {
    /// It holds the program, and then its arguments.
    command: Vec<OsString>,
    policy: WaitPolicy,
    /// How the output began when the program first wrote a maze.
    normal_start: Option<Vec<u8>>,
    /// The signal handler shares it.
    workspace: Arc<Mutex<Workspace>>,
}

/// What the program did.
pub struct Run {
    pub names: Names,
    /// This is the text that the program got.
    pub config: String,
    pub ending: Ending,
    pub printed: Printed,
    /// Whether it printed more than it does for a good configuration.
    pub has_message: bool,
    /// `None` if it wrote nothing but blanks, or no file.
    pub file: Option<Vec<u8>>,
    /// A maze file of the student's own, if the program wrote that.
    pub stray_file: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    /// It had answered, and was waiting.
    Stopped,
    TimedOut {
        after: Duration,
        was_printing: bool,
    },
}

impl Runner {
    pub fn new(command: Vec<OsString>, timeout: Duration, own_maze: Option<PathBuf>) -> Self {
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
        let policy = WaitPolicy { timeout, slowest_good_case: None };
        Self { command, policy, normal_start: None, workspace }
    }

    pub fn run(&mut self, case: &Case) -> Result<Run> {
        let run = self.run_in_workspace(case);
        lock(&self.workspace).clear();
        run
    }

    fn run_in_workspace(&mut self, case: &Case) -> Result<Run> {
        let mut terminal = PseudoTerminal::open().map_err(|error| {
            Failure::Error(format!("--test is not supported without a pseudo-terminal: {error}"))
        })?;
        let text_for = |maze: &str| match &case.config {
            Some(config) if !config.to_string().is_empty() => {
                config.clone().with("OUTPUT_FILE", maze).to_string()
            }
            _ => String::new(),
        };
        let mut workspace = lock(&self.workspace);
        let mut names = workspace.prepare(text_for).map_err(|error| {
            Failure::Error(format!("cannot write a configuration in the current folder: {error}"))
        })?;
        if case.config.is_none() {
            names.config = names.missing.clone();
        }
        let arguments = [&self.command[1..], &[names.config.clone().into()]].concat();
        workspace.program =
            Some(terminal.start(&self.command[0], &arguments).map_err(|error| {
                let name = quote(&self.command[0].to_string_lossy());
                Failure::Error(format!("cannot start {name}: {error}"))
            })?);
        drop(workspace);

        let maze = Input::File(names.maze.clone().into());
        let mut printed = Printed::default();
        let (ending, took) = self.watch(case, &terminal, &maze, &mut printed);
        if !case.is_bad() && !matches!(ending, Ending::TimedOut { .. }) {
            self.policy.slowest_good_case = self.policy.slowest_good_case.max(Some(took));
        }
        let unread = std::iter::repeat_with(|| terminal.read(Duration::ZERO)).take(LAST_READS);
        unread.take_while(|bytes| !bytes.is_empty()).for_each(|bytes| _ = printed.push(&bytes));
        // On macOS, a process cannot end while its terminal holds output that nobody reads.
        drop(terminal);

        let mut workspace = lock(&self.workspace);
        workspace.end_program();
        let file = read(&maze);
        let has_message = printed.says_more_than(self.normal_start.as_deref());
        if !case.is_bad() && file.is_some() {
            self.normal_start.get_or_insert_with(|| printed.start().to_vec());
        }
        let stray_file = workspace.changed_maze_file();
        Ok(Run {
            config: text_for(&names.maze),
            names,
            ending,
            printed,
            has_message,
            file,
            stray_file,
        })
    }

    /// Reads what the program prints until it exits, has answered, or runs out of time.
    fn watch(
        &self,
        case: &Case,
        terminal: &PseudoTerminal,
        maze: &Input,
        printed: &mut Printed,
    ) -> (Ending, Duration) {
        let policy = &self.policy;
        let mut progress = Progress::default();
        let mut last_tick = Instant::now();
        let mut file = None;
        loop {
            let bytes = terminal.read(TICK);
            let tick = std::mem::replace(&mut last_tick, Instant::now()).elapsed();
            progress.clock += tick.min(LONGEST_TICK);
            if printed.push(&bytes) {
                progress.printed_at = progress.clock;
            }
            let status = lock(&self.workspace).program.as_mut().and_then(|it| it.exit_status());
            let latest = read(maze);
            if latest != file {
                progress.file = latest.as_deref().map(FileState::of).unwrap_or_default();
                progress.file_changed_at = progress.clock;
                file = latest;
            }

            let has_refused = case.is_bad()
                && printed.says_more_than(self.normal_start.as_deref())
                && policy.has_refused(&progress);
            let ending = match status {
                Some(status) => Ending::Exited(status),
                None if has_refused || policy.has_written(&progress) => Ending::Stopped,
                None if progress.clock < policy.timeout => continue,
                None => Ending::TimedOut {
                    after: policy.timeout,
                    was_printing: !policy.is_silent(&progress),
                },
            };
            return (ending, progress.clock);
        }
    }
}

fn lock(workspace: &Mutex<Workspace>) -> MutexGuard<'_, Workspace> {
    workspace.lock().unwrap_or_else(PoisonError::into_inner)
}

fn read(maze: &Input) -> Option<Vec<u8>> {
    maze.read_bytes().ok().filter(|bytes| !bytes.trim_ascii().is_empty())
}

//! Running the program on one case, and deciding when it has done all that it will.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::case::Case;
use super::printed::Printed;
use super::terminal::PseudoTerminal;
use super::workspace::{Names, Workspace};
use crate::check::{Demands, Judgement, Rules, Verdict};
use crate::formats::maze_file::MazeFile;
use crate::io::signals::{self, Signal};
use crate::io::text::MAX_BYTES;
use crate::io::{Failure, Input, Result, abandon_writing, quote};

const TICK: Duration = Duration::from_millis(5);
/// How long a sound file must stay as it is. A crash in the drawing that follows shows by then.
const SOUND_FILE_WAIT: Duration = Duration::from_millis(150);
/// The same for a file with all its parts and a fault, which the program may yet mend.
const FAULTY_FILE_WAIT: Duration = Duration::from_millis(1500);
/// After a message, the program has finished speaking if it is silent for this long.
const SILENCE: Duration = Duration::from_millis(500);
/// A refusal may take this much longer than the slowest good case.
const REFUSAL_MARGIN: Duration = Duration::from_secs(1);
/// More than a terminal holds unread.
const LAST_READS: usize = 64;

pub struct Runner {
    /// The program and its arguments. Not empty.
    command: Vec<OsString>,
    timeout: Duration,
    own_maze: Option<PathBuf>,
    slowest_good_case: Duration,
    /// Shared with the handler of signals.
    workspace: Arc<Mutex<Workspace>>,
}

/// What the program did.
pub struct Run {
    pub names: Names,
    /// As the program got it.
    pub config: String,
    pub ending: Ending,
    pub printed: Printed,
    /// `None` if it wrote nothing but blanks, or no file.
    pub file: Option<Vec<u8>>,
    /// The student's own maze file, if the program wrote that.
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
        let workspace = Arc::<Mutex<Workspace>>::default();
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
        Self { command, timeout, own_maze, slowest_good_case: Duration::ZERO, workspace }
    }

    pub fn run(&mut self, case: &Case) -> Result<Run> {
        let run = self.run_in_workspace(case);
        lock(&self.workspace).clear();
        run
    }

    fn run_in_workspace(&mut self, case: &Case) -> Result<Run> {
        let terminal = PseudoTerminal::open().map_err(|error| {
            Failure::Error(format!("--test is not supported without a pseudo-terminal: {error}"))
        })?;
        let text_for = |maze: &str| match &case.config {
            Some(config) if !config.to_string().is_empty() => {
                config.clone().with("OUTPUT_FILE", maze).to_string()
            }
            _ => String::new(),
        };
        let mut workspace = lock(&self.workspace);
        let mut names = workspace.prepare(self.own_maze.as_deref(), text_for).map_err(|error| {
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

        let (maze, mut printed) = (Input::File(names.maze.clone().into()), Printed::default());
        let (ending, took) = self.watch(case, &terminal, &maze, &mut printed);
        if !case.is_bad() && !matches!(ending, Ending::TimedOut { .. }) {
            self.slowest_good_case = self.slowest_good_case.max(took);
        }
        let unread = std::iter::repeat_with(|| terminal.read(Duration::ZERO)).take(LAST_READS);
        unread.take_while(|bytes| !bytes.is_empty()).for_each(|bytes| printed.push(&bytes));
        // On macOS, a process cannot end while its terminal holds output that nobody reads.
        drop(terminal);

        let mut workspace = lock(&self.workspace);
        workspace.end_program();
        Ok(Run {
            config: text_for(&names.maze),
            names,
            ending,
            printed,
            file: read(&maze),
            stray_file: self.own_maze.clone().filter(|_| workspace.has_own_maze_changed()),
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
        let (mut clock, mut last_tick) = (Duration::ZERO, Instant::now());
        let (mut file, mut file_is_done_at, mut last_printed_at) = (None, None, clock);
        let refusal_time = self.timeout.min(self.slowest_good_case + REFUSAL_MARGIN);
        loop {
            let bytes = terminal.read(TICK);
            // The time in which this command was suspended does not count against the program.
            clock += std::mem::replace(&mut last_tick, Instant::now()).elapsed().min(SILENCE);
            if !bytes.is_empty() {
                printed.push(&bytes);
                last_printed_at = clock;
            }
            let status = lock(&self.workspace).program.as_mut().and_then(|it| it.exit_status());
            let latest = read(maze);
            if latest != file {
                file_is_done_at = latest.as_deref().and_then(wait_for).map(|wait| clock + wait);
                file = latest;
            }

            let is_silent = clock - last_printed_at >= SILENCE.min(self.timeout / 2);
            let has_refused =
                case.is_bad() && printed.has_message() && is_silent && clock >= refusal_time;
            let ending = match status {
                Some(status) => Ending::Exited(status),
                None if has_refused => Ending::Stopped,
                None if file_is_done_at.is_some_and(|at| clock >= at.min(self.timeout)) => {
                    Ending::Stopped
                }
                None if clock < self.timeout => continue,
                None => Ending::TimedOut { after: self.timeout, was_printing: !is_silent },
            };
            return (ending, clock);
        }
    }
}

fn lock(workspace: &Mutex<Workspace>) -> MutexGuard<'_, Workspace> {
    workspace.lock().unwrap_or_else(PoisonError::into_inner)
}

fn read(maze: &Input) -> Option<Vec<u8>> {
    maze.read_bytes().ok().filter(|bytes| !bytes.trim_ascii().is_empty())
}

/// How long this content must stay for the file to count as written. `None` while a part is missing.
fn wait_for(bytes: &[u8]) -> Option<Duration> {
    let demands = Demands { rules: Rules::Classic, ..Demands::default() };
    let verdict = MazeFile::parse(bytes).map(|file| Judgement::of(&file, &demands).verdict);
    if bytes.ends_with(b"\n") && verdict.is_ok_and(|verdict| verdict != Verdict::Invalid) {
        return Some(SOUND_FILE_WAIT);
    }
    let text = String::from_utf8_lossy(bytes);
    let is_grid = |line: &&str| line.chars().all(|mark| mark.is_ascii_hexdigit() || mark == ' ');
    let footer_lines = text.lines().skip_while(is_grid).count();
    (footer_lines >= 3 || bytes.len() as u64 > MAX_BYTES).then_some(FAULTY_FILE_WAIT)
}

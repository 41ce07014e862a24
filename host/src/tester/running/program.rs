//! Runs the student's program on one configuration, and records what it did.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

use derive_more::Display;

use super::terminal::{fatal_signal, was_killed};
use super::wait::{Choices, FileState, Next};
use super::{Folder, Key, Printed, Session, Workspace};
use crate::formats::maze_file::{Form, MazeFile};
use crate::io::Result;
use crate::io::text::MAX_BYTES;

pub struct Program {
    pub folder: Folder,
    /// The name of a configuration is added to these words.
    pub command: Vec<OsString>,
    /// These are the answers of `--send`.
    pub answers: Vec<Key>,
}

/// Every name is relative to the project's folder.
pub struct Inputs {
    /// These configurations are written before the run.
    pub configs: Vec<(PathBuf, String)>,
    pub argument: PathBuf,
    pub output: PathBuf,
    pub timeout: Duration,
    /// After the answers, the test presses Enter at most this often on a guess.
    pub likely_enters: usize,
    /// It presses Enter at most this often at prompts that are proved.
    pub most_enters: usize,
    /// A busy program is watched for longer after a good file.
    pub is_thorough: bool,
}

pub struct Run {
    pub ending: Ending,
    pub crash: Option<Crash>,
    pub keys: Vec<Key>,
    pub printed: Printed,
    pub last_lines: Vec<String>,
    /// At the end it had printed nothing for a while, and was not looking for single keys.
    pub seemed_stuck: bool,
    /// Its file last changed after this time, which leaves out the waits for a CPU.
    pub time_to_file: Duration,
    pub cpu: Duration,
    pub file: Option<Vec<u8>>,
    /// The file is missing, or stops before its path.
    pub is_unfinished: bool,
    /// There is no file, but the program wrote this maze file under this other name.
    pub misplaced: Option<(PathBuf, Vec<u8>)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    /// Something other than the test killed it.
    Killed,
    /// It was proved to wait for a key.
    AtPrompt,
    /// It seemed to be done.
    Stopped,
    TimedOut,
}

#[derive(Clone, Display, PartialEq)]
pub enum Crash {
    /// The text is the name of Python's exception, if there is one.
    #[display("it printed a traceback")]
    Traceback(Option<String>),
    #[display("it was ended by {_0}")]
    Signal(&'static str),
}

impl Program {
    /// Types the answers, and then empty lines, until the file is sound.
    pub fn run(&self, inputs: &Inputs, is_sound: impl Fn(&[u8]) -> bool) -> Result<Run> {
        self.drive(inputs, false, |session, workspace| {
            let (mut file, mut deadline) = (None, inputs.timeout);
            loop {
                session.tick()?;
                // The file is read last, so that it is never older than a prompt that was seen.
                let now = workspace.read(&inputs.output);
                if now != file {
                    session.seen.acted_at = session.seen.clock;
                    session.seen.file_changed_at = session.seen.clock;
                    session.seen.file = match now.as_deref() {
                        Some(bytes) if is_sound(bytes) => FileState::Sound,
                        Some(bytes) if is_finished(bytes) => FileState::Faulty,
                        _ => FileState::Unfinished,
                    };
                    file = now;
                }
                if session.exit_status.is_some() || session.seen.clock >= deadline {
                    return Ok(Ending::TimedOut);
                }
                let typed = session.keys.len();
                let answer = self.answers.get(typed);
                let enters =
                    if session.is_at_prompt() { inputs.most_enters } else { inputs.likely_enters };
                let may_press_enter = typed < self.answers.len() + enters
                    && session.seen.file == FileState::Unfinished;
                let has_key = answer.is_some() || may_press_enter;
                let may_take_back = typed > self.answers.len();
                let choices = Choices { has_key, may_take_back, is_thorough: inputs.is_thorough };
                match session.seen.next(choices, inputs.timeout) {
                    Next::Wait => {}
                    Next::TakeBack => session.take_back_key(),
                    Next::Stop => return Ok(Ending::Stopped),
                    Next::Type => {
                        session.type_key(answer.unwrap_or(&Key::Enter))?;
                        if answer.is_some() {
                            deadline = session.seen.clock.saturating_add(inputs.timeout);
                        }
                    }
                }
            }
        })
    }

    /// Starts the program, and lets `use_menu` watch its screen and type the keys.
    pub fn run_menu(
        &self,
        inputs: &Inputs,
        use_menu: impl FnOnce(&mut Session) -> Result<()>,
    ) -> Result<Run> {
        self.drive(inputs, true, |session, _| use_menu(session).map(|()| Ending::Stopped))
    }

    /// Prepares a copy, starts the program, and lets `watch` decide when to stop. `watch` also says
    /// how the run ended, unless the program has exited or waits for a key.
    fn drive(
        &self,
        inputs: &Inputs,
        keeps_screen: bool,
        watch: impl FnOnce(&mut Session, &Workspace<'_>) -> Result<Ending>,
    ) -> Result<Run> {
        let workspace = Workspace::new(&self.folder)?;
        let [original, copy] =
            [&self.folder.root, &workspace.root].map(|root| format!("{}/", root.display()));
        workspace.remove(&inputs.output);
        for (name, text) in &inputs.configs {
            // A key of the student's own may name a file in their folder.
            workspace.write(name, &text.replace(&original, &copy))?;
        }
        let mut words = workspace.command(&self.command);
        words.push(inputs.argument.clone().into());
        let mut session = Session::start(&workspace, &words, inputs.timeout, keeps_screen)?;
        let watched = watch(&mut session, &workspace)?;
        let ending = match session.exit_status {
            Some(status) if was_killed(status) => Ending::Killed,
            Some(status) => Ending::Exited(status),
            None if session.is_at_prompt() => Ending::AtPrompt,
            None => watched,
        };
        let (seen, keys) = (session.seen, std::mem::take(&mut session.keys));
        let printed = std::mem::take(&mut session.printed);
        // The file is read before the program is ended, which could cut a rewrite of it short.
        let file = workspace.read(&inputs.output);
        drop(session);
        self.folder.check_environments()?;
        let crash = match ending {
            _ if printed.has_traceback() => Some(Crash::Traceback(printed.exception())),
            Ending::Exited(status) => fatal_signal(status).map(Crash::Signal),
            _ => None,
        };
        Ok(Run {
            ending,
            crash,
            keys,
            last_lines: printed.last_lines(&workspace.root),
            printed,
            seemed_stuck: seen.is_silent() && !seen.is_raw,
            time_to_file: seen.file_changed_at,
            cpu: seen.sample.cpu,
            is_unfinished: !file.as_deref().is_some_and(is_finished),
            misplaced: if file.is_none() { other_maze(&workspace) } else { None },
            file,
        })
    }
}

/// Returns whether three lines follow the grid, as the entry, the exit and the path do.
fn is_finished(bytes: &[u8]) -> bool {
    let is_grid = |line: &&str| line.chars().all(|mark| mark.is_ascii_hexdigit() || mark == ' ');
    bytes.len() as u64 > MAX_BYTES
        || String::from_utf8_lossy(bytes).lines().skip_while(is_grid).count() >= 3
}

fn other_maze(workspace: &Workspace<'_>) -> Option<(PathBuf, Vec<u8>)> {
    let is_maze = |file: MazeFile| file.form == Form::Hex && file.footer.entry.is_ok();
    let read =
        |name: &Path| workspace.read(name).filter(|it| MazeFile::parse(it).is_ok_and(is_maze));
    workspace.changed_files().into_iter().find_map(|name| Some((name.clone(), read(&name)?)))
}

//! A session watches one start of the program, and types its keys.

use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use super::key::Key;
use super::printed::Printed;
use super::problem::Crash;
use super::terminal::processes::{self, PRESUMED_ACTIVITY};
use super::terminal::{PseudoTerminal, fatal_signal};
use super::wait::{Activity, FileState, Seen};
use crate::check::{Demands, Judgement, Rules};
use crate::formats::maze_file::MazeFile;
use crate::io::Input;
use crate::io::text::MAX_BYTES;
use crate::model::Verdict;

const TICK: Duration = Duration::from_millis(5);
/// A longer tick means that this command was suspended, so the excess is not the program's time.
const LONGEST_TICK: Duration = Duration::from_millis(500);
/// Listing the processes is costly, so it is done less often as a quiet spell goes on.
const LONGEST_SAMPLE_GAP: Duration = Duration::from_millis(200);
/// This many reads take more than a terminal holds unread.
const LAST_READS: usize = 64;

pub struct Session {
    pub seen: Seen,
    pub printed: Printed,
    pub keys: Vec<Key>,
    /// This many keys had been typed when the file was first finished.
    pub keys_before_file: Option<usize>,
    /// A file that looked finished but faulty has changed since.
    pub has_replaced_draft: bool,
    pub exit_status: Option<ExitStatus>,
    terminal: PseudoTerminal,
    program: Child,
    maze: Input,
    file: Option<Vec<u8>>,
    last_tick: Instant,
    /// The last sample of the activity is kept with the time of the next one.
    sample: (Activity, Duration),
}

impl Session {
    pub fn new(terminal: PseudoTerminal, program: Child, maze: Input) -> Self {
        Self {
            seen: Seen { activity: PRESUMED_ACTIVITY, ..Seen::default() },
            printed: Printed::default(),
            keys: Vec::new(),
            keys_before_file: None,
            has_replaced_draft: false,
            exit_status: None,
            terminal,
            program,
            maze,
            file: None,
            last_tick: Instant::now(),
            sample: (PRESUMED_ACTIVITY, Duration::ZERO),
        }
    }

    /// Watches the program for a moment.
    pub fn tick(&mut self) {
        let bytes = self.terminal.read(TICK);
        let tick = std::mem::replace(&mut self.last_tick, Instant::now()).elapsed();
        self.seen.clock += tick.min(LONGEST_TICK);
        if self.printed.push(&bytes) {
            self.seen.printed_at = self.seen.clock;
            self.forget_activity();
        }
        let input = (self.terminal.has_unread_input(), self.terminal.is_raw());
        self.exit_status = self.program.try_wait().ok().flatten();
        if self.exit_status.is_some() {
            self.read_rest();
        } else if input != (self.seen.has_unread_key, self.seen.is_raw) {
            (self.seen.has_unread_key, self.seen.is_raw) = input;
            self.seen.keyed_at = self.seen.clock;
            self.forget_activity();
        } else if bytes.is_empty() && self.seen.clock >= self.sample.1 {
            self.sample_activity();
        }
        // The file is read last, so that it is never older than a prompt that was seen.
        let file = read_unless_blank(&self.maze);
        if file != self.file {
            self.has_replaced_draft |= self.seen.file == FileState::Faulty;
            self.seen.file = file.as_deref().map(state_of).unwrap_or_default();
            self.seen.file_changed_at = self.seen.clock;
            self.file = file;
            self.forget_activity();
        }
        if self.seen.has_finished_file() {
            self.keys_before_file.get_or_insert(self.keys.len());
        }
    }

    /// Also returns if the program exits.
    pub fn wait_until(&mut self, is_over: impl Fn(&Seen) -> bool) {
        while self.exit_status.is_none() && !is_over(&self.seen) {
            self.tick();
        }
    }

    pub fn type_key(&mut self, key: Key) {
        self.terminal.write(&key.bytes());
        self.keys.push(key);
        self.seen.has_unread_key = true;
        self.seen.keyed_at = self.seen.clock;
        self.forget_activity();
    }

    pub fn take_back_key(&mut self) {
        if self.terminal.has_unread_input() {
            self.terminal.discard_input();
            self.keys.pop();
        }
    }

    /// Returns the unfinished last line, if the program is known to wait for a line.
    pub fn prompt(&self) -> Option<Vec<u8>> {
        let is_known = self.seen.activity == Activity::Reading && !self.seen.is_raw;
        is_known.then(|| self.printed.unfinished_line().to_vec())
    }

    pub fn crash(&self) -> Option<Crash> {
        if self.printed.has_traceback() {
            return Some(Crash::Traceback(self.printed.exception()));
        }
        fatal_signal(self.exit_status?).map(Crash::Signal)
    }

    pub fn read_rest(&mut self) {
        let unread = std::iter::repeat_with(|| self.terminal.read(Duration::ZERO)).take(LAST_READS);
        unread
            .take_while(|bytes| !bytes.is_empty())
            .for_each(|bytes| _ = self.printed.push(&bytes));
    }

    /// Closes the terminal, and returns what was printed on it.
    pub fn close(self) -> Printed {
        self.printed
    }

    /// The processes are read one after another, so only two samples that agree are believed.
    fn sample_activity(&mut self) {
        let activity = processes::activity(self.program.id(), &self.terminal);
        let Seen { clock, printed_at, keyed_at, .. } = self.seen;
        let gap = ((clock - printed_at.max(keyed_at)) / 4).clamp(TICK, LONGEST_SAMPLE_GAP);
        let (earlier, _) = std::mem::replace(&mut self.sample, (activity, clock + gap));
        self.seen.activity = if activity == earlier { activity } else { PRESUMED_ACTIVITY };
    }

    fn forget_activity(&mut self) {
        self.seen.activity = PRESUMED_ACTIVITY;
        self.sample = (PRESUMED_ACTIVITY, self.seen.clock + TICK);
    }
}

pub fn read_unless_blank(file: &Input) -> Option<Vec<u8>> {
    file.read_bytes().ok().filter(|bytes| !bytes.trim_ascii().is_empty())
}

fn state_of(bytes: &[u8]) -> FileState {
    let demands = Demands { rules: Rules::Classic, ..Demands::default() };
    let verdict = MazeFile::parse(bytes).map(|file| Judgement::of(&file, &demands).verdict);
    let is_grid = |line: &&str| line.chars().all(|mark| mark.is_ascii_hexdigit() || mark == ' ');
    match String::from_utf8_lossy(bytes).lines().skip_while(is_grid).count() {
        _ if bytes.ends_with(b"\n") && verdict.is_ok_and(|it| it != Verdict::Invalid) => {
            FileState::Sound
        }
        _ if bytes.len() as u64 > MAX_BYTES => FileState::Faulty,
        0 | 1 => FileState::Unfinished,
        2 => FileState::NoPath,
        _ => FileState::Faulty,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_finished_once_it_has_a_path() {
        for (text, state) in [
            ("913\neee\n", FileState::Unfinished),
            ("9 1 3\ne e e\n\n0,0\n", FileState::Unfinished),
            ("913\neee\n\n0,0\n2,1\n", FileState::NoPath),
            ("913\neee\n\n0,0\n2,1\nEE\n", FileState::Faulty),
            ("913\neee\n\n0,0\n2,1\nEES", FileState::Faulty),
            ("913\neee\n\n0,0\n2,1\nEES\n", FileState::Sound),
            // One loop is allowed by the classic rules alone.
            ("917\nc47\n\n0,0\n2,1\nESE\n", FileState::Sound),
            (&"f".repeat(MAX_BYTES as usize), FileState::Unfinished),
            (&"f".repeat(MAX_BYTES as usize + 1), FileState::Faulty),
        ] {
            assert!(state_of(text.as_bytes()) == state, "{text:.40}");
        }
    }

    #[cfg(unix)]
    fn sleeper(maze: &std::path::Path) -> Session {
        let mut terminal = PseudoTerminal::open().unwrap();
        let program = terminal.start(&"sleep".into(), &["1000".into()]).unwrap();
        Session::new(terminal, program, Input::File(maze.to_owned()))
    }

    #[cfg(unix)]
    #[test]
    fn only_a_faulty_file_that_changes_was_a_draft() {
        let maze = tempfile::NamedTempFile::new().unwrap();
        let mut session = sleeper(maze.path());
        let verdicts = ["", "E\n", "EES\n"].map(|path| {
            std::fs::write(&maze, format!("913\neee\n\n0,0\n2,1\n{path}")).unwrap();
            session.tick();
            session.has_replaced_draft
        });
        session.program.kill().unwrap();
        assert_eq!(verdicts, [false, false, true]);
    }

    #[cfg(unix)]
    #[test]
    fn a_key_that_is_taken_back_is_gone() {
        let mut session = sleeper("".as_ref());
        session.type_key(Key::Enter);
        while !session.terminal.has_unread_input() {
            session.tick();
        }
        session.take_back_key();
        session.program.kill().unwrap();
        assert!(session.keys.is_empty() && !session.terminal.has_unread_input());
    }
}

//! A session watches one start of a program, and types its keys.

use std::ffi::OsString;
use std::process::ExitStatus;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use super::terminal::{Terminal, Window};
use super::wait::{Activity, Seen};
use super::workspace::copying_or_starting;
use super::{Key, Printed, Screen, Workspace};
use crate::io::signals::{self, Signal};
use crate::io::{Failure, Result, quote};

/// Some programs refuse to draw a maze that does not fit the terminal. These are rows and columns.
const LARGE_TERMINAL: (u16, u16) = (250, 500);
/// A smaller terminal is quicker to emulate, and the mazes that need that are small.
const WATCHED_TERMINAL: (u16, u16) = (100, 240);
const TICK: Duration = Duration::from_millis(20);

static INTERRUPTION: OnceLock<Signal> = OnceLock::new();

/// After this, Ctrl-C and its like make every session fail at its next tick, so that each cleans
/// up after itself. A second signal ends the command at once.
pub fn stop_on_signals() {
    signals::listen(|signal| {
        if !matches!(signal, Signal::End(_)) || INTERRUPTION.set(signal).is_err() {
            signals::act_by_default(signal);
        }
    });
}

pub fn interruption() -> Option<Signal> {
    INTERRUPTION.get().copied()
}

pub struct Session {
    pub seen: Seen,
    pub printed: Printed,
    pub keys: Vec<Key>,
    pub exit_status: Option<ExitStatus>,
    pub timeout: Duration,
    /// The program has slept since the last key.
    pub has_slept: bool,
    terminal: Terminal,
    window: Option<Window>,
    last_tick: Instant,
    /// The previous sample showed this. A prompt needs two samples that agree.
    last_activity: Activity,
}

impl Session {
    /// With `keeps_screen`, the session can give the program's `screens`.
    pub fn start(
        workspace: &Workspace<'_>,
        words: &[OsString],
        timeout: Duration,
        keeps_screen: bool,
    ) -> Result<Self> {
        let size = if keeps_screen { WATCHED_TERMINAL } else { LARGE_TERMINAL };
        let _lock = copying_or_starting();
        let terminal = Terminal::start(&workspace.root, workspace.variables(), words, size)
            .map_err(|error| {
                Failure::Error(format!(
                    "cannot start {}: {error}",
                    quote(&words[0].to_string_lossy())
                ))
            })?;
        Ok(Self {
            seen: Seen::default(),
            printed: Printed::default(),
            keys: Vec::new(),
            exit_status: None,
            has_slept: false,
            timeout,
            terminal,
            window: keeps_screen.then(|| Window::new(size)),
            last_tick: Instant::now(),
            last_activity: Activity::Unknown,
        })
    }

    /// Watches the program for a moment.
    pub fn tick(&mut self) -> Result<()> {
        if interruption().is_some() {
            return Err(Failure::Error("the test was interrupted".to_owned()));
        }
        let end = Instant::now() + TICK;
        let mut has_printed = false;
        while let Some(wait) = end.checked_duration_since(Instant::now()) {
            has_printed |= self.read(wait).unwrap_or(false);
        }
        // The input is checked before the threads, and the output after them. A prompt is
        // therefore never an old one, and all of its text has been read.
        let input = (self.terminal.has_unread_input(), self.terminal.is_raw());
        let mut sample = self.terminal.sample();
        self.exit_status = self.terminal.exit_status();
        self.has_slept |= sample.activity == Activity::Sleeping;
        // The limit is more than a terminal holds, and ends the reading of an endless flood.
        let rest = std::iter::from_fn(|| self.read(Duration::ZERO)).take(64);
        has_printed |= rest.fold(false, |any, has_text| any | has_text);

        // Threads are sampled one after another, so only two samples in a row prove a prompt.
        let earlier = std::mem::replace(&mut self.last_activity, sample.activity);
        if sample.activity == Activity::Reading && (earlier != Activity::Reading || has_printed) {
            sample.activity = Activity::Working;
        }
        self.seen.advance(std::mem::replace(&mut self.last_tick, Instant::now()).elapsed(), sample);
        if has_printed {
            self.seen.printed_at = self.seen.clock;
        }
        if input.0 != self.seen.has_unread_key {
            self.seen.acted_at = self.seen.clock;
        }
        (self.seen.has_unread_key, self.seen.is_raw) = input;
        Ok(())
    }

    /// Returns whether the bytes that came have any text, or `None` if none came.
    fn read(&mut self, wait: Duration) -> Option<bool> {
        let bytes = Some(self.terminal.read(wait)).filter(|bytes| !bytes.is_empty())?;
        self.window.iter_mut().for_each(|window| window.push(&bytes));
        Some(self.printed.push(&bytes))
    }

    /// Waits until the program exits, or seems to have done all that follows from the last key.
    pub fn settle(&mut self) -> Result<()> {
        self.tick()?;
        while self.exit_status.is_none() && !self.seen.has_settled(self.timeout) {
            self.tick()?;
        }
        Ok(())
    }

    /// Returns whether the program is proved to do nothing but wait for a key.
    pub fn is_at_prompt(&self) -> bool {
        self.exit_status.is_none()
            && self.seen.sample.activity == Activity::Reading
            && !self.seen.has_unread_key
    }

    pub fn type_key(&mut self, key: &Key) -> Result<()> {
        self.printed.forget_recent();
        self.window.iter_mut().for_each(Window::forget_recent);
        self.keys.push(key.clone());
        self.has_slept = false;
        self.write(key.text());
        let Key::Text(text) = key else { return Ok(()) };
        // A raw terminal serves both single keys and `readline`. Only the second echoes the text
        // and then waits for Enter.
        if self.seen.is_raw && !text.is_empty() {
            self.settle()?;
            if self.exit_status.is_some() || self.printed.recent().trim() != text.trim() {
                return Ok(());
            }
        }
        self.write(Key::Enter.text());
        Ok(())
    }

    fn write(&mut self, text: &str) {
        self.terminal.write(text);
        (self.seen.has_unread_key, self.seen.acted_at) = (true, self.seen.clock);
        self.last_activity = Activity::Unknown;
    }

    pub fn take_back_key(&mut self) {
        if self.terminal.has_unread_input() {
            self.terminal.discard_input();
            self.keys.pop();
        }
    }

    /// Returns the whole screen, and one with only what was printed since the last key.
    pub fn screens(&self) -> [Screen; 2] {
        self.window.as_ref().map(|window| [window.whole(), window.recent()]).unwrap_or_default()
    }
}

//! This is the event loop of the full-screen view. The keyboard, the signals and the writing of a
//! maze can block, so each has a thread that reports on one channel. The loop can therefore always
//! restore the terminal.

mod animation;
mod fault_tour;
mod frame;
mod game;
mod keys;
mod spans;
mod state;
mod status_lines;
mod terminal;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use itertools::Itertools;
use state::{Request, State};
use terminal::Terminal;

use super::Viewer;
use crate::io::signals::{self, Signal};
use crate::io::{Result, abandon_writing, print, print_to_stderr};
use crate::model::Shown;
use crate::render::Ink;

const FRAME_TIME: Duration = Duration::from_millis(30);
/// Quitting waits this long for a maze that is being written.
const QUIT_TIMEOUT: Duration = Duration::from_millis(400);
/// A held key repeats faster than large pictures are written. Further presses are dropped.
const MAX_PENDING_REGENERATIONS: usize = 4;

enum Message {
    Terminal(io::Result<Event>),
    Signal(Signal),
    Written(Box<Result<Shown>>),
}

struct EventLoop<'a> {
    viewer: &'a mut Viewer,
    state: State,
    sender: Sender<Message>,
    messages: Receiver<Message>,
    /// These keys wait until the maze is written.
    backlog: VecDeque<KeyEvent>,
    is_writing: bool,
    /// The warnings of the mazes that were made here are printed once the view has gone.
    warnings: Vec<String>,
}

pub fn run(viewer: &mut Viewer) -> Result<()> {
    let (sender, messages) = mpsc::channel();
    let [for_signals, for_keys] = [sender.clone(), sender.clone()];
    signals::listen(move |signal| _ = for_signals.send(Message::Signal(signal)));
    // At the end of its input, crossterm's reader spins instead of returning.
    signals::watch_for_hang_up();

    let mut terminal = Terminal::take()?;
    thread::spawn(move || while for_keys.send(Message::Terminal(event::read())).is_ok() {});
    let mut events = EventLoop {
        viewer,
        state: State::default(),
        sender,
        messages,
        backlog: VecDeque::new(),
        is_writing: false,
        warnings: Vec::new(),
    };
    let ending = events.run(&mut terminal);
    events.stop_writing();
    let restored = terminal.restore();
    events.warnings.iter().unique().for_each(print_to_stderr);
    let printed = print(&text_after_quitting(events.viewer));
    if let Ok(Some(signal)) = ending {
        signals::act_by_default(signal);
    }
    ending.and(restored).and(printed)
}

impl EventLoop<'_> {
    /// Returns the signal that ended the loop, if one did.
    fn run(&mut self, terminal: &mut Terminal) -> Result<Option<Signal>> {
        loop {
            terminal.draw(|frame| frame::draw(frame, self.viewer, &mut self.state))?;
            if !self.is_writing
                && let Some(key) = self.backlog.pop_front()
            {
                match self.state.press(key.code, self.viewer)? {
                    Some(Request::Quit) => return Ok(None),
                    Some(Request::Regenerate) => self.start_writing(),
                    None => {}
                }
                continue;
            }
            // Without an animation, the loop sleeps until a message arrives.
            let timeout = if self.state.is_animating() { FRAME_TIME } else { Duration::MAX };
            match self.messages.recv_timeout(timeout) {
                Ok(Message::Terminal(event)) => match event.map_err(terminal::failure)? {
                    Event::Key(key) if key.kind == KeyEventKind::Release => {}
                    Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => {
                        match key.code {
                            KeyCode::Char('c' | 'C') => return Ok(None),
                            KeyCode::Char('z' | 'Z') => signals::suspend_job(),
                            KeyCode::Char(_) => {}
                            _ => self.queue(key),
                        }
                    }
                    Event::Key(key) => self.queue(key),
                    _ => {}
                },
                Ok(Message::Signal(signal @ Signal::End(_))) => return Ok(Some(signal)),
                Ok(Message::Signal(Signal::Suspend)) => terminal.suspend()?,
                Ok(Message::Signal(Signal::Resume)) => terminal.take_again()?,
                Ok(Message::Signal(Signal::Resize)) => {}
                Ok(Message::Written(shown)) => {
                    self.is_writing = false;
                    self.show((*shown)?);
                }
                Err(_) => self.state.advance(self.viewer),
            }
        }
    }

    fn show(&mut self, shown: Shown) {
        self.warnings.extend_from_slice(&shown.warnings);
        self.viewer.shown = shown;
    }

    fn queue(&mut self, key: KeyEvent) {
        let regenerates = |key: &KeyEvent| key.code == KeyCode::Char('1');
        if !regenerates(&key)
            || self.backlog.iter().filter(|key| regenerates(key)).count()
                < MAX_PENDING_REGENERATIONS
        {
            self.backlog.push_back(key);
        }
    }

    fn start_writing(&mut self) {
        if let Some(job) = self.viewer.next_maze_job() {
            let sender = self.sender.clone();
            thread::spawn(move || sender.send(Message::Written(Box::new(job()))));
            self.is_writing = true;
        }
    }

    /// Leaves the viewer with the maze that is in the file.
    fn stop_writing(&mut self) {
        self.await_writing(QUIT_TIMEOUT);
        abandon_writing();
        // The writer may have renamed its files just before it was stopped.
        self.await_writing(FRAME_TIME);
    }

    fn await_writing(&mut self, timeout: Duration) {
        let deadline = Instant::now() + timeout;
        while self.is_writing
            && let Some(left) = deadline.checked_duration_since(Instant::now())
        {
            if let Ok(Message::Written(shown)) = self.messages.recv_timeout(left) {
                self.is_writing = false;
                if let Ok(shown) = *shown {
                    self.show(shown);
                }
            }
        }
    }
}

/// The summary stays on the terminal, and so does the last drawing if it fits.
fn text_after_quitting(viewer: &Viewer) -> String {
    let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
    // The summary and the shell's prompt take a row each.
    let room = viewer.room_for_maze(columns, rows.saturating_sub(2));
    let positions = Ink::style().size_of(&viewer.shown.solved.maze);
    let mode = frame::choose_mode(viewer, room, 1);
    let drawing = if mode.fits(positions, room) {
        viewer.palette.to_text(&viewer.scene(), mode)
    } else {
        String::new()
    };
    format!("{drawing}{}\n", viewer.shown.summary())
}

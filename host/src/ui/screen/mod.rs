//! The full-screen view: taking the terminal, the event loop, and giving the terminal back.

mod animation;
#[path = "status_lines.rs"]
mod footer;
mod frame;
mod state;

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyEventKind};
use embedded_graphics::prelude::Size;
use ratatui::DefaultTerminal;
use state::State;

use crate::failure::{Failure, Result, print};
use crate::palette::Ink;
use crate::session::Session;

const FRAME: Duration = Duration::from_millis(30);

enum Input {
    Terminal(io::Result<Event>),
    #[cfg_attr(not(unix), expect(dead_code))]
    Signal(i32),
}

pub fn run(session: &mut Session) -> Result<()> {
    let (sender, inputs) = mpsc::channel();
    forward_signals(sender.clone()).map_err(terminal_failure)?;
    let ending = ratatui::try_init().map_err(terminal_failure).and_then(|mut terminal| {
        // The first poll starts to watch for resizes, so it comes before the first frame.
        event::poll(Duration::ZERO).map_err(terminal_failure)?;
        thread::spawn(move || while sender.send(Input::Terminal(event::read())).is_ok() {});
        let ending = event_loop(&mut terminal, session, &inputs);
        _ = terminal.show_cursor();
        // On a terminal that has hung up, its `Drop` would panic while complaining.
        std::mem::forget(terminal);
        ending
    });
    let restored = ratatui::try_restore().map_err(terminal_failure);
    let printed = print(&farewell(session));

    #[cfg(unix)]
    if let Ok(Some(signal)) = ending {
        _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    ending.and(restored).and(printed)
}

/// Returns the signal that ended it, if one did.
fn event_loop(
    terminal: &mut DefaultTerminal,
    session: &mut Session,
    inputs: &Receiver<Input>,
) -> Result<Option<i32>> {
    let mut state = State::default();
    while !state.has_quit {
        terminal.draw(|frame| frame::draw(frame, session, &mut state)).map_err(terminal_failure)?;
        // Unless something moves, this sleeps until there is input.
        let input = if state.is_animating() {
            inputs.recv_timeout(FRAME)
        } else {
            inputs.recv().map_err(RecvTimeoutError::from)
        };
        match input {
            Ok(Input::Terminal(event)) => match event.map_err(terminal_failure)? {
                Event::Key(key) if key.kind != KeyEventKind::Release => {
                    state.press(key, session)?
                }
                _ => {}
            },
            Ok(Input::Signal(signal)) => return Ok(Some(signal)),
            Err(RecvTimeoutError::Timeout) => state.advance(session),
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(None)
}

/// A signal that would end the program goes through the event loop, to restore the terminal first.
#[cfg(unix)]
fn forward_signals(sender: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| sender.send(Input::Signal(signal)))
    });
    Ok(())
}

#[cfg(not(unix))]
fn forward_signals(_: Sender<Input>) -> io::Result<()> {
    Ok(())
}

/// What stays on the terminal: the last drawing if it fits, and the seed in any case.
fn farewell(session: &Session) -> String {
    let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
    // The summary and the shell's prompt take a row each.
    let room = Size::new(columns.into(), rows.saturating_sub(2).into());
    let positions = Ink::style().size_of(&session.solved.maze);
    let layout = frame::choose_layout(session.palette, positions, room, 1);
    let drawing = if layout.fits(positions, room) {
        session.palette.print(&session.scene(), layout)
    } else {
        String::new()
    };
    format!("{drawing}{}\n", session.summary())
}

fn terminal_failure(error: io::Error) -> Failure {
    Failure::Error(format!("the terminal failed: {error}"))
}

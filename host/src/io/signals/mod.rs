//! Signals arrive as plain values on a thread of their own. Outside Unix, this does nothing.

#[cfg(unix)]
mod disposition;

use std::sync::{Mutex, PoisonError};

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(unix), expect(dead_code))]
pub enum Signal {
    /// The signal of this number would end the program.
    End(i32),
    Suspend,
    Resume,
    Resize,
}

type Handler = Box<dyn FnMut(Signal) + Send>;

static HANDLER: Mutex<Option<Handler>> = Mutex::new(None);

/// From now on, the watched signals do nothing but call `handler`.
pub fn listen(handler: impl FnMut(Signal) + Send + 'static) {
    *HANDLER.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(handler));
}

#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::sync::PoisonError;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process;
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

    use super::{HANDLER, Signal, disposition};
    use crate::io::abandon_writing;

    /// Until there is a listener, each signal acts as usual, but leaves no temporary file. A
    /// signal that the parent set to be ignored, as `nohup` does, stays ignored.
    pub fn watch() -> io::Result<()> {
        let all = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH];
        let watched = all.into_iter().filter(|&number| !disposition::is_ignored(number));
        let mut signals = signal_hook::iterator::Signals::new(watched)?;
        thread::Builder::new().spawn(move || signals.forever().for_each(handle)).map(drop)
    }

    fn handle(number: i32) {
        let signal = match number {
            SIGTSTP => Signal::Suspend,
            SIGCONT => Signal::Resume,
            SIGWINCH => Signal::Resize,
            _ => Signal::End(number),
        };
        if let Some(handler) = &mut *HANDLER.lock().unwrap_or_else(PoisonError::into_inner) {
            return handler(signal);
        }
        if matches!(signal, Signal::End(_)) {
            abandon_writing();
        }
        act_by_default(signal);
    }

    /// Reports SIGHUP when stdout's terminal goes away. The system sends that signal only for the
    /// controlling terminal.
    pub fn watch_for_hang_up() {
        thread::spawn(|| {
            let stdout = io::stdout();
            let mut watched = [PollFd::new(&stdout, PollFlags::HUP)];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                handle(SIGHUP);
            }
        });
    }

    /// Does what the signal would have done by itself.
    pub fn act_by_default(signal: Signal) {
        match signal {
            Signal::End(number) => _ = signal_hook::low_level::emulate_default_handler(number),
            Signal::Suspend => disposition::raise_unhandled(SIGTSTP),
            Signal::Resume | Signal::Resize => {}
        }
    }

    /// Does what Ctrl-Z does on a terminal that is not raw.
    pub fn suspend_job() {
        _ = process::kill_current_process_group(process::Signal::TSTP);
    }
}

#[cfg(not(unix))]
pub use other::*;

#[cfg(not(unix))]
mod other {
    use super::Signal;

    pub fn watch() -> std::io::Result<()> {
        Ok(())
    }

    pub fn watch_for_hang_up() {}

    pub fn act_by_default(_: Signal) {}

    pub fn suspend_job() {}
}

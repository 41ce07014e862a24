//! Signals, as plain values on a thread of their own. Where there are none, nothing happens.

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(unix), expect(dead_code))]
pub enum Signal {
    /// One that would end the program.
    End(i32),
    Suspend,
    Resume,
    Resize,
}

#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process;
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

    use super::Signal;

    /// From now on, these signals do nothing but call `handle`.
    pub fn listen(mut handle: impl FnMut(Signal) + Send + 'static) -> io::Result<()> {
        let all = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH];
        let mut signals = signal_hook::iterator::Signals::new(all)?;
        thread::spawn(move || {
            for number in signals.forever() {
                handle(match number {
                    SIGTSTP => Signal::Suspend,
                    SIGCONT => Signal::Resume,
                    SIGWINCH => Signal::Resize,
                    _ => Signal::End(number),
                });
            }
        });
        Ok(())
    }

    /// Calls `clean_up` before SIGINT or SIGTERM ends the program. SIGHUP is left alone, for
    /// `nohup`.
    pub fn before_interruption(clean_up: fn()) -> io::Result<()> {
        let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
        thread::spawn(move || {
            if let Some(number) = signals.forever().next() {
                clean_up();
                act_by_default(Signal::End(number));
            }
        });
        Ok(())
    }

    /// Sends this process SIGHUP when stdout's terminal goes away. The system does that only if it
    /// is the controlling terminal.
    pub fn watch_for_hang_up() {
        thread::spawn(|| {
            let stdout = io::stdout();
            let mut watched = [PollFd::new(&stdout, PollFlags::HUP)];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                _ = signal_hook::low_level::raise(SIGHUP);
            }
        });
    }

    /// Does what the signal would have done by itself.
    pub fn act_by_default(signal: Signal) {
        match signal {
            Signal::End(number) => _ = signal_hook::low_level::emulate_default_handler(number),
            Signal::Suspend => _ = signal_hook::low_level::emulate_default_handler(SIGTSTP),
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

    pub fn listen(_: impl FnMut(Signal)) -> std::io::Result<()> {
        Ok(())
    }

    pub fn before_interruption(_: fn()) -> std::io::Result<()> {
        Ok(())
    }

    pub fn watch_for_hang_up() {}

    pub fn act_by_default(_: Signal) {}

    pub fn suspend_job() {}
}

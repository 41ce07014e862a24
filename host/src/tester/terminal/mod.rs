//! Starts a program on a pseudo-terminal of its own. Keys that are typed here reach only it.

#[cfg_attr(target_os = "linux", path = "processes_linux.rs")]
pub mod processes;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::time::Duration;

use pty_process::blocking::{Command, Pts, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::termios::{LocalModes, QueueSelector, tcflush, tcgetattr};

/// Some programs refuse to draw a maze that does not fit the window.
const ROWS: u16 = 250;
const COLUMNS: u16 = 500;

pub struct PseudoTerminal {
    pty: Pty,
    /// The program takes this side when it starts.
    pts: Option<Pts>,
    /// While this copy of it is open, reading does not fail when the program closes its own.
    program_side: OwnedFd,
}

impl PseudoTerminal {
    pub fn open() -> io::Result<Self> {
        let (pty, pts) = pty_process::blocking::open().map_err(io::Error::other)?;
        pty.resize(pty_process::Size::new(ROWS, COLUMNS)).map_err(io::Error::other)?;
        Ok(Self { pty, program_side: pts.as_fd().try_clone_to_owned()?, pts: Some(pts) })
    }

    /// The program leads a new session, and a new process group.
    pub fn start(&mut self, program: &OsString, arguments: &[OsString]) -> io::Result<Child> {
        let pts = self.pts.take().ok_or(io::ErrorKind::ResourceBusy)?;
        let command = processes::prepare(Command::new(program))
            .args(arguments)
            .env("TERM", "xterm-256color")
            .env_remove("COLUMNS")
            .env_remove("LINES")
            // Python would leave `__pycache__` folders behind.
            .env("PYTHONDONTWRITEBYTECODE", "1");
        command.spawn(pts).map_err(io::Error::other)
    }

    /// Returns nothing if nothing is printed within `wait`.
    pub fn read(&self, wait: Duration) -> Vec<u8> {
        let mut bytes = vec![0; 1 << 14];
        let length = if is_readable(&self.pty, wait) {
            (&self.pty).read(&mut bytes).unwrap_or(0)
        } else {
            0
        };
        bytes.truncate(length);
        bytes
    }

    /// A write fails only if the program has gone, which its exit status shows.
    pub fn write(&self, keys: &[u8]) {
        _ = (&self.pty).write_all(keys);
    }

    pub fn has_unread_input(&self) -> bool {
        is_readable(&self.program_side, Duration::ZERO)
    }

    pub fn discard_input(&self) {
        _ = tcflush(&self.program_side, QueueSelector::IFlush);
    }

    pub fn is_raw(&self) -> bool {
        tcgetattr(&self.program_side)
            .is_ok_and(|modes| !modes.local_modes.contains(LocalModes::ICANON))
    }
}

fn is_readable(side: &impl AsFd, wait: Duration) -> bool {
    let wait = Timespec::try_from(wait).unwrap_or_default();
    poll(&mut [PollFd::new(side, PollFlags::IN)], Some(&wait)) == Ok(1)
}

/// Returns the name of the signal that ended a program, if one did.
pub fn fatal_signal(status: ExitStatus) -> Option<String> {
    // A shell between us and the program passes on an abort or a bad address as 128 + the signal.
    let passed_on = status.code().map(|code| code - 128);
    let number = status
        .signal()
        .or(passed_on.filter(|signal| [libc::SIGABRT, libc::SIGSEGV].contains(signal)))?;
    Some(
        signal_hook::low_level::signal_name(number)
            .map_or(format!("signal {number}"), str::to_owned),
    )
}

//! A program on a pseudo-terminal of its own. It is never sent a key, nor the end of its input.

use std::ffi::OsString;
use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::time::Duration;

use pty_process::blocking::{Command, Pts, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process_group};

/// Some programs refuse to draw a maze that does not fit the window.
const ROWS: u16 = 250;
const COLUMNS: u16 = 500;

pub struct PseudoTerminal {
    pty: Pty,
    /// The program's side, until it is started.
    pts: Option<Pts>,
    /// While this copy of it is open, reading does not fail when the program closes its own.
    _kept_open: OwnedFd,
}

/// The leader of a process group.
pub struct Program(Child);

impl PseudoTerminal {
    pub fn open() -> io::Result<Self> {
        let (pty, pts) = pty_process::blocking::open().map_err(io::Error::other)?;
        pty.resize(pty_process::Size::new(ROWS, COLUMNS)).map_err(io::Error::other)?;
        Ok(Self { pty, _kept_open: pts.as_fd().try_clone_to_owned()?, pts: Some(pts) })
    }

    pub fn start(&mut self, program: &OsString, arguments: &[OsString]) -> io::Result<Program> {
        let pts = self.pts.take().ok_or(io::ErrorKind::ResourceBusy)?;
        let command = Command::new(program)
            .args(arguments)
            .env("TERM", "xterm-256color")
            .env_remove("COLUMNS")
            .env_remove("LINES")
            // Python would leave `__pycache__` folders behind.
            .env("PYTHONDONTWRITEBYTECODE", "1");
        command.spawn(pts).map(Program).map_err(io::Error::other)
    }

    /// Returns nothing if nothing is printed within `wait`.
    pub fn read(&self, wait: Duration) -> Vec<u8> {
        let mut bytes = vec![0; 1 << 14];
        let wait = Timespec::try_from(wait).unwrap_or_default();
        let is_ready = poll(&mut [PollFd::new(&self.pty, PollFlags::IN)], Some(&wait)) == Ok(1);
        let length = if is_ready { (&self.pty).read(&mut bytes).unwrap_or(0) } else { 0 };
        bytes.truncate(length);
        bytes
    }
}

impl Program {
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok().flatten()
    }

    /// Ends the program and the rest of its process group.
    pub fn end(mut self) {
        _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        _ = self.0.wait();
    }
}

/// The name of the signal that ended a program, if one did.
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

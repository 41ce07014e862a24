//! Starts a program on a pseudo-terminal of its own. Keys that are typed here reach only it.

#[cfg_attr(target_os = "linux", path = "processes_linux.rs")]
mod processes;
mod window;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::time::Duration;

use processes::Processes;
use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use rustix::termios::{LocalModes, QueueSelector, tcflush, tcgetattr};
pub use window::Window;

use super::wait::Sample;

/// Dropping it ends the program, and every process that the program started.
pub struct Terminal {
    /// This is `None` only during the drop.
    pty: Option<Pty>,
    /// While this side is open here too, reading does not fail when the program closes it.
    program_side: OwnedFd,
    program: Child,
    processes: Processes,
    /// Only the program's processes have this value of `A_MAZE_ING_COPY`.
    mark: OsString,
}

impl Terminal {
    /// The program leads a new session, and a new process group.
    pub fn start(
        folder: &Path,
        variables: Vec<(&str, OsString)>,
        words: &[OsString],
        (rows, columns): (u16, u16),
    ) -> io::Result<Self> {
        let (pty, pts) = pty_process::blocking::open().map_err(io::Error::other)?;
        let program_side = pts.as_fd().try_clone_to_owned()?;
        pty.resize(pty_process::Size::new(rows, columns)).map_err(io::Error::other)?;
        let processes = Processes::before_start();
        let program = Command::new(&words[0])
            .args(&words[1..])
            .current_dir(folder)
            .envs(variables)
            .env("TERM", "xterm-256color")
            .env_remove("COLUMNS")
            .env_remove("LINES")
            .env_remove("NO_COLOR")
            .spawn(pts)
            .map_err(io::Error::other)?;
        Ok(Self { pty: Some(pty), program_side, program, processes, mark: folder.into() })
    }

    /// Returns nothing if nothing is printed within `wait`.
    pub fn read(&self, wait: Duration) -> Vec<u8> {
        let Some(mut pty) = self.pty.as_ref().filter(|pty| is_readable(pty, wait)) else {
            return Vec::new();
        };
        let mut bytes = vec![0; 1 << 14];
        let length = pty.read(&mut bytes).unwrap_or(0);
        bytes.truncate(length);
        bytes
    }

    /// A write fails only if the program has gone, which its exit status shows.
    pub fn write(&self, keys: &str) {
        _ = self.pty.as_ref().map(|mut pty| pty.write_all(keys.as_bytes()));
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

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.program.try_wait().ok().flatten()
    }

    pub fn sample(&mut self) -> Sample {
        self.processes.sample(self.program.id() as i32)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.processes.end(self.program.id() as i32, &self.mark);
        // This also ends the program where `/proc` is missing.
        _ = self.program.kill();
        // On macOS, a process cannot end while its open terminal holds unread output.
        self.pty = None;
        _ = self.program.wait();
    }
}

fn is_readable(side: &impl AsFd, wait: Duration) -> bool {
    let wait = Timespec::try_from(wait).unwrap_or_default();
    poll(&mut [PollFd::new(side, PollFlags::IN)], Some(&wait)) == Ok(1)
}

/// Returns the name of the signal that ended a program, if one did.
pub fn fatal_signal(status: ExitStatus) -> Option<&'static str> {
    // A shell between us and the program passes on an abort or a bad address as 128 + the signal.
    let passed_on = status.code().map(|code| code - 128);
    let passed_on = passed_on.filter(|signal| [libc::SIGABRT, libc::SIGSEGV].contains(signal));
    let number = status.signal().or(passed_on)?;
    Some(signal_hook::low_level::signal_name(number).unwrap_or("a signal"))
}

/// Returns whether the program was ended from outside, as it is when memory runs out.
pub fn was_killed(status: ExitStatus) -> bool {
    status.signal() == Some(libc::SIGKILL)
}

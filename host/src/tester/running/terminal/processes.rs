//! Finds a program's processes by their session, on a system without Linux's `/proc`.

use std::ffi::OsStr;
use std::process::Command;

use rustix::process::{Pid, Signal, getsid, kill_process, kill_process_group};

use crate::tester::running::wait::Sample;

pub struct Processes;

impl Processes {
    pub fn before_start() -> Self {
        Self
    }

    pub fn sample(&mut self, _: i32) -> Sample {
        Sample::default()
    }

    /// Ends the program, and every process in its session.
    pub fn end(&self, program: i32, _: &OsStr) {
        let Some(leader) = Pid::from_raw(program) else { return };
        _ = kill_process_group(leader, Signal::KILL);
        let listing = Command::new("ps").args(["-A", "-o", "pid="]).output();
        let listing = listing.map(|output| output.stdout).unwrap_or_default();
        for word in String::from_utf8_lossy(&listing).split_whitespace() {
            let id = word.parse().ok().and_then(Pid::from_raw);
            if let Some(id) = id.filter(|&id| getsid(Some(id)) == Ok(leader)) {
                _ = kill_process(id, Signal::KILL);
            }
        }
    }
}

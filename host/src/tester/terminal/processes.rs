//! Finds a program's processes by their session, on a system without Linux's `/proc`.

use pty_process::blocking::Command;
use rustix::process::{
    Pid, Signal, WaitOptions, getsid, kill_process, kill_process_group, waitpid,
};

use super::PseudoTerminal;
use crate::tester::wait::Activity;

pub const PRESUMED_ACTIVITY: Activity = Activity::Unknown;

pub fn prepare(command: Command) -> Command {
    command
}

pub fn activity(_: u32, _: &PseudoTerminal) -> Activity {
    Activity::Unknown
}

/// Ends the program, and every process in its session.
pub fn end(program: u32) {
    let Some(leader) = Pid::from_raw(program as i32) else { return };
    _ = kill_process_group(leader, Signal::KILL);
    let listing = std::process::Command::new("ps").args(["-A", "-o", "pid="]).output();
    let listing = listing.map(|output| output.stdout).unwrap_or_default();
    for word in String::from_utf8_lossy(&listing).split_whitespace() {
        let id = word.parse().ok().and_then(Pid::from_raw);
        if let Some(id) = id.filter(|&id| getsid(Some(id)) == Ok(leader)) {
            _ = kill_process(id, Signal::KILL);
        }
    }
    _ = waitpid(Some(leader), WaitOptions::empty());
}

//! Finds a program's processes, and what they wait for, in the files of proc(5).

use std::fs;
use std::os::fd::AsRawFd;
use std::path::Path;

use rustix::process::{
    Pid, Signal, WaitOptions, getpid, getsid, kill_process, kill_process_group,
    set_child_subreaper, waitpid,
};

use super::PseudoTerminal;
use crate::test::wait::Activity;

/// A process can start another one between a listing and its own end, so both are repeated.
const MOST_ROUNDS: usize = 100;

#[derive(Clone)]
pub struct Processes {
    /// A shell left these children to this command, as it does in `> >(tee log)`.
    earlier_children: Vec<Pid>,
}

#[derive(Clone, Copy)]
struct Process {
    id: Pid,
    parent: Option<Pid>,
    session: Option<Pid>,
    is_waiting_for_disk: bool,
}

impl Processes {
    /// A program that has just printed or read is at work, until it is seen to wait.
    pub const PRESUMED: Activity = Activity::Working;

    pub fn new() -> Self {
        // An orphan now becomes our child, so that it can be found even after `setsid`.
        _ = set_child_subreaper(Some(getpid()));
        let children = list().into_iter().filter(|process| process.parent == Some(getpid()));
        Self { earlier_children: children.map(|process| process.id).collect() }
    }

    pub fn activity(&self, terminal: &PseudoTerminal) -> Activity {
        let device = fs::read_link(format!("/proc/self/fd/{}", terminal.program_side.as_raw_fd()));
        let device = device.unwrap_or_default();
        let mut activities = Vec::new();
        for process in self.descendants() {
            activities.extend(process.is_waiting_for_disk.then_some(Activity::Working));
            let threads = fs::read_dir(format!("/proc/{}/task", process.id)).into_iter().flatten();
            activities.extend(threads.flatten().map(|it| activity_of(&it.path(), &device)));
        }
        let known = [Activity::Working, Activity::Reading];
        known.into_iter().find(|activity| activities.contains(activity)).unwrap_or_default()
    }

    /// Ends the program, and every process that it started.
    pub fn end(&self, program: u32) {
        if let Some(leader) = Pid::from_raw(program as i32) {
            _ = kill_process_group(leader, Signal::KILL);
        }
        for _ in 0..MOST_ROUNDS {
            let mut processes = self.descendants();
            processes.retain(|process| kill_process(process.id, Signal::KILL).is_ok());
            if processes.is_empty() {
                break;
            }
            // Parents come first, so each process is our child by its turn.
            for process in processes {
                _ = waitpid(Some(process.id), WaitOptions::empty());
            }
        }
    }

    /// Lists the program and its descendants, each after its parent.
    fn descendants(&self) -> Vec<Process> {
        let (all, our_id, our_session) = (list(), getpid(), getsid(None).ok());
        // The program has a session of its own, and its descendants can never join ours.
        let is_root = |process: &&Process| {
            let is_ours =
                process.session != our_session && !self.earlier_children.contains(&process.id);
            process.parent == Some(our_id) && is_ours
        };
        let mut found: Vec<_> = all.iter().filter(is_root).copied().collect();
        let mut next = 0;
        while let Some(&Process { id, .. }) = found.get(next) {
            found.extend(all.iter().filter(|process| process.parent == Some(id)));
            next += 1;
        }
        found
    }
}

fn list() -> Vec<Process> {
    let pid = |text: &str| Pid::from_raw(text.parse().ok().filter(|&id| id > 0)?);
    let read = |entry: fs::DirEntry| {
        let id = pid(entry.file_name().to_str()?)?;
        let status = fs::read(entry.path().join("stat")).ok()?;
        // The command's name comes first, in brackets, and may hold any byte.
        let fields = str::from_utf8(status.rsplit(|&byte| byte == b')').next()?).ok()?;
        let [state, parent, _, session, ..] = Vec::from_iter(fields.split_whitespace())[..] else {
            return None;
        };
        Some(Process {
            id,
            parent: pid(parent),
            session: pid(session),
            is_waiting_for_disk: state == "D",
        })
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read).collect()
}

/// A thread's `syscall` file has the number of the call that it is blocked in, and its arguments.
fn activity_of(thread: &Path, terminal: &Path) -> Activity {
    let call = fs::read_to_string(thread.join("syscall")).unwrap_or_default();
    let words: Vec<_> = call.split_whitespace().collect();
    let argument =
        |index: usize| u64::from_str_radix(words.get(index)?.strip_prefix("0x")?, 16).ok();
    let reads_terminal = || {
        let file =
            argument(1).and_then(|file| fs::read_link(thread.join(format!("fd/{file}"))).ok());
        file.is_some_and(|file| file == terminal || file == Path::new("/dev/tty"))
    };
    match words.first().and_then(|number| number.parse().ok()) {
        None if words == ["running"] => Activity::Working,
        Some(libc::SYS_nanosleep | libc::SYS_clock_nanosleep) => Activity::Working,
        // Python 3.10 sleeps by selecting no files, and a lock with a time limit is a sleep too.
        Some(libc::SYS_pselect6) if argument(1) == Some(0) => Activity::Working,
        Some(libc::SYS_futex) if argument(4) != Some(0) => Activity::Working,
        Some(libc::SYS_read) if reads_terminal() => Activity::Reading,
        _ => Activity::Unknown,
    }
}

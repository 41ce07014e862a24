//! Finds a program's processes, and what they wait for, in the files of proc(5).

use std::fs;
use std::os::fd::AsRawFd;
use std::path::Path;
use std::sync::LazyLock;

use pty_process::blocking::Command;
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, kill_process_group, set_child_subreaper,
    waitpid,
};

use super::PseudoTerminal;
use crate::tester::wait::Activity;

/// A program that has just printed or read is at work, until it is seen to wait.
pub const PRESUMED_ACTIVITY: Activity = Activity::Working;
/// A process can start another one between a listing and its own end, so both are repeated.
const MOST_ROUNDS: usize = 100;
/// The program's descendants inherit this variable, which holds the id of this command.
const MARK: &str = "A_MAZE_ING_TEST";

/// Orphans that the program did not start can become our children in two ways: a shell left us a
/// child, as it does in `> >(tee log)`, or this command is the first process of a container.
static MAY_ADOPT_OTHERS: LazyLock<bool> = LazyLock::new(|| {
    getpid().is_init() || list().iter().any(|process| process.parent == Some(getpid()))
});

#[derive(Clone, Copy)]
struct Process {
    id: Pid,
    parent: Option<Pid>,
    session: Option<Pid>,
    is_waiting_for_disk: bool,
}

/// Makes sure that the processes of this command line can be found, even after `setsid`.
pub fn prepare(command: Command) -> Command {
    // An orphan now becomes our child.
    _ = set_child_subreaper(Some(getpid()));
    LazyLock::force(&MAY_ADOPT_OTHERS);
    command.env(MARK, getpid().to_string())
}

pub fn activity(program: u32, terminal: &PseudoTerminal) -> Activity {
    let device = fs::read_link(format!("/proc/self/fd/{}", terminal.program_side.as_raw_fd()));
    let device = device.unwrap_or_default();
    let mut activities = Vec::new();
    for process in with_descendants(program) {
        activities.extend(process.is_waiting_for_disk.then_some(Activity::Working));
        let threads = fs::read_dir(format!("/proc/{}/task", process.id)).into_iter().flatten();
        activities.extend(threads.flatten().map(|it| activity_of(&it.path(), &device)));
    }
    let known = [Activity::Working, Activity::Reading];
    known.into_iter().find(|activity| activities.contains(activity)).unwrap_or_default()
}

/// Ends the program, and every process that it started.
pub fn end(program: u32) {
    if let Some(leader) = Pid::from_raw(program as i32) {
        _ = kill_process_group(leader, Signal::KILL);
    }
    for _ in 0..MOST_ROUNDS {
        let mut processes = with_descendants(program);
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
fn with_descendants(program: u32) -> Vec<Process> {
    let (all, our_id, its_session) = (list(), getpid(), Pid::from_raw(program as i32));
    let is_root = |process: &&Process| {
        process.parent == Some(our_id)
            && (process.session == its_session || !*MAY_ADOPT_OTHERS || has_mark(process.id))
    };
    let mut found: Vec<_> = all.iter().filter(is_root).copied().collect();
    let mut next = 0;
    while let Some(&Process { id, .. }) = found.get(next) {
        found.extend(all.iter().filter(|process| process.parent == Some(id)));
        next += 1;
    }
    found
}

fn has_mark(id: Pid) -> bool {
    let mark = format!("{MARK}={}", getpid());
    let variables = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
    variables.split(|&byte| byte == 0).any(|variable| variable == mark.as_bytes())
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

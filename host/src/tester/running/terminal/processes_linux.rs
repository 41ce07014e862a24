//! Finds a program's processes, and what they wait for, in `/proc`.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::time::Duration;

use procfs::process::{FDTarget, Process, Syscall, Task};
use rustix::process::{Pid, Signal, kill_process};

use crate::tester::running::wait::{Activity, Sample};

/// A process can start another one just before it is ended, so the listing is repeated.
const MOST_ROUNDS: usize = 100;

/// To read about every process is costly, so each is read only when it first appears.
pub struct Processes {
    listed: HashSet<i32>,
    /// These are in the program's session.
    members: Vec<i32>,
    /// These ran before the program did, so they are not its own.
    earlier: HashSet<i32>,
}

impl Processes {
    pub fn before_start() -> Self {
        let earlier = ids();
        Self { listed: earlier.clone(), members: Vec::new(), earlier }
    }

    pub fn sample(&mut self, program: i32) -> Sample {
        let sample = sample_of(&self.members);
        if matches!(sample.activity, Activity::Working | Activity::Sleeping) {
            return sample;
        }
        // A new child may be at work.
        let listed = ids();
        self.members.retain(|id| listed.contains(id));
        let new = listed.difference(&self.listed).flat_map(|&id| Process::new(id)?.stat());
        self.members.extend(new.filter(|stat| stat.session == program).map(|stat| stat.pid));
        self.listed = listed;
        sample_of(&self.members)
    }

    /// Ends the program's session. A process that has left it is known by its inherited `mark`.
    pub fn end(&self, program: i32, mark: &OsStr) {
        let is_left = |process: &Process| {
            let has_mark = || {
                let variables = process.environ().unwrap_or_default();
                variables.get(OsStr::new("A_MAZE_ING_COPY")).is_some_and(|value| value == mark)
            };
            process.stat().is_ok_and(|it| it.state != 'Z' && (it.session == program || has_mark()))
        };
        for _ in 0..MOST_ROUNDS {
            let left = (&ids() - &self.earlier).into_iter().flat_map(Process::new).filter(is_left);
            let left = left.filter_map(|process| Pid::from_raw(process.pid));
            if left.filter(|&id| kill_process(id, Signal::KILL).is_ok()).count() == 0 {
                break;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}

fn ids() -> HashSet<i32> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

/// What one thread does.
#[derive(PartialEq)]
enum Thread {
    Working,
    Reading,
    Sleeping,
    /// It waits for another thread or process, with no time limit.
    Joining,
    Unknown,
}

fn sample_of(members: &[i32]) -> Sample {
    let (mut ticks, mut processes) = (0, Vec::new());
    for process in members.iter().copied().flat_map(Process::new) {
        let Ok(stat) = process.stat() else { continue };
        ticks += stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
        let tasks = process.tasks().into_iter().flatten().flatten();
        processes.push(Vec::from_iter(tasks.map(|task| state_of(&task, &process))));
    }
    let any = |state| processes.iter().flatten().any(|thread| *thread == state);
    // A launcher such as `uv run` waits in ways of its own, so only the reader's threads count.
    let only_reads = |threads: &Vec<Thread>| {
        threads.contains(&Thread::Reading) && !threads.contains(&Thread::Unknown)
    };
    let activity = match (any(Thread::Working), any(Thread::Sleeping)) {
        (true, _) => Activity::Working,
        (_, false) if processes.iter().any(only_reads) => Activity::Reading,
        (_, true) if !any(Thread::Reading) && !any(Thread::Unknown) => Activity::Sleeping,
        _ => Activity::Unknown,
    };
    Sample { activity, cpu: Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()) }
}

fn state_of(task: &Task, process: &Process) -> Thread {
    // A thread in the state R runs or waits for a CPU, and one in D waits for a disk.
    if task.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D')) {
        return Thread::Working;
    }
    let (call, [first, _, _, fourth, fifth, _]) = match task.syscall() {
        Ok(Syscall::Blocked { syscall_number, argument_registers, .. }) => {
            (syscall_number as libc::c_long, argument_registers)
        }
        Ok(_) => return Thread::Working,
        Err(_) => return Thread::Unknown,
    };
    let is_terminal = |file: u64| {
        matches!(
            process.fd_from_fd(file as i32).map(|file| file.target),
            Ok(FDTarget::Path(path)) if path.starts_with("/dev/pts") || path.ends_with("tty")
        )
    };
    match call {
        libc::SYS_read if is_terminal(first) => Thread::Reading,
        // After `import readline`, Python selects only its input, with no time limit.
        libc::SYS_pselect6 if (first, fifth) == (1, 0) && is_terminal(0) => Thread::Reading,
        // Python 3.10 sleeps by selecting no file.
        libc::SYS_pselect6 if first == 0 => Thread::Sleeping,
        libc::SYS_nanosleep | libc::SYS_clock_nanosleep => Thread::Sleeping,
        libc::SYS_futex if fourth != 0 => Thread::Sleeping,
        libc::SYS_futex | libc::SYS_wait4 => Thread::Joining,
        // It waits for the test to read what it has printed.
        libc::SYS_write if is_terminal(first) => Thread::Working,
        _ => Thread::Unknown,
    }
}

//! Waiting for, and signalling, a program that runs beside the test.

use std::fmt::Display;
use std::process::Command;
use std::time::{Duration, Instant};

/// Only a test that fails waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
pub fn wait_until(mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !is_so() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Runs something that blocks, and fails if it does not end.
#[track_caller]
pub fn in_time<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let thread = std::thread::spawn(work);
    wait_until(|| thread.is_finished());
    thread.join().unwrap()
}

pub fn send_signal(name: &str, process: impl Display) {
    let script = format!("kill -s {name} {process}");
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

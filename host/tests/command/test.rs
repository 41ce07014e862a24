//! `--test`, on small Python programs that each have one bug or one habit.
//!
//! Each is `student.py`, with some of its functions defined anew.

mod cases;
mod isolation;
// Only Linux proves that a program has done all that follows from a key.
#[cfg(target_os = "linux")]
mod menus;
mod project;
mod report;
mod waits;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

pub use project::sound_project;
use serde_json::Value;

use crate::support::{BINARY, BOARD, CONFIG, Folder, Run, assert_mentions};

const USUAL: &str = "--only 'usual size (20x15, perfect)'";

fn source(changes: &str) -> String {
    format!("{}\n{changes}\nmain()\n", include_str!("test/student.py"))
}

fn student(changes: &str) -> Folder {
    Folder::configured("").with("maze.txt", BOARD).with("program.py", source(changes))
}

/// Puts Python's own folder first, because a launcher such as pyenv's would slow every run.
pub fn search_path() -> &'static str {
    static PATH: LazyLock<String> = LazyLock::new(|| {
        let script = "import os, sys; print(os.path.dirname(sys.executable), os.environ['PATH'], sep=':', end='')";
        let python = Command::new("python3").args(["-c", script]).output();
        // The tests that are not ignored run without Python.
        python.map_or_else(|_| std::env::var("PATH").unwrap(), |output| Run::from(output).quiet())
    });
    &PATH
}

/// The words of `program` follow `--`.
fn command(folder: &Folder, options: &str, program: &str) -> Command {
    let mut command = folder.command(BINARY);
    command.env("OURS", BINARY).env("PATH", search_path()).env_remove("DISPLAY");
    command.args(["--test", "config.txt", "--seed", "1"]);
    command.args(shlex::split(&format!("{options} -- {program}")).unwrap());
    command
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let mut all = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().flatten() {
        let (path, kind) = (entry.path(), entry.file_type().unwrap());
        all.extend(if kind.is_dir() { contents(&path) } else { BTreeMap::new() });
        all.insert(path.clone(), kind.is_file().then(|| fs::read(path).unwrap()));
    }
    all
}

/// Demands that the folder be left as it was.
#[track_caller]
fn harmless(folder: &Folder, command: &mut Command) -> Run {
    let before = contents(&folder.path(""));
    let run = command.output().unwrap().into();
    assert!(contents(&folder.path("")) == before, "the folder has changed: {run:?}");
    run
}

#[track_caller]
fn test(folder: &Folder, options: &str) -> Run {
    harmless(folder, &mut command(folder, options, "python3 program.py"))
}

/// Demands this exit code, and a report with these parts.
#[track_caller]
fn assert_report(run: Run, code: i32, parts: &[&str]) -> String {
    assert_eq!(run.code, Some(code), "{}{}", run.stdout, run.stderr);
    assert_mentions(&run.stdout, parts);
    run.stdout
}

#[track_caller]
fn passes(changes: &str, options: &str) -> String {
    assert_report(test(&student(changes), options), 0, &[])
}

#[track_caller]
fn fails(changes: &str, options: &str, parts: &[&str]) -> String {
    assert_report(test(&student(changes), options), 1, parts)
}

#[track_caller]
fn is_not_judged(changes: &str, options: &str, parts: &[&str]) -> String {
    assert_report(test(&student(changes), options), 2, parts)
}

/// Returns the lines of the cases that did not pass.
fn not_passed(report: &str) -> Vec<&str> {
    report.lines().filter(|line| line.starts_with("FAIL ") || line.starts_with("skip ")).collect()
}

#[track_caller]
fn json(folder: &Folder, options: &str) -> Vec<Value> {
    let run = test(folder, &format!("--json {options}"));
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

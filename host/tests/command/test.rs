//! `--test`, on small programs that each have one bug or one habit.
//!
//! Each is a shell script around our own command, in which `make` writes the right maze, `$1` is
//! the configuration and `$out` the maze file. `draft` writes the maze under another name, and
//! `edit` then moves it into place, so that the test never sees a file that is about to change.

mod cases;
mod causes;
mod cleanup;
mod keys;
mod report;

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::support::{BINARY, BOARD, Folder, Run};

const PRELUDE: &str = r#"
config=$1
out=$(sed -n -e 's/^OUTPUT_FILE=//p' -e 's/^output_file=//p' "$1" 2>/dev/null)
has() { grep -qx "$1" "$config" 2>/dev/null; }
make() { "$OURS" --batch "$config" "$@" 2>&1; }
draft() { make --output draft "$@"; }
edit() { sed "$1" draft >edited; rm draft; mv edited "$out" || rm edited; }
crash() {
    printf 'Traceback (most recent call last):\n  File "a.py", line 1\n    main()\n'
    echo "${1:-KeyError}: 1"; exit 1
}
"#;

fn student(script: &str) -> Folder {
    Folder::configured("").with("maze.txt", BOARD).with("program", format!("{PRELUDE}{script}"))
}

/// The long timeout also makes the other waits long, so that a busy machine changes no result.
fn command(folder: &Folder, options: &str) -> Command {
    let mut command = folder.command(BINARY);
    command.env("OURS", BINARY).args(["--test", "config.txt", "--seed", "1", "--timeout", "600"]);
    command.args(shlex::split(options).unwrap()).args(["--", "sh", "program"]);
    command
}

/// Demands that the folder be left as it was.
#[track_caller]
fn test(folder: &Folder, options: &str) -> Run {
    let contents = || ["config.txt", "maze.txt"].map(|name| fs::read(folder.path(name)).ok());
    let before = (folder.names(), contents());
    let run = command(folder, options).output().unwrap().into();
    assert_eq!((folder.names(), contents()), before);
    run
}

#[track_caller]
fn cases(folder: &Folder, options: &str) -> Vec<Value> {
    let run = test(folder, &format!("--json {options}"));
    let cases: Vec<Value> =
        run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let has_failed = cases.iter().any(|case| case["passed"] == false);
    assert!(!cases.is_empty() && run.code == Some(has_failed.into()), "{run:?}");
    cases
}

/// Returns each failed case as `name: rules`.
#[track_caller]
fn failures(folder: &Folder, options: &str) -> Vec<String> {
    let failed = cases(folder, options).into_iter().filter(|case| case["passed"] == false);
    failed.map(|case| format!("{}: {}", case["case"], case["rules"]).replace('"', "")).collect()
}

/// Returns the sets of rules that failed cases break.
#[track_caller]
fn rules(script: &str, options: &str) -> Vec<String> {
    let failures = failures(&student(script), options);
    let rules = failures.iter().map(|line| line.rsplit_once(": ").unwrap().1.to_owned());
    rules.collect::<BTreeSet<_>>().into_iter().collect()
}

/// Demands that every case pass, and that none be skipped. Returns all their notes.
#[track_caller]
fn passes(folder: &Folder, options: &str) -> String {
    let cases = cases(folder, options);
    assert!(cases.iter().all(|it| it["passed"] == true && it["skipped"] == false), "{cases:#?}");
    let notes = cases.iter().flat_map(|case| case["notes"].as_array().unwrap());
    notes.map(|note| format!("{}\n", note.as_str().unwrap())).collect()
}

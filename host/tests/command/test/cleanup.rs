//! The test leaves no file and no process behind, and touches nothing else.

use std::process::Stdio;

use super::*;
use crate::support::assert_mentions;
use crate::waiting::{in_time, send_signal};

/// The pipe opens when a child of the program starts, and ends when that child does.
fn with_pipe(script: &str) -> Folder {
    let folder = student(script);
    assert!(folder.command("mkfifo").arg("pipe").status().unwrap().success());
    folder
}

#[test]
fn a_signal_leaves_no_file_and_no_process() {
    for signal in ["INT", "TERM"] {
        let folder = with_pipe("echo 9 >$out; sleep 1000 >pipe & yes");
        let mut test = command(&folder, "").stdout(Stdio::null()).spawn().unwrap();
        let (path, test_id) = (folder.path("pipe"), test.id());
        in_time(move || {
            let pipe = fs::File::open(path).unwrap();
            send_signal(signal, test_id);
            std::io::read_to_string(pipe).unwrap()
        });
        assert_eq!(test.wait().unwrap().code(), None);
        assert_eq!(folder.names(), ["config.txt", "maze.txt", "pipe", "program"]);
    }
}

/// A stand-in program runs this test again as its child, which then leaves its group or session.
#[test]
fn a_child_in_another_group_or_session_is_ended() {
    if let Ok(way) = std::env::var("LEAVE") {
        let left = if way == "session" {
            rustix::process::setsid().map(drop)
        } else {
            rustix::process::setpgid(None, None)
        };
        left.unwrap();
        let _pipe = fs::File::create("pipe").unwrap();
        fs::write("testmaze1.ready", "").unwrap();
        return std::thread::sleep(std::time::Duration::from_secs(120));
    }
    let ways = if cfg!(target_os = "linux") { &["group", "session"][..] } else { &["group"] };
    for way in ways {
        let folder = with_pipe(&format!(
            "(trap '' HUP; LEAVE={way} \"$TESTS\" a_child_in_another_group >/dev/null &)
             until [ -e testmaze1.ready ]; do sleep 0.01; done; make"
        ));
        let mut command = command(&folder, "--only your");
        command.env("TESTS", std::env::current_exe().unwrap()).stdout(Stdio::null());
        let (mut test, path) = (command.spawn().unwrap(), folder.path("pipe"));
        in_time(move || fs::read(path).unwrap());
        assert!(test.wait().unwrap().success());
    }
}

#[test]
fn a_child_that_the_command_inherited_is_left_alone() {
    let folder = with_pipe("make");
    let script = r#"(read line <pipe; echo "$line") &
        exec "$OURS" --test config.txt --timeout 600 --only your -- sh program >/dev/null"#;
    let mut shell = folder.command("sh");
    let mut test =
        shell.env("OURS", BINARY).args(["-c", script]).stdout(Stdio::piped()).spawn().unwrap();
    assert!(test.wait().unwrap().success());
    let path = folder.path("pipe");
    in_time(move || fs::write(path, "alive\n").unwrap());
    assert_eq!(std::io::read_to_string(test.stdout.unwrap()).unwrap(), "alive\n");
}

/// The inherited child leaves an orphan in a session of its own, and so does the program.
#[cfg(target_os = "linux")]
#[test]
fn an_adopted_orphan_is_ended_only_if_the_program_started_it() {
    let folder = with_pipe(
        "(setsid sh -c 'exec >held; : >own; sleep 1000' &); : >started
         until [ -e adopted -a -e own ]; do sleep 0.01; done; make",
    );
    assert!(folder.command("mkfifo").arg("held").status().unwrap().success());
    let script = r#"(until [ -e started ]; do sleep 0.01; done
         (setsid sh -c ': >left; read line <pipe; echo "$line"' &)
         until [ -e left ]; do sleep 0.01; done; : >adopted) &
        exec "$OURS" --test config.txt --timeout 600 --only your -- sh program >/dev/null"#;
    let mut shell = folder.command("sh");
    let mut test =
        shell.env("OURS", BINARY).args(["-c", script]).stdout(Stdio::piped()).spawn().unwrap();
    let [held, pipe] = ["held", "pipe"].map(|name| folder.path(name));
    in_time(move || fs::read(held).unwrap());
    assert!(test.wait().unwrap().success());
    in_time(move || fs::write(pipe, "alive\n").unwrap());
    assert_eq!(std::io::read_to_string(test.stdout.unwrap()).unwrap(), "alive\n");
}

#[test]
fn only_new_files_with_our_names_are_removed_and_others_are_named() {
    let script = "make; name=${out%.txt}; mkdir -p output; echo more >>notes; rm old
        touch ${name}_solved.png solved_$out output/$out ${name}0.log la$out output/log; cp $out testmaze7.txt; rm maze.txt";
    let folder = student(script).with("notes", "").with("old", "");
    fs::create_dir(folder.path("saved")).unwrap();
    let folder = folder.with("saved/testmaze1_solved.png", "theirs");
    let report = Run::from(command(&folder, "--only your").output().unwrap()).quiet();
    assert_mentions(
        &report,
        &["deleted files: latestmaze2.txt, notes, old, output, output/log, testmaze20.log.\n"],
    );
    let names = ["config.txt", "maze.txt", "notes", "output", "program", "saved", "testmaze20.log"];
    // This file belongs to another test in the same folder.
    fs::remove_file(folder.path("testmaze7.txt")).unwrap();
    fs::remove_file(folder.path("latestmaze2.txt")).unwrap();
    assert_eq!(folder.names(), names);
    assert_eq!(fs::read_dir(folder.path("output")).unwrap().count(), 1);
    let contents = ["notes", "maze.txt", "saved/testmaze1_solved.png"].map(|it| folder.read(it));
    assert_eq!(contents, ["more\n", BOARD, "theirs"]);
}

#[test]
fn a_file_is_named_even_if_the_case_that_made_it_is_not_shown() {
    let folder = student("[ -e log ] || : >log; make");
    let report = Run::from(command(&folder, "--only 'WIDTH is 0'").output().unwrap()).quiet();
    assert_mentions(&report, &["deleted files: log.\n"]);
}

#[test]
fn a_maze_is_not_restored_through_a_link_that_the_program_made() {
    let folder = student("make; ln -sf notes maze.txt").with("notes", "theirs");
    let notes = fs::File::options().write(true).open(folder.path("notes")).unwrap();
    notes.set_modified(std::time::UNIX_EPOCH).unwrap();
    passes(&folder, "--only your");
    assert_eq!(folder.read("notes"), "theirs");
}

#[test]
fn a_maze_that_cannot_be_restored_is_named() {
    let folder = student("make; rm maze.txt; mkdir maze.txt; touch -t 200001010000 maze.txt");
    let report = Run::from(command(&folder, "--only your").output().unwrap()).quiet();
    assert_mentions(&report, &["deleted files: maze.txt.\n"]);
}

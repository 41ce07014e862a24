//! Writing never harms what is there.

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;

use crate::support::{BINARY, BOARD, CONFIG, Folder, Run, assert_mentions};

/// In the script, `$0` is the binary.
fn shell(folder: &Folder, script: &str) -> Run {
    folder.command("sh").args(["-c", script, BINARY]).output().unwrap().into()
}

fn mode(folder: &Folder, name: &str) -> u32 {
    fs::metadata(folder.path(name)).unwrap().mode() & 0o777
}

fn set_mode(folder: &Folder, name: &str, mode: u32) {
    fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
}

fn expected() -> String {
    Folder::configured("").maze()
}

#[test]
fn permissions_are_ordinary_or_those_of_the_earlier_file() {
    let folder = Folder::configured("");
    shell(&folder, r#"umask 022; "$0" --batch config.txt"#).quiet();
    assert_eq!(mode(&folder, "maze.txt"), 0o644);
    set_mode(&folder, "maze.txt", 0o660);
    folder.maze();
    assert_eq!(mode(&folder, "maze.txt"), 0o660);
    assert_eq!(folder.names(), ["config.txt", "maze.txt"]);
}

#[test]
fn links_are_followed_even_to_nothing() {
    let folder = Folder::configured("");
    fs::create_dir(folder.path("sub")).unwrap();
    symlink("sub/link", folder.path("maze.txt")).unwrap();
    symlink("real.txt", folder.path("sub/link")).unwrap();
    for _ in ["dangling", "existing"] {
        folder.maze();
        assert!(folder.path("maze.txt").is_symlink() && folder.path("sub/link").is_symlink());
        assert_eq!(folder.read("sub/real.txt"), expected());
    }
}

#[test]
fn a_pipe_is_written_to_and_stays_a_pipe() {
    let folder = Folder::configured("OUTPUT_FILE=pipe");
    shell(&folder, r#"mkfifo pipe; cat pipe >copy & "$0" --batch config.txt && wait"#).quiet();
    assert_eq!(folder.read("copy"), expected());
    assert!(fs::metadata(folder.path("pipe")).unwrap().file_type().is_fifo());
}

#[test]
fn with_the_maze_on_stdout_the_summary_goes_to_stderr() {
    let folder = Folder::configured("OUTPUT_FILE=/dev/stdout");
    let run = folder.batch();
    assert_eq!(run.stdout, expected());
    assert!(run.remark().starts_with("/dev/stdout: 20x15"));

    shell(&folder, r#"echo first >log; "$0" --batch config.txt >>log"#).remark();
    assert_eq!(folder.read("log"), format!("first\n{}", expected()));
}

#[test]
fn an_input_is_never_overwritten() {
    let folder = Folder::configured("PATTERN_FILE=logo.txt").with("logo.txt", "#..");
    symlink("config.txt", folder.path("soft.png")).unwrap();
    symlink("config.txt", folder.path("soft")).unwrap();
    fs::hard_link(folder.path("config.txt"), folder.path("hard")).unwrap();
    for option in [
        "--output config.txt",
        "--output ./logo.txt",
        "--output soft",
        "--output hard",
        "--image soft.png",
    ] {
        assert_mentions(&folder.run(&format!("{option} config.txt")).error(), &["input file"]);
    }
    assert_eq!(folder.read("config.txt"), format!("{CONFIG}PATTERN_FILE=logo.txt"));
    assert_eq!(folder.read("logo.txt"), "#..");
}

#[test]
fn a_worksheet_never_overwrites_a_maze_of_its_own() {
    let folder = Folder::empty();
    symlink("a.pdf", folder.path("link")).unwrap();
    let error = folder.run("--worksheet a.pdf --output link").error();
    assert_mentions(&error, &["the worksheet would overwrite"]);
}

#[test]
fn a_place_that_cannot_be_written_gives_the_reason() {
    let folder = Folder::configured("").with("locked.txt", "earlier");
    set_mode(&folder, "locked.txt", 0o444);
    fs::create_dir(folder.path("folder")).unwrap();
    symlink("loop", folder.path("loop")).unwrap();
    for (path, reason) in [
        ("absent/maze.txt", "No such file or directory"),
        ("folder", "Is a directory"),
        ("locked.txt", "Permission denied"),
        ("loop", "symbolic links"),
        #[cfg(target_os = "linux")]
        ("/dev/full", "No space left"),
    ] {
        assert_mentions(
            &folder.run(&format!("--output {path} config.txt")).error(),
            &[path, reason],
        );
    }
    assert_eq!(folder.read("locked.txt"), "earlier");
    assert_eq!(folder.names(), ["config.txt", "folder", "locked.txt", "loop"]);
}

#[test]
fn a_read_only_folder_keeps_the_earlier_file() {
    let folder = Folder::configured("").with("maze.txt", "earlier");
    // Root may write anywhere, so another user runs a copy that it can reach.
    shell(&folder, r#"cp "$0" copy; chmod a+rx copy; chmod a+rw *.txt; chmod 555 ."#).quiet();
    let mut command = folder.command("./copy");
    if fs::metadata(folder.path(".")).unwrap().uid() == 0 {
        command.uid(65534);
    }
    let run = Run::from(command.arg("config.txt").output().unwrap());
    set_mode(&folder, ".", 0o700);
    assert_mentions(&run.error(), &["maze.txt", "Permission denied"]);
    assert_eq!(folder.read("maze.txt"), "earlier");
}

#[test]
fn a_write_that_fails_or_is_killed_halfway_leaves_the_earlier_file() {
    let folder = Folder::configured("WIDTH=100\nHEIGHT=100").with("maze.txt", "earlier");
    // Past this limit on a file's size, the process is killed or, if it ignores that, the write
    // fails.
    let limited = r#"ulimit -c 0; ulimit -f 2; exec "$0" config.txt"#;
    assert_mentions(&shell(&folder, &format!("trap '' XFSZ; {limited}")).error(), &["too large"]);
    assert_eq!(folder.names(), ["config.txt", "maze.txt"]);
    assert_eq!(shell(&folder, limited).code, None);
    assert_eq!(folder.read("maze.txt"), "earlier");
}

#[test]
fn a_closed_stdout_ends_the_program_quietly() {
    let folder = Folder::configured("").with("a.txt", BOARD);
    for arguments in [
        "config.txt",
        "--batch config.txt",
        "--output /dev/stdout config.txt",
        "--show a.txt",
        "--check a.txt",
        "--help",
    ] {
        // With no reader, not even one inherited by another test's child.
        let script = format!(r#"mkfifo p; exec 3<>p 4>p 3<&-; rm p; exec "$0" {arguments} >&4"#);
        shell(&folder, &script).quiet();
    }
    assert_eq!(folder.read("maze.txt"), expected());
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_need_not_be_utf_8() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let (config, maze) = (OsStr::from_bytes(b"caf\xe9"), OsStr::from_bytes(b"\xff.txt"));
    let folder = Folder::empty();
    fs::write(folder.path("").join(config), CONFIG).unwrap();
    let run =
        |arguments: &[&OsStr]| Run::from(folder.command(BINARY).args(arguments).output().unwrap());

    run(&["--batch".as_ref(), "--output".as_ref(), maze, config]).quiet();
    assert_eq!(fs::read_to_string(folder.path("").join(maze)).unwrap(), expected());
    let report = run(&["--check".as_ref(), "--json".as_ref(), maze]).quiet();
    assert_mentions(&report, &["\"\u{fffd}.txt\"", "pacman"]);
}

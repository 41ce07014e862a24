//! The full-screen view always gives the terminal back, and no output is lost in silence.

use std::fs;
use std::os::unix::fs::{MetadataExt, symlink};
use std::os::unix::process::ExitStatusExt;

use crate::support::{BINARY, BOARD, Folder, Run, assert_mentions};
use crate::terminal::{Terminal, half_blocks};
use crate::waiting::{in_time, send_signal, wait_until};

const SIZE: (u16, u16) = (80, 24);

fn open(folder: &Folder, arguments: &str) -> Terminal {
    let mut terminal = Terminal::start(folder, arguments, SIZE);
    terminal.until_text("more keys");
    terminal
}

/// `$0` is the command.
fn shell(folder: &Folder, script: &str) -> Run {
    folder.command("sh").args(["-c", script, BINARY]).output().unwrap().into()
}

#[test]
#[cfg(target_os = "linux")]
fn it_ends_when_a_terminal_that_does_not_control_it_closes() {
    use std::io::Read;
    let folder = Folder::configured("");
    let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(BINARY);
    command.args(["config.txt"]);
    command.cwd(folder.path(""));
    command.env("TERM", "xterm");
    command.set_controlling_tty(false);
    let mut child = pty.slave.spawn_command(command).unwrap();
    let mut screen = pty.master.try_clone_reader().unwrap();
    in_time(move || screen.read_exact(&mut [0; 100])).unwrap();
    drop(pty);
    in_time(move || child.wait()).unwrap();
}

#[test]
fn a_key_that_it_does_not_know_does_not_block_a_resize() {
    let mut terminal = open(&Folder::configured(""), "config.txt");
    terminal.press("2\x1b[E");
    terminal.until_text("hide path");
    terminal.resize((200, 60));
    terminal.until(|screen| half_blocks(screen).len() == 3 * 31);
}

#[test]
fn it_ends_while_a_write_is_blocked_and_leaves_no_temporary_file() {
    for by_signal in [false, true] {
        let folder = Folder::configured("");
        shell(&folder, "mkfifo pipe").quiet();
        let pipe = folder.path("pipe");
        let reader = std::thread::spawn(|| fs::read(pipe).unwrap());
        let mut terminal = open(&folder, "config.txt --output pipe --image a.svg");
        in_time(|| reader.join()).unwrap();
        terminal.press("1");
        wait_until(|| folder.names().len() == 4);
        if by_signal {
            terminal.signal("TERM")
        } else {
            terminal.press("\x03")
        }
        assert_eq!(terminal.end().success(), !by_signal);
        assert_eq!(folder.names(), ["a.svg", "config.txt", "pipe"]);
    }
}

#[test]
fn ctrl_c_drops_a_backlog_of_keys() {
    let folder = Folder::configured("WIDTH=100\nHEIGHT=100");
    let seeds = folder.run("config.txt --count 10 --output m{n}").quiet();
    let mut terminal = open(&folder, "config.txt --image a.png");
    terminal.press(&format!("{}\x03", "1".repeat(200)));
    assert!(terminal.end().success());
    let summary = terminal.screen().contents().replace('\n', "");
    let line = seeds
        .lines()
        .find(|line| line.contains(&format!("seed {},", crate::support::seed_in(&summary))))
        .unwrap();
    assert_eq!(folder.read("maze.txt"), folder.read(line.split(':').next().unwrap()));
}

#[test]
fn it_suspends_and_resumes() {
    for by_signal in [false, true] {
        let script = r#""$0" config.txt; echo is stopped; read line; fg"#;
        let folder = Folder::configured("");
        let mut terminal = Terminal::start_shell(&folder, script, SIZE);
        terminal.until_text("more keys");
        if by_signal {
            terminal.signal("TSTP")
        } else {
            terminal.press("\x1a")
        }
        terminal.until_text("is stopped");
        terminal.assert_given_back();
        terminal.press("\n");
        terminal
            .until(|screen| screen.alternate_screen() && screen.contents().contains("more keys"));
        terminal.press("q");
        assert!(terminal.end().success());
    }
}

#[test]
fn with_no_shell_to_resume_it_ctrl_z_does_not_stop_it() {
    let mut terminal = open(&Folder::configured(""), "config.txt");
    terminal.press("\x1a");
    terminal.until_wiped();
    terminal.press("2");
    terminal.until_text("hide path");
}

/// Starts a run that blocks on a pipe once its picture is in a temporary file.
fn start_blocked(folder: &Folder, first: &str, options: &str) -> std::process::Child {
    let script = format!(
        r#"{first}; exec "$0" --batch config.txt --output pipe --image a.svg {options} >log"#
    );
    shell(folder, "mkfifo pipe").quiet();
    let child = folder.command("sh").args(["-c", &script, BINARY]).spawn().unwrap();
    wait_until(|| folder.names().iter().any(|name| name.starts_with('.')));
    child
}

#[test]
fn a_signal_leaves_no_temporary_file() {
    for (signal, options) in [("TERM", ""), ("HUP", ""), ("TERM", "--count 1")] {
        let folder = Folder::configured("");
        let mut child = start_blocked(&folder, ":", options);
        send_signal(signal, child.id());
        assert_eq!(in_time(move || child.wait()).unwrap().code(), None);
        assert_eq!(folder.names(), ["config.txt", "log", "pipe"]);
    }
}

#[test]
fn a_signal_that_the_parent_ignored_stays_ignored() {
    for (signal, options) in [("INT", "--count 1"), ("INT", ""), ("HUP", "")] {
        let folder = Folder::configured("");
        let mut child = start_blocked(&folder, &format!("trap '' {signal}"), options);
        // Had the first been handled, the run would have ended by it.
        send_signal(signal, child.id());
        send_signal("TERM", child.id());
        assert_eq!(in_time(move || child.wait()).unwrap().signal(), Some(15));
    }
}

#[test]
fn a_key_that_skips_an_animation_does_nothing_else() {
    for key in ["1", "q", "\x1b"] {
        let folder = Folder::configured("");
        let mut terminal = open(&folder, "config.txt");
        terminal.press("c ");
        terminal.until_text("paused");
        terminal.press(key);
        terminal.until_text("more keys");
        terminal.press("2");
        terminal.until_text("hide path");
        assert_mentions(&terminal.screen().contents(), &["seed 42,"]);
    }
}

#[test]
fn a_terminal_without_colours_gets_the_plain_drawing() {
    let terminal = open(&Folder::configured(""), "TERM=vt100 config.txt");
    assert!(
        terminal.screen().contents().contains("█E")
            && !String::from_utf8_lossy(&terminal.received).contains("8;5;")
    );
}

#[test]
fn only_a_closed_stdout_is_quiet_and_the_other_files_are_then_written() {
    // `cat` ends when the other side has closed its end of the pipe.
    let closed_pipe = |arguments| {
        format!(
            r#"mkfifo gone; (cat gone; "$0" --batch config.txt {arguments} --image p.svg; echo $? >code) | (exec <&-; : >gone)"#
        )
    };
    let folder = Folder::configured("");
    assert_eq!(shell(&folder, &closed_pipe("--output /dev/stdout")).stderr, "");
    assert!(folder.read("code") == "0\n" && folder.path("p.svg").exists());

    let folder = Folder::configured("");
    assert_mentions(
        &shell(&folder, &closed_pipe("--output /dev/fd/3 3>&1 >/dev/null")).stderr,
        &["Error: cannot write /dev/fd/3"],
    );
    assert!(folder.read("code") == "1\n" && !folder.path("p.svg").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_picture_that_cannot_be_written_leaves_the_earlier_maze() {
    let folder = Folder::configured("").with("maze.txt", BOARD);
    symlink("/dev/full", folder.path("p.svg")).unwrap();
    assert_mentions(&folder.run("--batch config.txt --image p.svg").error(), &["p.svg"]);
    assert_eq!((folder.read("maze.txt").as_str(), folder.names().len()), (BOARD, 3));
}

#[test]
#[ignore = "only root may give a file away; .ci/run runs this as root"]
fn a_replaced_file_keeps_its_owner_and_group() {
    let folder = Folder::configured("").with("old.txt", BOARD);
    symlink("old.txt", folder.path("maze.txt")).unwrap();
    std::os::unix::fs::chown(folder.path("old.txt"), Some(1234), Some(5678)).unwrap();
    assert_ne!(folder.maze(), BOARD);
    let file = fs::metadata(folder.path("old.txt")).unwrap();
    assert_eq!((file.uid(), file.gid()), (1234, 5678));
}

#[test]
fn a_batch_shows_its_progress_and_wipes_the_bar() {
    let folder = Folder::configured("");
    let mut terminal = Terminal::start(&folder, "config.txt --count 3 --output m{n}", SIZE);
    assert!(terminal.end().success());
    assert_mentions(&String::from_utf8_lossy(&terminal.received), &["[##########  ", "] 2/3"]);
    assert!(terminal.screen().contents().lines().all(|line| line.starts_with('m')));
}

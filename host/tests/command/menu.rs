//! The drawing and the line-by-line menu, for new mazes and with `--show`.

use crate::support::{BINARY, BOARD, Folder, PERFECT, Run, assert_mentions, drawing};

fn drawings(output: &str) -> Vec<String> {
    let lines: Vec<_> = output.split_inclusive('\n').collect();
    let blocks = lines.chunk_by(|a, b| a.starts_with('█') == b.starts_with('█'));
    blocks.filter(|block| block[0].starts_with('█')).map(<[_]>::concat).collect()
}

#[test]
fn a_small_drawing() {
    let output = Folder::empty().with("a.txt", BOARD).run("--show a.txt --solution").quiet();
    let picture = "\
██████████████
██EE********██
██  ██  ██**██
██        XX██
██████████████
";
    assert_eq!(drawings(&output), [picture]);
    assert_eq!(drawing(BOARD, true), picture);
}

#[test]
fn the_drawing_matches_the_file_wall_for_wall() {
    for lines in ["", "PERFECT=True\nENTRY=10,7", "WIDTH=100\nHEIGHT=100\nALGORITHM=wilson"] {
        let folder = Folder::configured(lines);
        let output = folder.answer("config.txt", "2\n2\n4\n").quiet();
        let file = folder.read("maze.txt");
        assert_eq!(drawings(&output), [false, true, false].map(|path| drawing(&file, path)));
    }
}

#[test]
fn regenerating_rewrites_the_file_and_keeps_the_path_shown() {
    let folder = Folder::configured("");
    let first = folder.maze();
    let output = folder.answer("--solution config.txt", "1\n").quiet();
    let second = folder.read("maze.txt");
    assert_ne!(first, second);
    assert_eq!(drawings(&output), [drawing(&first, true), drawing(&second, true)]);
}

#[test]
fn the_wall_colour_changes_and_survives_a_regeneration() {
    let output = Folder::configured("").answer("--color always config.txt", "3\n1\n").quiet();
    let top_walls: Vec<_> = output.lines().filter(|line| line.contains(&"█".repeat(82))).collect();
    let [first, _, second, _, third, _] = top_walls[..] else { panic!("{output}") };
    assert_ne!(first, second);
    assert_eq!(second, third);
}

#[test]
fn anything_else_asks_again_and_4_quits() {
    let output =
        Folder::configured("").answer("config.txt", "\n5\n22\n\x1b[2J\n 2 \r\n4\n1\n").quiet();
    assert_eq!(output.matches("is not on the menu").count(), 4);
    assert_eq!(drawings(&output).len(), 2);
    assert!(!output.contains('\x1b'));
}

#[test]
fn a_pipe_gets_colour_only_on_demand() {
    let folder = Folder::configured("");
    for (when, has_color) in [("auto", false), ("never", false), ("always", true)] {
        for no_color in ["", "1"] {
            let mut command = folder.command(BINARY);
            command.args(["--color", when, "config.txt"]).env("NO_COLOR", no_color);
            let output = Run::from(command.output().unwrap()).quiet();
            assert_eq!(output.contains("\x1b[38;5;"), has_color);
        }
    }
}

#[test]
fn show_cannot_regenerate_and_never_writes() {
    let file = "913 \r\nC46\r\n\r\n(0, 0)\r\n2 1\r\nsee";
    let folder = Folder::empty().with("a.txt", file);
    let output = folder.answer("--show a.txt", "1\n2\n").quiet();
    assert!(!output.contains("regenerate"));
    // The file's own path is drawn, though another comes first in N, E, S, W order.
    assert_eq!(drawings(&output)[1], drawing(&BOARD.replace("EES", "SEE"), true));
    assert_eq!((folder.read("a.txt").as_str(), folder.names().len()), (file, 1));
}

#[test]
fn show_draws_a_broken_maze_with_a_warning() {
    for (file, warning) in [
        (BOARD.replace("913", "113"), "open border"),
        (BOARD.replace("913", "953"), "disagree"),
        (BOARD.replace("EES", "NNN"), "not the file's"),
    ] {
        let run = Folder::empty().with("a.txt", file).run("--show --solution a.txt");
        assert!(run.code == Some(0) && run.stdout.contains("EE********██"), "{run:?}");
        assert_mentions(&run.stderr, &["Warning: a.txt: ", warning]);
    }

    let run = Folder::empty().with("a.txt", "913\nc46").run("--show --solution a.txt");
    assert_mentions(&run.stdout, &[" 0 ██          ██"]);
    assert_mentions(&run.stderr, &["Warning: a.txt: the entry is missing"]);
}

#[test]
fn show_reports_a_missing_loop_once() {
    let folder = Folder::configured("").with("a.txt", PERFECT);
    for demand in ["--against config.txt", "--expect pacman"] {
        let warnings = folder.run(&format!("--show --batch {demand} a.txt")).stderr;
        assert_eq!(warnings.matches("no loop").count(), 1, "{warnings}");
    }
}

#[test]
fn show_refuses_what_is_not_a_grid() {
    let error = Folder::empty().with("a.txt", "913\ncx6").run("--show a.txt").error();
    assert_mentions(&error, &["a.txt, line 2, column 2: ", "'x'"]);
}

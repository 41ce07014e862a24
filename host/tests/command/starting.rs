//! Running with no configuration file, and with pipes.

use a_maze_ing::formats::config::Algorithm;

use crate::support::{BOARD, CONFIG, Folder, assert_mentions};

#[test]
fn init_prints_the_shipped_configuration() {
    let text = Folder::empty().run("--init").quiet();
    assert_eq!(text, include_str!("../../../config.txt"));
    Folder::empty().with("config.txt", text).maze();
}

#[test]
fn the_help_and_the_usage_show_where_to_start() {
    let keys = "WIDTH HEIGHT ENTRY EXIT OUTPUT_FILE PERFECT SEED ALGORITHM BOARD PATTERN_FILE PATTERN_TEXT Examples: {n}";
    assert_mentions(&Folder::empty().run("--help").quiet(), &Vec::from_iter(keys.split(' ')));
    assert_mentions(&Folder::empty().run("").stderr, &["--init", "--set", "--help"]);
}

#[test]
fn set_wins_over_the_file_and_needs_none() {
    let expected = Folder::configured("WIDTH=30\nEXIT=29,14").maze();
    for arguments in [
        "--set width=30 --set SEED=1 --set SEED='42'",
        "config.txt --set WIDTH=30 --set EXIT=(29,14)",
    ] {
        let folder = Folder::configured("WIDTH=x");
        folder.run(&format!("--batch {arguments}")).quiet();
        assert_eq!(folder.read("maze.txt"), expected);
    }
}

#[test]
fn set_has_the_files_messages_and_refuses_an_unknown_key() {
    for (entry, message) in [
        ("WIDTH=abc", "--set: WIDTH must be an integer, got 'abc'"),
        ("WIDTH=0", "--set: WIDTH must be from 1 to 100, got '0'"),
        ("WIDTH", "--set: expected KEY=VALUE, got 'WIDTH'"),
        ("SHAPE=a.png", "--set: unknown key 'SHAPE'; write SHAPE_FILE=a.png"),
        ("SPEED=2", "--set: unknown key 'SPEED'; the keys are WIDTH, "),
    ] {
        for file in ["", "config.txt"] {
            let error = Folder::configured("").run(&format!("--set {entry} {file}")).error();
            assert!(error.starts_with(message), "{error}");
        }
    }
}

#[test]
fn a_dash_is_stdin_or_stdout_only_on_the_command_line() {
    let (folder, expected) = (Folder::empty(), Folder::configured("").maze());
    assert_eq!(folder.answer("- --output -", CONFIG).stdout, expected);
    assert_mentions(&folder.answer("--check -", BOARD).quiet(), &["stdin", "verdict: Pac-Man"]);
    assert_mentions(&folder.answer("--show -", BOARD).quiet(), &["██EE"]);
    assert_mentions(&folder.run("--check - -").error(), &["only once"]);
    assert!(folder.names().is_empty());
    for arguments in ["--set OUTPUT_FILE=-", "--set SEED= --output ./-"] {
        let folder = Folder::empty();
        folder.run(&format!("--batch --seed 42 {arguments}")).quiet();
        assert_eq!(folder.read("-"), expected);
    }
}

#[test]
fn a_key_that_looks_like_ours_is_ignored_with_a_warning() {
    let expected = Folder::configured("SPEED=2\nCOLOR=red\nPERFECT=no").maze();
    for (line, key) in [
        ("ALGORITHIM=prim", "ALGORITHM"),
        ("PATTERNS=none", "PATTERN"),
        ("ALGO=prim", "ALGORITHM"),
        ("Generator='prims'", "ALGORITHM"),
        ("BORD=arcade", "BOARD"),
    ] {
        let folder = Folder::configured(line);
        assert_mentions(&folder.batch().remark(), &["Warning: ", &format!("did you mean {key}?")]);
        assert_eq!(folder.read("maze.txt"), expected);
    }
    assert_eq!(Folder::configured("PERFECT=Yes").maze(), Folder::configured("PERFECT=True").maze());
    assert_mentions(
        &Folder::configured("OUTPUT_FILE=m.png").batch().remark(),
        &["m.png", "--image"],
    );
}

#[test]
fn json_hides_nothing_and_does_not_act_on_a_terminal() {
    let name = "é\u{9b}\u{202e}\u{7f}\u{e0001}";
    let line = Folder::empty().run(&format!("--check --json {name}")).stdout;
    assert_mentions(&line, &[r"é\u009b\u202e\u007f\udb40\udc01"]);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&line).unwrap()["file"], name);
}

#[test]
fn a_maze_file_or_no_maze_at_all_is_told_what_to_do() {
    let folder = Folder::empty().with("maze.txt", BOARD).with("bad.txt", "WIDTH 20");
    assert_mentions(&folder.run("maze.txt").error(), &["maze.txt", "use --show"]);
    assert!(!folder.run("bad.txt").error().contains("--show"));
    let run = folder.run("--image x.png");
    assert_eq!(run.code, Some(1));
    assert_mentions(&run.stderr, &["A maze is missing: give a configuration file"]);
}

#[test]
fn the_short_help_fits_a_small_terminal_and_the_long_one_has_everything() {
    let [short, long] = ["-h", "--help"].map(|flag| Folder::empty().run(flag).quiet());
    assert!(short.lines().count() <= 24 && short.lines().all(|line| line.len() <= 80), "{short}");
    assert_mentions(&short, &["--init", "--set", "--image", "--show", "--check", "--help"]);
    assert_mentions(&long, &Algorithm::ALL.map(Algorithm::name));
    assert_mentions(
        &long,
        &[
            "braided",
            "arcade",
            "SHAPE_FILE",
            "border",
            "--difficulty",
            "--hollow",
            "--corridor-tiles",
            "--tile-size",
        ],
    );
}

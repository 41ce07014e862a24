//! The command line.

use crate::support::{BOARD, Folder, assert_mentions};

#[test]
fn no_configuration_or_several_gives_the_usage() {
    for arguments in ["", "--batch", "config.txt config.txt"] {
        let run = Folder::configured("").run(arguments);
        assert_eq!((run.code, run.stdout.as_str()), (Some(1), ""));
        assert!(run.stderr.starts_with("Usage: "), "{run:?}");
    }
}

#[test]
fn any_other_misuse_is_one_error_line() {
    let folder = Folder::configured("").with("a.txt", BOARD);
    for (arguments, culprit) in [
        ("--fast config.txt", "--fast"),
        ("config.txt --seed", "--seed"),
        ("--seed x config.txt", "--seed"),
        ("--color sometimes config.txt", "sometimes"),
        ("--json config.txt", "--check"),
        ("--expect perfect config.txt", "--check"),
        ("--check --expect round a.txt", "round"),
        ("--check", "--check"),
        ("--show", "--show"),
        ("--show a.txt a.txt", "--show"),
        ("--show --check a.txt", "--show"),
        ("--show a.txt --output b.txt", "--output cannot be used with --show"),
        ("--show a.txt --json", "--json cannot be used with --show"),
        ("--check a.txt --tile-size 16", "--tile-size cannot be used with --check"),
        ("--check a.txt --batch", "--batch cannot be used with --check"),
        ("--test config.txt --count 2 -- true", "--count"),
        ("--test config.txt --strict -- true", "--strict"),
        ("--rules classic config.txt", "you need --check or --show or --test"),
        ("--\x1b[2J config.txt", "unexpected"),
    ] {
        let error = folder.run(arguments).error();
        assert_mentions(&error, &[culprit]);
        assert!(!error.contains('\x1b'));
    }
    assert_eq!(folder.names(), ["a.txt", "config.txt"]);
}

#[test]
fn help_and_version_go_to_stdout() {
    let options =
        "--seed --output --batch --image --solution --color --show --check --json --expect";
    assert_mentions(&Folder::empty().run("--help").quiet(), &Vec::from_iter(options.split(' ')));
    let version = concat!("a_maze_ing ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(Folder::empty().run("--version").quiet(), version);
}

#[test]
fn batch_prints_one_line() {
    let folder = Folder::configured("");
    let summary = folder.batch().quiet();
    let steps = folder.read("maze.txt").lines().last().unwrap().len();
    assert_eq!(
        summary,
        format!("maze.txt: 20x15 Pac-Man board, backtracker, seed 42, path {steps} steps\n")
    );
}

#[test]
fn the_help_of_a_job_has_only_its_own_options() {
    for (arguments, own, other) in [
        ("--check --help", "--against", "--image"),
        ("-h --show a.txt", "--image", "--count"),
        ("--worksheet --help", "--title", "--strict"),
        ("--worksheet=a.pdf -h", "--title", "--strict"),
        ("--test --help", "--timeout", "--title"),
    ] {
        let help = Folder::empty().run(arguments).quiet();
        assert!(help.contains(own) && !help.contains(other) && help.lines().count() < 60, "{help}");
    }
}

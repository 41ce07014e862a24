//! The report, and the commands that it gives.

use super::*;
use crate::support::assert_mentions;

#[test]
fn the_report_puts_the_commonest_cause_first_with_its_smallest_case() {
    let script = r"has WIDTH=0 && { printf 'oops \302\233\033]0;title\007\n'; kill -s KILL $$; }
                   draft || exit; has PERFECT=True && echo Done >>draft; edit ''";
    let folder = student(script);
    let report = Run::from(command(&folder, "--keep kept").output().unwrap()).stdout;
    let (first, second) = report.split_once("\n2. crash, in 1 case: SIGKILL\n").unwrap();
    assert_mentions(
        first,
        &["\n1. path, in 16 cases\n   case: too small for the 42 (5x4, perfect)"],
    );
    assert_mentions(first, &["text after the path", "| WIDTH=5"]);
    assert_mentions(second, &["| oops \\u{9b}\n", "\n35 of 57 cases passed, and 5 were skipped."]);
    assert!(second.ends_with("the README and the package. This test does not.\n"));

    // The commands work as they are given.
    let given = |name| {
        let line = first.split_once(name).unwrap().1.lines().next().unwrap();
        line.replace("a_maze_ing", "\"$OURS\"")
    };
    let shell = |script: &str| {
        Run::from(folder.command("sh").env("OURS", BINARY).args(["-c", script]).output().unwrap())
    };
    assert_mentions(&shell(&given("rerun: ")).stdout, &["FAIL  too small", "0 of 1 case passed"]);
    let [repeat, show] = ["repeat: ", "show: "].map(given);
    let run = shell(&format!("{repeat}; cmp testmaze1.txt kept/path-1-maze.txt && {show}"));
    assert_mentions(&run.remark(), &["text after the path"]);

    // A rerun selects one case, because no name is a part of another.
    let names = report.lines().map_while(|line| Some(line.split_once("  ")?.1.to_lowercase()));
    let names: Vec<_> =
        names.map(|name| name.replace(": path", "").replace(": crash", "")).collect();
    assert_eq!(names.len(), 57);
    assert!(names.iter().all(|name| names.iter().filter(|it| it.contains(name)).count() == 1));
}

#[test]
fn a_rerun_keeps_the_options_that_shape_its_case() {
    for (options, kept) in [("", ""), ("--runs 2 --rules pacman", " --runs 2 --rules pacman")] {
        let run = test(&student("crash"), &format!("--only your {options}"));
        assert_mentions(&run.stdout, &[&format!("--timeout 600{kept} -- sh program\n")]);
        assert_mentions(&run.stdout, &["0 of 1 case passed. "]);
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn a_project_is_told_which_files_it_lacks() {
    assert!(!passes(&student("make"), "--only your").contains("lacks"));
    let folder =
        student("make").with("a_maze_ing.py", "").with("README.md", "").with("Makefile", "");
    let folder = folder.with(".gitignore", "").with("mazegen-1.0.zip", "");
    let notes = passes(&folder, "--only your");
    assert_mentions(&notes, &["lacks: a mazegen-* package (.whl or .tar.gz), LICENSE.md"]);
    let folder = folder.with("mazegen-1.0.tar.gz", "").with("LICENSE.md", "");
    assert!(!passes(&folder, "--only your").contains("lacks"));
}

#[test]
fn a_wrong_command_line_is_explained() {
    let folder = Folder::configured("");
    for (arguments, words) in [
        ("--test config.txt sh program", "-- python3"),
        ("--test config.txt -- sh program config.txt", "leave the configuration out"),
        ("--test config.txt --only nothing -- sh program", "no case has 'nothing'"),
        (&format!("--test config.txt --send {} -- sh", "x".repeat(1001)), "at most 1000 bytes"),
        ("config.txt --runs 1", "need --test"),
        ("config.txt --send 1", "need --test"),
    ] {
        assert_mentions(&folder.run(arguments).error(), &[words]);
    }
    folder.run("--batch -- config.txt").quiet();
}

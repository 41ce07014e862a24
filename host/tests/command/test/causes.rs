//! The report names a cause when it has evidence, and only then.

use super::*;
use crate::support::{CONFIG, assert_mentions};

#[test]
fn it_stops_if_the_first_case_cannot_start() {
    for (script, words) in [
        (
            r#"printf '  File "a.py", line 1\n    x x\nSyntaxError: no'"#,
            ["| SyntaxError", "1. crash, in 1 case: SyntaxError"],
        ),
        ("no-such-program", ["no-such-program", "no_output"]),
    ] {
        let run = test(&student(script), "");
        assert_mentions(&run.stdout, &words);
        assert_mentions(&run.stdout, &["0 of 1 case passed"]);
        assert!(run.code == Some(1) && run.stderr.contains("stopped at its first case"));
    }
    let folder = Folder::configured("");
    let error = folder.run("--test config.txt -- no-such-program").error();
    assert!(
        error.starts_with("cannot start 'no-such-program'") && folder.names() == ["config.txt"]
    );
}

#[test]
fn an_exception_with_a_long_message_is_named() {
    let report = test(&student("(crash pydantic.ValidationError); seq 20"), "--only your").stdout;
    assert_mentions(&report, &["1. crash, in 1 case: ValidationError\n"]);
}

#[test]
fn a_command_that_drops_the_configuration_is_told_from_a_fixed_file_name() {
    let run = test(&student("$OURS --batch config.txt; read choice"), "");
    assert_mentions(&run.stderr, &["stopped at its first case", "`make run` does not pass"]);
    let folder = student("make --output maze.txt")
        .with("config.txt", CONFIG.replace("maze.txt", "mine.txt"));
    let report = test(&folder, "--only your").stdout;
    assert_mentions(&report, &["it wrote maze.txt, not the OUTPUT_FILE"]);
}

#[test]
fn a_maze_in_another_folder_is_found_and_removed() {
    let folder = student("make --output output/$out");
    fs::create_dir(folder.path("output")).unwrap();
    let report = test(&folder, "--only your").stdout;
    assert_mentions(&report, &["in another folder, as output/testmaze1.txt"]);
    assert_eq!(fs::read_dir(folder.path("output")).unwrap().count(), 0);
}

#[test]
fn row_and_column_is_one_cause() {
    let script = r#"swap='s/\([0-9][0-9]*\),\([0-9][0-9]*\)/\2,\1/'
        sed "$swap" $1 | $OURS --batch - --output draft && edit "$swap""#;
    let report = test(&student(script), "--only 'sides'").stdout;
    assert_mentions(&report, &["1. one mistake, in 3 cases: it takes x,y as row and column"]);
    assert!(!report.contains("\n2. "), "{report}");
}

#[test]
fn a_files_one_mistake_comes_first_and_is_one_cause() {
    for (edit, failed, words) in [
        (
            "/^$/,$!y/0123456789abcdef/fedcba9876543210/",
            2,
            "a wall bit of 1 is written for an open",
        ),
        ("$y/NESW/SWNE/", 6, "each letter of the path is the opposite"),
        ("$s/.$//", 6, "the path lacks its last step"),
    ] {
        // The missing newline is a second bug, which fails as many cases.
        let script =
            format!("draft && printf %s \"$(sed '{edit}' draft)\" >new; rm draft; mv new $out");
        let report = test(&student(&script), "--only ends").stdout;
        assert_mentions(
            &report,
            &[&format!("\n1. one mistake, in {failed} cases: {words}"), "\n2. format"],
        );
        assert!(!report.contains("\n3. "), "{report}");
        let first = &cases(&student(&script), "--only your")[0];
        assert_mentions(first["notes"][0].as_str().unwrap(), &[words]);
    }
}

#[test]
fn a_finished_file_with_no_path_is_not_a_timeout() {
    let script = "draft && edit '$d'; while read choice; do :; done";
    let report = test(&student(script), "--only your").stdout;
    assert_mentions(&report, &["FAIL  your configuration: path\n", "the path is missing"]);
}

#[test]
fn a_key_of_the_students_is_blamed_only_if_the_message_names_it() {
    for (message, is_blamed) in [("Error: bad zoom value", true), ("Error: no luck", false)] {
        let folder =
            student(&format!("echo {message}")).with("config.txt", format!("{CONFIG}ZOOM=3"));
        let report = test(&folder, "--only your").stdout;
        assert_mentions(&report, &["it wrote no maze"]);
        assert_eq!(report.contains("your key 'ZOOM'"), is_blamed, "{report}");
        assert!(!report.contains("one mistake"), "{report}");
    }
}

#[test]
fn a_comment_is_blamed_only_if_the_same_configuration_works_without_it() {
    for (script, is_blamed) in
        [("has '#.*' && echo Bad seed || make", true), ("echo Bad seed", false)]
    {
        let report = test(&student(script), "--only comment").stdout;
        assert_eq!(report.contains("must ignore a line that starts with #"), is_blamed, "{report}");
        assert!(report.contains("1. no_output") && !report.contains("your key"), "{report}");
    }
}

#[test]
fn a_flood_runs_out_of_time() {
    let run = test(&student("yes"), "--timeout 1");
    assert_mentions(&run.stderr, &["stopped at its first case", "no complete maze file after 1s"]);
}

#[test]
fn the_seed_0_is_not_a_cause_of_its_own_if_no_seed_repeats() {
    let report = test(&student("make --seed random"), "--only seed").stdout;
    assert_mentions(&report, &["1. seed, in 3 cases"]);
    let report = test(&student("make --seed random"), "--only 'seed 0'").stdout;
    assert_mentions(&report, &["`if seed:` is false for 0"]);
}

#[test]
fn no_end_is_chosen_in_a_maze_whose_walls_are_inverted() {
    let script = "draft && edit '/^$/,$!y/0123456789abcdef/fedcba9876543210/'";
    let cases = cases(&student(script), "--only 'ends inside'");
    assert!(cases.iter().all(|case| case["skipped"] == true), "{cases:?}");
}

#[test]
fn row_and_column_needs_a_path_between_the_swapped_ends() {
    let script = "has EXIT=24,12 && exit; has EXIT=12,24 && make --set EXIT=3,0 || make";
    let report = test(&student(script), "--only wide").stdout;
    assert_mentions(&report, &["1. no_output"]);
}

#[test]
fn two_mistakes_are_two_causes() {
    let script = "draft; has PERFECT=True && edit '$y/NESW/SWNE/' || edit '$s/.$//'";
    let report = test(&student(script), "--only usual").stdout;
    assert_mentions(&report, &["1. one mistake, in 1 case", "2. one mistake, in 1 case"]);
}

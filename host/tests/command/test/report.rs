//! The report, and the commands that it gives.

use super::*;

const TWO_BUGS: &str = r"
def write(t, old=write): old(t + 'Done\n' if value('PERFECT') == 'True' else t)
if value('WIDTH') == '0': print('oops \x9b\033]0;title\007', flush=True); os.abort()";

#[test]
#[ignore = "it needs python3"]
fn the_report_puts_the_commonest_cause_first_with_its_smallest_case() {
    let folder = student(TWO_BUGS);
    let mut keeping = command(&folder, "--keep kept --runs 0 --no-menu", "python3 program.py");
    let report = assert_report(
        keeping.output().unwrap().into(),
        1,
        &["\nWould fail: path, crash (SIGABRT)."],
    );
    let (first, second) = report.split_once("\n2. crash, in 1 case: SIGABRT\n").unwrap();
    assert_mentions(first, &["\n   case: too small for the 42 (5x4, perfect)", "| WIDTH=5"]);
    assert_mentions(second, &["| oops \\u{9b}\n"]);

    // The commands work as they are given.
    let given = |name| {
        let line = first.split_once(name).unwrap().1.lines().next().unwrap();
        line.replace("a_maze_ing", "\"$OURS\"")
    };
    let shell = |script: &str| {
        Run::from(folder.command("sh").env("OURS", BINARY).args(["-c", script]).output().unwrap())
    };
    let rerun =
        assert_report(shell(&given("rerun: ")), 1, &["FAIL  too small", "0 of 1 case passed"]);
    assert!(!rerun.contains("rerun: "), "{rerun}");
    let [repeat, show] = ["repeat: ", "show: "].map(given);
    let run = shell(&format!("{repeat}; cmp maze.txt kept/path-1-maze.txt && {show}"));
    assert_mentions(&run.stderr, &["text after the path"]);

    // A rerun selects one case, because no name is a part of another.
    let names = report.lines().map_while(|line| Some(line.split_once("  ")?.1.to_lowercase()));
    let names = Vec::from_iter(names.map(|name| name.replace(": path", "").replace(": crash", "")));
    assert_eq!(names.len(), 55);
    assert!(names.iter().all(|name| names.iter().filter(|it| it.contains(name)).count() == 1));
}

#[test]
#[ignore = "it needs python3"]
fn a_rerun_keeps_the_options_that_shape_its_case() {
    let options = "--send 1 --timeout 40 --runs 2 --rules classic";
    fails(
        TWO_BUGS,
        &format!("--only 5x4 {options}"),
        &[&format!("{options} -- python3 program.py\n")],
    );
}

#[test]
#[ignore = "it needs python3"]
fn json_tells_a_skipped_case_from_a_passed_one() {
    let states = |changes| {
        let case = json(&student(changes), "--only 5x4").remove(0);
        format!("{} {} {}", case["passed"], case["skipped"], case["rules"])
    };
    assert_eq!(states(""), "true false []");
    assert_eq!(states(TWO_BUGS), "false false [\"path\"]");
    assert_eq!(states("import no_such_module"), "false true []");
}

#[test]
#[ignore = "it needs python3"]
fn a_seed_repeats_the_test_and_runs_adds_to_it() {
    let configs = |options| -> Vec<_> {
        let cases = json(&student(""), &format!("--only random {options}"));
        cases.iter().map(|case| case["config"].to_string()).collect()
    };
    let more = configs("--runs 5");
    assert_eq!((more.len(), &more[..2]), (5, &configs("--runs 2")[..]));
    assert_ne!(more, configs("--runs 5 --seed 2"));
}

#[test]
#[ignore = "it needs python3"]
fn only_the_students_own_case_has_their_comments() {
    let config = "#\n".repeat(100_000) + CONFIG;
    let folder = student("").with("config.txt", &config);
    assert_eq!(json(&folder, "--only your")[0]["config"], config);
    assert!(!json(&folder, USUAL)[0]["config"].to_string().contains('#'));
    let folder = folder.with("config.txt", CONFIG.repeat(100));
    assert_mentions(&test(&folder, "").error(), &["over 4096 bytes that are not comments"]);
}

#[test]
fn a_wrong_command_line_is_explained() {
    let folder = Folder::configured("").with("maze.txt", BOARD);
    for (arguments, words) in [
        ("--test config.txt sh program", "-- python3"),
        ("--test config.txt -- sh program config.txt", "leave the configuration out"),
        ("--test config.txt -- python3 -I a.py", "cannot protect your folder"),
        ("--test config.txt -- make run", "give the command that its rule runs"),
        ("--test config.txt -- no-such-program", "cannot start 'no-such-program'"),
        ("--test maze.txt -- sh", "is not a configuration"),
        ("--test config.txt --only nothing -- sh program", "no case has 'nothing'"),
        (&format!("--test config.txt --send {} -- sh", "x".repeat(1001)), "at most 1000 bytes"),
        ("config.txt --runs 1", "need --test"),
        ("config.txt --send 1", "need --test"),
    ] {
        assert_mentions(&folder.run(arguments).error(), &[words]);
    }
    folder.run("--batch -- config.txt").quiet();
}

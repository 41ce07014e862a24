//! `--test`, on small programs that each have one bug or one habit.
//!
//! Each is a shell script around our own command, in which `make` writes the right maze, `$1` is
//! the configuration and `$out` the maze file. `draft` writes the maze under another name, and
//! `edit` then moves it into place, so that the test never sees a file that is about to change.

use std::collections::BTreeSet;
use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::support::{BINARY, BOARD, CONFIG, Folder, Run, assert_mentions};
use crate::waiting::{send_signal, wait_until};

const PRELUDE: &str = r#"
config=$1
out=$(sed -n 's/^OUTPUT_FILE=//p' "$1" 2>/dev/null)
has() { grep -qx "$1" "$config" 2>/dev/null; }
make() { "$OURS" --batch "$config" "$@" 2>&1; }
draft() { make --output draft "$@"; }
edit() { sed "$1" draft >edited; rm draft; mv edited "$out"; }
"#;

fn student(script: &str) -> Folder {
    Folder::configured("").with("maze.txt", BOARD).with("program", format!("{PRELUDE}{script}"))
}

fn command(folder: &Folder, options: &str) -> Command {
    let mut command = folder.command(BINARY);
    command.env("OURS", BINARY).args(["--test", "config.txt", "--seed", "1"]);
    command.args(options.split_whitespace()).args(["--", "sh", "program"]);
    command
}

/// Demands that the folder be left as it was.
fn test(folder: &Folder, options: &str) -> Run {
    let contents = || ["config.txt", "maze.txt"].map(|name| fs::read(folder.path(name)).ok());
    let before = (folder.names(), contents());
    let run = command(folder, options).output().unwrap().into();
    assert_eq!((folder.names(), contents()), before);
    run
}

fn cases(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each failed case as `name: rules`.
fn failures(folder: &Folder, options: &str) -> Vec<String> {
    let run = test(folder, &format!("--json {options}"));
    let cases = cases(&run);
    let failed = cases.iter().filter(|case| case["passed"] == false);
    let failed: Vec<_> = failed
        .map(|case| format!("{}: {}", case["case"], case["rules"]).replace('"', ""))
        .collect();
    assert!(cases.len() >= 30, "{run:?}");
    assert_eq!(run.code, Some(i32::from(!failed.is_empty())));
    failed
}

#[track_caller]
fn assert_passes(script: &str) {
    assert_eq!(failures(&student(script), ""), [""; 0]);
}

/// The sets of rules that failed cases break.
fn rules(script: &str, options: &str) -> Vec<String> {
    let failures = failures(&student(script), options);
    let rules = failures.iter().map(|line| line.rsplit_once(": ").unwrap().1.to_owned());
    rules.collect::<BTreeSet<_>>().into_iter().collect()
}

#[test]
fn our_own_view_passes_even_by_the_rules_of_a_board() {
    let folder = Folder::configured("");
    let mut command = folder.command(BINARY);
    command.args(["--test", "config.txt", "--rules", "pacman", "--runs", "6", "--", BINARY]);
    let report = Run::from(command.output().unwrap()).quiet();
    assert_mentions(&report, &["pass  your configuration\n", "\n43 of 43 cases passed."]);
    assert_eq!(folder.names(), ["config.txt"]);
}

#[test]
fn faults_in_the_file_are_named_as_check_names_them() {
    for (script, broken) in [
        ("draft && edit '1s/^9/8/;1s/^b/a/;1s/^d/c/'", "[open_border]"),
        ("draft && echo Done >>draft && edit ''", "[path]"),
        ("draft && edit 's/$/ /'", "[format]"),
        ("draft && edit '1s/.*/no maze/'", "[format]"),
        ("make --set PATTERN=none", "[pattern]"),
        ("draft && rm draft && make --set PERFECT=False", "[loop,config]"),
        (
            "draft && rm draft && make --set EXIT=random --seed $(cksum <$1 | cut -d' ' -f1)",
            "[config]",
        ),
    ] {
        assert_eq!(rules(script, ""), [broken], "{script}");
    }
}

#[test]
fn a_boards_rules_are_notes_unless_they_are_asked_for() {
    let script = "draft && rm draft && make --set PERFECT=True";
    let report = test(&student(script), "").quiet();
    assert_mentions(&report, &["not a Pac-Man board", "Version 2.2", "--rules pacman"]);
    assert_eq!(rules(script, "--rules pacman"), ["[too_few_loops,config]"]);
}

#[test]
fn a_larger_42_is_allowed_and_no_end_is_put_on_it() {
    let script = r#"
        if has 'WIDTH=1[5-9]' || has 'WIDTH=2[0-9]'; 
        then draft && rm draft && make --set PATTERN_FILE=large --set PERFECT=True
        else make --set PATTERN=none; fi"#;
    let folder = student(script).with("large", "###########\n".repeat(7));
    assert_eq!(failures(&folder, ""), [""; 0]);
}

#[test]
fn a_seed_must_repeat_and_must_matter() {
    for (script, name) in
        [("make --seed random", "the same seed again"), ("make --seed 1", "another seed")]
    {
        let folder = student(script).with("config.txt", CONFIG.replace("SEED", "seed"));
        let expected =
            ["perfect", "not perfect"].map(|kind| format!("{name} (20x15, {kind}): [seed]"));
        assert_eq!(failures(&folder, ""), expected);
    }
    let without_seed = student("make").with("config.txt", CONFIG.replace("SEED=42", ""));
    assert!(!test(&without_seed, "").quiet().contains("another seed"));
}

#[test]
fn bad_behaviour_is_named() {
    let traceback = "echo 'Traceback (most recent call last):'; echo 'KeyError: 1'";
    for (script, failure) in [
        (&*format!("has WIDTH=abc && {{ {traceback}; }}; make"), "WIDTH is not a number: [crash]"),
        (&format!("has WIDTH=25 && {{ {traceback}; }}; make"), "wide (25x13, perfect): [crash]"),
        ("echo Title; has WIDTH=0 || make", "WIDTH is 0: [silent]"),
        ("has WIDTH=0 && kill -s SEGV $$; make", "WIDTH is 0: [crash]"),
        ("has WIDTH=0 && { printf '\\033[2J\\n'; exit 1; }; make", "WIDTH is 0: [silent]"),
        ("has WIDTH=0 && make --set WIDTH=20; make", "WIDTH is 0: [accepted_bad_config]"),
        ("[ -e $1 ] || echo 9 >maze.txt; make", "the file does not exist: [accepted_bad_config]"),
        (
            "has WIDTH=5 && { echo too small; exit; }; make",
            "too small for the 42 (5x4, perfect): [no_output]",
        ),
    ] {
        assert_eq!(failures(&student(script), ""), [failure], "{script}");
    }
}

#[test]
fn a_hang_and_a_flood_run_out_of_time() {
    let folder = student("has WIDTH=0 && sleep 100; has WIDTH=25 && yes; make");
    let expected = ["wide (25x13, perfect): [timeout]", "WIDTH is 0: [timeout]"];
    assert_eq!(failures(&folder, "--timeout 4"), expected);
}

#[test]
fn a_menu_gets_a_terminal_and_no_end_of_input() {
    // At the end of input it would crash. It waits after one of its errors too.
    assert_passes(
        "[ -t 0 ] && [ -t 1 ] && true </dev/tty || exit
         make || has WIDTH=0 || exit
         read choice; echo 'Traceback (most recent call last):'",
    );
}

#[test]
fn a_slow_writer_is_given_its_time() {
    assert_passes(
        r#"has WIDTH=25 || { make; exit; }
           make --output whole; yes | head -n 200000; head -n 14 whole >$out; sleep 2
           tail -n 3 whole >>$out; rm whole; sleep 100"#,
    );
}

#[test]
fn a_draft_is_not_judged_while_the_program_is_still_printing() {
    assert_passes(
        "has WIDTH=25 || { make; exit; }
         printf 'f\\n\\n0,0\\n0,0\\nN\\n' >$out
         i=0; while [ $((i += 1)) -le 40 ]; do echo working; sleep 0.05; done; make",
    );
}

#[test]
fn what_a_program_writes_in_other_places_is_undone() {
    let folder = student("make --output maze.txt --image $out.svg")
        .with("config.txt", CONFIG.replace("maze.txt", "mine.txt"));
    assert_mentions(&test(&folder, "").stdout, &["it wrote maze.txt, not the OUTPUT_FILE"]);
}

#[test]
fn a_late_maze_for_a_bad_configuration_is_waited_for() {
    let script = "has WIDTH=25 && sleep 2
                  has WIDTH=0 && { echo working; sleep 2; make --set WIDTH=20; }; make";
    assert_eq!(failures(&student(script), ""), ["WIDTH is 0: [accepted_bad_config]"]);
}

#[test]
fn their_keys_and_spellings_are_kept_and_their_files_left_alone() {
    let config = "# mine\nwidth = 20\nheight = 15\nENTRY=(0, 0)\nEXIT=(19, 14)\n\
                  OUTPUT_FILE=maze.txt\nPERFECT=true\nTheme: dark\n";
    let script = r#"
        echo $1 $out | grep -qxE '[a-z0-9]+\.txt( [a-z0-9]+\.txt)?' || exit
        has 'Theme: dark' && has 'PERFECT=[a-z]*' && has 'ENTRY=(.*, .*)' || { echo bad; exit; }
        grep -v Theme $1 | "$OURS" --batch -"#;
    let folder = student(script).with("config.txt", config).with("testmaze1.txt", "theirs");
    let run = test(&folder, "--json");
    assert_eq!(cases(&run)[0]["config"], config.replace("maze.txt", "testmaze2.txt"));
    assert_eq!((run.code, folder.read("testmaze1.txt").as_str()), (Some(0), "theirs"), "{run:?}");
}

#[test]
fn a_program_is_not_blamed_for_refusing_its_own_bad_configuration() {
    for line in ["EXIT=0,0", "EXIT=20,0", "WIDTH=wide", "ENTRY=7,5"] {
        let folder = student("make").with("config.txt", format!("{CONFIG}{line}"));
        assert_mentions(&test(&folder, "").quiet(), &["note: the program refused your"]);
    }
    let error = test(&student("make").with("config.txt", BOARD), "").error();
    assert_mentions(&error, &["is not a configuration"]);
}

#[test]
fn a_seed_repeats_the_test_and_runs_adds_to_it() {
    let folder = student("make");
    let configs = |options| -> Vec<_> {
        cases(&test(&folder, options)).iter().map(|case| case["config"].to_string()).collect()
    };
    let (usual, more) = (configs("--json"), configs("--json --runs 9"));
    assert_eq!((more.len(), &more), (usual.len() + 9, &configs("--json --runs 9")));
    assert_ne!(more, configs("--json --runs 9 --seed 2"));
}

#[test]
fn it_stops_if_the_first_case_hangs_or_cannot_start() {
    for (script, options, words) in [
        (
            "echo 'Choose a theme'; read theme",
            "--timeout 2",
            ["| Choose a theme", "waiting for a key"],
        ),
        ("printf 'x\\nSyntaxError: no'", "", ["| SyntaxError", "1. crash, in 1 case: SyntaxError"]),
        ("no-such-program", "", ["no-such-program", "no_output"]),
    ] {
        let run = test(&student(script), options);
        assert_mentions(&run.stdout, &words);
        assert_mentions(&run.stdout, &["0 of 1 case passed"]);
        assert!(run.code == Some(1) && run.stderr.contains("stopped at its first case"));
    }
    let folder = Folder::configured("");
    let error = folder.run("--test config.txt -- no-such-program").error();
    assert!(
        error.starts_with("cannot start 'no-such-program'") && folder.names() == ["config.txt"]
    );
    assert_mentions(&folder.run("--test config.txt sh program").error(), &["-- python3"]);
    let error = folder.run("--test config.txt -- sh program config.txt").error();
    assert_mentions(&error, &["leave the configuration out"]);
    assert_mentions(&folder.run("config.txt --runs 1").error(), &["need --test"]);
    folder.run("--batch -- config.txt").quiet();
}

#[test]
fn the_report_puts_the_commonest_cause_first_with_its_smallest_case() {
    let script = r"has WIDTH=0 && { printf 'oops \302\233\033]0;title\007\n'; kill -s KILL $$; }
                   draft || exit; has PERFECT=True && echo Done >>draft; edit ''";
    let folder = student(script);
    let report = Run::from(command(&folder, "--keep kept").output().unwrap()).stdout;
    let (first, second) = report.split_once("\n2. crash, in 1 case: SIGKILL\n").unwrap();
    assert_mentions(
        first,
        &["\n1. path, in 12 cases\n   case: too small for the 42 (5x4, perfect)"],
    );
    assert_mentions(first, &["text after the path", "| WIDTH=5"]);
    assert_mentions(second, &["| oops \\u{9b}\n"]);

    // The commands work as they are given.
    let given = |name| first.split_once(name).unwrap().1.lines().next().unwrap();
    let script = format!(
        "{}; cmp testmaze1.txt kept/path-1-maze.txt && {}",
        given("repeat: "),
        given("show: ").replace("a_maze_ing", "\"$OURS\"")
    );
    let run = folder.command("sh").env("OURS", BINARY).args(["-c", &script]).output().unwrap();
    assert_mentions(&Run::from(run).remark(), &["text after the path"]);
}

#[test]
fn a_signal_leaves_no_file_and_no_process() {
    for signal in ["INT", "TERM"] {
        let folder = student("echo 9 >$out; sleep 100 >pipe & wait");
        assert!(folder.command("mkfifo").arg("pipe").status().unwrap().success());
        let mut test = command(&folder, "").stdout(Stdio::null()).spawn().unwrap();
        // The pipe opens when the program's child starts, and ends when that child does.
        let (path, test_id) = (folder.path("pipe"), test.id());
        let reader = std::thread::spawn(move || {
            let pipe = fs::File::open(path).unwrap();
            send_signal(signal, test_id);
            std::io::read_to_string(pipe).unwrap()
        });
        wait_until(|| reader.is_finished());
        assert_eq!(test.wait().unwrap().code(), None);
        assert_eq!(folder.names(), ["config.txt", "maze.txt", "pipe", "program"]);
    }
}

//! Each case finds its bug, and passes what the exercise allows.

use super::*;
use crate::support::{CONFIG, assert_mentions};

const USUAL: &str = "--only 'usual size'";

#[test]
fn our_own_view_passes_even_by_the_rules_of_a_board() {
    let folder = Folder::configured("");
    let mut command = folder.command(BINARY);
    command.args(["--test", "config.txt", "--rules", "pacman", "--runs", "6", "--timeout", "600"]);
    let report = Run::from(command.args(["--", BINARY]).output().unwrap()).quiet();
    assert_mentions(&report, &["pass  your configuration\n", "\n63 of 63 cases passed."]);
    assert!(!report.contains("note:"), "{report}");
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
        ("make --set PERFECT=False", "[loop,config]"),
        ("make --set EXIT=0,14", "[config]"),
    ] {
        assert_eq!(rules(script, USUAL), [broken], "{script}");
    }
}

#[test]
fn a_boards_rules_are_notes_unless_they_are_asked_for() {
    let script = "make --set PERFECT=True";
    let notes = passes(&student(script), USUAL);
    assert_mentions(&notes, &["not a Pac-Man board", "Version 2.2", "--rules pacman"]);
    assert_eq!(rules(script, &format!("{USUAL} --rules pacman")).len(), 1);
}

#[test]
fn a_larger_42_is_allowed_and_no_end_is_put_on_it() {
    let script = "make --set PATTERN_FILE=large --set PERFECT=True";
    passes(&student(script).with("large", "###########\n".repeat(7)), "--only ends");
}

#[test]
fn a_seed_must_repeat_and_must_matter_and_must_not_be_needed() {
    let both =
        |name| ["perfect", "not perfect"].map(|kind| format!("{name} (20x15, {kind}): [seed]"));
    let [zero, none] = ["the seed 0 twice", "no seed"].map(|name| both(name)[0].clone());
    let expected = [
        (
            "make --seed random",
            [&both("the same seed again")[..], std::slice::from_ref(&zero)].concat(),
        ),
        ("make --seed 1", [&both("another seed")[..], std::slice::from_ref(&none)].concat()),
        ("has seed=0 && exec $OURS --batch --seed random $1; make", vec![zero]),
        ("has 'seed=.*' || exec $OURS --batch --seed 7 $1; make", vec![none]),
        ("has 'seed=.*' || exec $OURS --batch --seed $(date +%s) $1; make", vec![]),
    ];
    for (script, expected) in expected {
        let folder = student(script).with("config.txt", CONFIG.replace("SEED", "seed"));
        assert_eq!(failures(&folder, "--only seed"), expected, "{script}");
    }
}

#[test]
fn a_size_that_fits_only_a_small_42_needs_none() {
    passes(&student("make --set PATTERN=none"), "--only 11x9");
}

#[test]
fn a_run_without_a_maze_is_not_compared_with_one_that_has_a_maze() {
    for makes_maze in ["mkdir once", "! mkdir once"] {
        let folder =
            student(&format!("if ! has SEED=0 || {makes_maze}; then make; else echo No; fi"));
        let report = Run::from(command(&folder, "--only 'seed 0'").output().unwrap()).quiet();
        assert_mentions(&report, &["did not give two mazes to compare"]);
    }
}

#[test]
fn a_commented_seed_names_the_key_and_no_seed_is_said() {
    let with = |script, line| student(script).with("config.txt", CONFIG.replace("SEED=42", line));
    let script = "has 'seed = [0-9]*' && make || make --seed random";
    passes(&with(script, "# seed = 42"), "--only seed");
    assert_eq!(failures(&with("make --seed random", "#SEED=42"), "--only 'same seed'").len(), 2);
    let report = test(&with("make", ""), "--only seed").quiet();
    assert_mentions(
        &report,
        &["1 of 6 cases passed, and 5 were skipped", "no SEED= or # SEED= line"],
    );
    let report = test(&with("make --seed 42", "SEMILLA=42"), "--only seed").quiet();
    assert_mentions(&report, &["0 of 6 cases passed, and 6 were skipped"]);
}

#[test]
fn one_program_with_many_bugs_fails_just_their_cases() {
    let script = r#"
        echo Title
        has 'WIDTH=.*' && has 'EXIT=.*' && for key in HEIGHT ENTRY OUTPUT_FILE PERFECT; do
            has "$key=.*" || crash
        done
        has '#.*' && { echo 'bad line'; exit; }
        has ENTRY=a,b || has ENTRY=5 || has EXIT=19,1,1 || has WIDTH=50 && crash
        has 'OUTPUT_FILE=.*/.*' && crash
        has WIDTH=0 && { printf '\033[2J\n'; exit 1; }
        has WIDTH=abc && kill -s SEGV $$
        has HEIGHT=-5 && make --set HEIGHT=15
        [ -e $1 ] || echo 9 >maze.txt
        has WIDTH=25 && { make; crash; }
        has WIDTH=5 && exit
        make || { has 'E.*=[1-9][0-9]*,[1-9]' && crash; }"#;
    let expected = [
        "wide (25x13, perfect): [crash]",
        "too small for the 42 (5x4, perfect): [no_output]",
        "comment lines (20x15, perfect): [no_output]",
        "ENTRY on the 42 (20x15, perfect): [crash]",
        "EXIT on the 42 (20x15, perfect): [crash]",
        "OUTPUT_FILE in a missing folder (20x15, perfect): [crash]",
        "large (50x50, perfect): [crash]",
        "WIDTH is 0: [silent]",
        "HEIGHT is negative: [accepted_bad_config]",
        "WIDTH is not a number: [crash]",
        "HEIGHT is missing: [crash]",
        "ENTRY is missing: [crash]",
        "ENTRY has letters: [crash]",
        "ENTRY has one number: [crash]",
        "OUTPUT_FILE is missing: [crash]",
        "EXIT has three numbers: [crash]",
        "PERFECT is missing: [crash]",
        "the file does not exist: [accepted_bad_config]",
    ];
    assert_eq!(failures(&student(script), ""), expected);
}

#[test]
fn a_caught_recursion_error_is_not_a_refusal() {
    let script = "has WIDTH=50 && { echo maximum recursion depth exceeded; exit; }; make";
    let report = test(&student(script), "--only large").stdout;
    assert_mentions(&report, &["1. no_output", "it hit Python's recursion limit"]);
}

#[test]
fn a_program_that_refuses_everything_passes_nothing() {
    let folder = student("echo The name must be config.txt");
    let report = test(&folder, "").stdout;
    assert_mentions(&report, &["\n0 of 57 cases passed", "so a refusal proves nothing"]);
    assert!(!report.contains("note:"), "{report}");
    assert_eq!(cases(&folder, "--only 'WIDTH is 0'")[0]["skipped"], true);
}

#[test]
fn a_valid_maze_passes_in_a_missing_folder_and_with_an_end_on_the_42() {
    passes(&student("mkdir -p $(dirname $out); make"), "--only 'missing folder'");
    passes(&student("make || make --set PATTERN=none"), "--only 'on the 42'");
    assert_eq!(rules("make >/dev/null", "--only 'missing folder'"), ["[silent]"]);
}

#[test]
fn what_is_a_matter_of_reading_is_a_note() {
    for (script, only, words) in [
        ("has WIDTH=5 && { echo too small; exit 1; }; make", "5x4", "refused a small size"),
        ("has WIDTH=50 && { echo too large; exit 1; }; make", "50x50", "last: too large"),
        ("has width=20 && { echo no WIDTH; exit; }; make", "lower", "refused keys in lower case"),
        (r"draft && edit 's/^\(.*\),\(.*\)/(\1, \2)/'", "your", "the footer has '(0, 0)'"),
        ("draft && edit 's/,/, /'", "your", "the footer has '0, 0'"),
        ("make; sleep 0.3; echo no screen; exit 3", "your", "exited with 3. It printed last: "),
        ("make >/dev/null; echo Done", "5x4", "left out without the message"),
        ("make", "your", "too little to show the maze"),
    ] {
        assert_mentions(&passes(&student(script), &format!("--only {only}")), &[words]);
    }
    let one_closed_cell =
        student("make --set PATTERN_FILE=dot --set PERFECT=True").with("dot", "#\n");
    assert_mentions(&passes(&one_closed_cell, "--only your"), &["touches no other"]);
    assert_eq!(passes(&student("make"), "--only 5x4"), "");
    assert_eq!(passes(&student("$OURS $1 </dev/null"), "--only your"), "");
}

#[test]
fn a_missing_display_or_message_is_noted_only_on_evidence() {
    for (script, only) in [
        ("make; crash", "your"),
        ("echo Bad", "your"),
        ("make --set PATTERN=none >/dev/null", "usual"),
        ("has WIDTH=5 && yes | head -n 70000; make >/dev/null; echo y", "5x4"),
    ] {
        let report = test(&student(script), &format!("--only {only}")).stdout;
        assert!(!report.contains("too little") && !report.contains("left out"), "{report}");
    }
}

#[test]
fn the_first_case_waits_for_a_late_crash() {
    assert_eq!(rules("make; sleep 0.5; crash", "--only your"), ["[crash]"]);
}

#[test]
fn a_slow_writer_is_given_its_time() {
    let script = "draft; yes | head -n 200000; head -n 14 draft >$out; sleep 1
                  tail -n 5 draft >>$out; rm draft; read choice";
    passes(&student(script), "--only your");
}

#[test]
fn their_keys_and_spellings_are_kept_and_their_files_left_alone() {
    let config = "# mine\nwidth = 20\nheight = 15\nENTRY=(0, 0)\nEXIT=(19, 14)\n\
                  OUTPUT_FILE='maze.txt'\nPERFECT=true\nTheme: dark\n";
    let script = r#"
        echo $1 $out | grep -qxE "[a-z0-9]+\.txt '[a-z0-9]+\.txt'" || exit
        has 'Theme: dark' && has 'PERFECT=[a-z]*' && has 'ENTRY=(.*, .*)' || { echo bad; exit; }
        grep -v Theme $1 | "$OURS" --batch -"#;
    let folder = student(script).with("config.txt", config).with("testmaze1.txt", "theirs");
    let first = &cases(&folder, "--only your")[0];
    assert_eq!(first["config"], config.replace("maze.txt", "testmaze2.txt"));
    passes(&folder, "--only ends");
    assert_eq!(folder.read("testmaze1.txt"), "theirs");
}

#[test]
fn a_program_is_not_blamed_for_refusing_its_own_bad_configuration() {
    for line in ["EXIT=0,0", "EXIT=20,0", "WIDTH=wide", "ENTRY=7,5"] {
        let folder = student("make").with("config.txt", format!("{CONFIG}{line}"));
        assert_mentions(&passes(&folder, "--only your"), &["the program refused your"]);
    }
    let moves_entry = student("make --set ENTRY=0,0");
    passes(&moves_entry.with("config.txt", format!("{CONFIG}ENTRY=7,5")), "--only your");
    let error = test(&student("make").with("config.txt", BOARD), "").error();
    assert_mentions(&error, &["is not a configuration"]);
}

#[test]
fn a_seed_repeats_the_test_and_runs_adds_to_it() {
    let folder = student("make");
    let configs = |options| -> Vec<_> {
        let cases = cases(&folder, &format!("--only random {options}"));
        cases.iter().map(|case| case["config"].to_string()).collect()
    };
    let more = configs("--runs 5");
    assert_eq!((more.len(), &more[..2]), (5, &configs("--runs 2")[..]));
    assert_ne!(more, configs("--runs 5 --seed 2"));
}

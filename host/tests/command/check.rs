//! `--check`, and the reading of maze files.

use serde_json::{Value, json};

use crate::support::{BOARD, Folder, PERFECT, as_saved_elsewhere, assert_mentions};

fn report(file: impl AsRef<[u8]>) -> Value {
    let run = Folder::empty().with("a.txt", file).run("--check --json a.txt");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let is_valid = report["verdict"] == "perfect" || report["verdict"] == "pacman";
    assert_eq!((run.code, run.stderr.as_str()), (Some(i32::from(!is_valid)), ""));
    assert_eq!(report["problems"] == json!([]), is_valid);
    report
}

#[track_caller]
fn assert_problems(file: &str, verdict: &str, problems: &[&str]) {
    let report = report(file);
    assert_eq!((&report["verdict"], &report["problems"]), (&json!(verdict), &json!(problems)));
}

#[test]
fn the_report_in_words() {
    let folder = Folder::empty().with("a.txt", PERFECT);
    assert_eq!(
        folder.run("--check a.txt").quiet(),
        "a.txt
  size: 3x2
  loops: 0
  dead ends: 2 real, 0 enclosed
  closed cells: 0
  shortest path: 5 steps
  verdict: perfect maze
"
    );
}

#[test]
fn the_report_in_json() {
    assert_eq!(
        report(BOARD),
        json!({
            "file": "a.txt", "verdict": "pacman", "passed": true, "problems": [], "notes": [], "faults": [],
            "width": 3, "height": 2, "loops": 2, "real_dead_ends": 0, "enclosed_dead_ends": 0,
            "closed_cells": 0, "shortest_path": 3,
        })
    );
}

#[test]
fn what_other_programs_write_reads_the_same() {
    let typed = [
        "913\nC46\n\n0,0\n2,1\nees",
        "  913\n\tc46\n\n\n 0, 0\n\n(2, 1)\nE\n\nES\n",
        "913\nc46\n\n0 0\n2 1\nSEE\n",
    ];
    for bytes in as_saved_elsewhere(BOARD).into_iter().chain(typed.map(Vec::from)) {
        let mut report_without_notes = report(&bytes);
        report_without_notes["notes"] = json!([]);
        assert_eq!(report_without_notes, report(BOARD), "{bytes:?}");
    }
}

#[test]
fn each_broken_rule_is_listed_with_its_cells() {
    for (grid, problem) in [
        ("812\nc46", "open border: 0,0 north; 2,0 north"),
        ("953\nc46", "neighbours disagree about a wall: 1,1 north"),
        ("913\nc46\nd57", "unreachable corridors: 0,2; 1,2; 2,2"),
        ("913\n802\nc46", "open 3x3 block around a cell: 1,1"),
        ("953\nc56", "only one loop"),
        ("9113\n8002\neeee", "more than 2 real dead ends on a board: 0,2; 1,2; 2,2; 3,2"),
        ("913f\nc46f", "closed corner on a board: 3,0; 3,1"),
        ("91513\n82f82\nc4546", "closed centre on a board: 2,1"),
    ] {
        let report = report(format!("{grid}\n\n0,0\n1,0\nE\n"));
        assert_eq!(report["verdict"], "invalid", "{grid}");
        assert_mentions(report["problems"][0].as_str().unwrap(), &[problem]);
    }
}

#[test]
fn a_rule_names_its_first_few_cells() {
    let problem =
        "open border: 0,0 north; 1,0 north; 2,0 north; 3,0 north; 4,0 north; and 2 others";
    assert_problems("c444446\n\n0,0\n1,0\nE", "invalid", &[problem]);
}

#[test]
fn a_board_may_have_two_real_dead_ends_and_one_open_middle_cell() {
    let two_dead_ends = report("9113\n8002\nec6e\n\n0,0\n1,0\nE");
    assert_eq!(two_dead_ends["real_dead_ends"], 2);
    assert_eq!(two_dead_ends["verdict"], "pacman");
    assert_problems("9153\n82fa\nc456\n\n0,0\n1,0\nE", "pacman", &[]);
}

#[test]
fn the_footer_must_be_whole_and_its_path_shortest() {
    for (footer, problems) in [
        ("", &["the entry is missing", "the exit is missing", "the path is missing"][..]),
        ("0,0\n2,1", &["the path is missing"]),
        ("0;0\n2,1\nEES", &["the entry must be x,y, got '0;0'"]),
        ("0,0\n3,1\nEES", &["the exit '3,1' is outside the 3x2 grid"]),
        ("0,0\n0,0\nEW", &["the entry and the exit are both 0,0"]),
        ("0,0\n2,1\nEER", &["step 3 of the path must be N, E, S or W, got 'R'"]),
        ("0,0\n2,1\nEEE", &["step 3 of the path hits the east wall of 2,0"]),
        ("0,0\n2,1\nEE", &["the path ends at 2,0, not at the exit 2,1"]),
        ("0,0\n2,1\nSENES", &["the path takes 5 steps, but the shortest takes 3"]),
    ] {
        assert_problems(&format!("913\nc46\n\n{footer}"), "invalid", problems);
    }
}

#[test]
fn a_closed_end_is_not_called_outside() {
    let problems = ["the exit 2,0 has four walls", "step 2 of the path hits the east wall of 1,0"];
    assert_problems("d7f\n\n0,0\n2,0\nEE", "invalid", &problems);
}

#[test]
fn what_is_not_a_grid_is_unreadable() {
    let (too_wide, too_tall) = ("f".repeat(101), "f\n".repeat(357));
    for (file, problem) in [
        (" \n", "is empty"),
        ("\n913\n cx6", "line 3, column 3: expected a hex digit, got 'x'"),
        ("913\nc4", "line 2, column 3: the row's length is 2, but line 1's is 3"),
        ("91\nac3\nc56", "line 1, column 3: the row's length is 2, but line 2's is 3"),
        (
            "913\nc46\n0,0",
            "line 3, column 2: expected a hex digit, got ',' (an empty line must come before the entry)",
        ),
        (&too_wide, "the grid is 101x1, over the limit of 100 cells a side"),
        (&too_tall, "line 101: row 101 is over the limit of 100 cells a side"),
    ] {
        assert_problems(file, "unreadable", &[problem]);
    }
}

#[test]
fn a_note_says_when_the_closed_cells_are_not_the_42() {
    for (lines, notes) in [
        ("", json!([])),
        ("PATTERN=none\nWIDTH=8\nEXIT=1,0", json!([])),
        ("PATTERN=none", json!(["there is no \"42\": no cell is closed"])),
        ("PATTERN_FILE=logo.txt", json!(["the closed cells are not our \"42\""])),
    ] {
        let report = report(
            Folder::configured(lines).with("logo.txt", "#####\n.....\n.....\n.....\n#####").maze(),
        );
        assert_eq!((&report["verdict"], &report["notes"]), (&json!("pacman"), &notes));
    }
}

#[test]
fn expect_changes_the_exit_code_and_not_the_verdict() {
    let folder = Folder::empty().with("a.txt", PERFECT);
    for (kind, code) in [("perfect", 0), ("pacman", 1)] {
        let run = folder.run(&format!("--check --json --expect {kind} a.txt"));
        assert_eq!(run.code, Some(code));
        assert_mentions(&run.stdout, &[r#""verdict":"perfect""#]);
    }
    let run = folder.run("--check --expect pacman a.txt");
    assert_mentions(&run.stdout, &["perfect maze, but a Pac-Man board was expected"]);
}

#[test]
fn a_bad_file_does_not_stop_the_others() {
    let folder = Folder::empty().with("a", BOARD).with("b", "913\nc46").with("d", PERFECT);
    let run = folder.run("--check --json a b \"c\x1b d");
    assert_eq!((run.code, run.stderr.as_str()), (Some(1), ""));
    let reports = run.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let verdicts: Value =
        reports.map(|report| json!([report["file"], report["verdict"]])).collect();
    assert_eq!(
        verdicts,
        json!([["a", "pacman"], ["b", "invalid"], ["\"c\x1b", "unreadable"], ["d", "perfect"]])
    );
}

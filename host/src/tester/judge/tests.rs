//! Each test judges a run that it has made up.

use std::time::Duration;

use super::*;
use crate::tester::case::Wanted;
use crate::tester::workspace::MisplacedMaze;

const CONFIG: &str = "WIDTH=3\nHEIGHT=2\nENTRY=0,0\nEXIT=2,1\nPERFECT=True\n";
const MAZE: &str = "913\neee\n\n0,0\n2,1\nEES\n";
/// The cell 1,1 is closed.
const WITH_CLOSED_CELL: &str = "953\nefe\n\n0,0\n2,1\nEES\n";

fn run(stop: Stop, file: Option<&str>) -> Run {
    Run {
        config_name: String::new(),
        config: String::new(),
        ending: Ending::Stopped(stop),
        timeout: Duration::from_secs(30),
        crash: None,
        keys: Vec::new(),
        printed: Default::default(),
        has_message: true,
        was_at_rest: false,
        was_long_wait: false,
        is_first: false,
        file: file.map(Into::into),
        has_blank_file: false,
        misplaced_maze: None,
    }
}

/// The lines win over those of `CONFIG`.
fn judged(lines: &str, wanted: Wanted, run: &Run) -> Outcome {
    judge(&Case::new(ConfigText::new(&format!("{CONFIG}{lines}")), wanted), run, Rules::Classic)
}

#[test]
fn a_timeout_fails_unless_the_maze_is_large_or_may_still_come() {
    for (wanted, was_printing, is_skipped) in [
        (Wanted::Maze, true, false),
        (Wanted::Refusal, true, false),
        (Wanted::MazeOrRefusal(Excuse::Large), false, true),
        (Wanted::MazeOrRefusal(Excuse::EndOnFortyTwo), true, true),
        (Wanted::MazeOrRefusal(Excuse::EndOnFortyTwo), false, false),
    ] {
        let outcome = judged("", wanted, &run(Stop::TimedOut { was_printing }, None));
        assert_eq!(outcome.skip == Some(Skip::TooSlow), is_skipped);
        assert_eq!(outcome.rules() == ["timeout"], !is_skipped);
        assert_eq!(outcome.is_blocked, !is_skipped);
    }
}

#[test]
fn a_half_written_or_unwanted_file_is_not_judged() {
    for (wanted, stop, rules) in [
        (Wanted::Maze, Stop::Answered, &["format"][..]),
        (Wanted::Maze, Stop::TimedOut { was_printing: false }, &["timeout", "format"]),
        (Wanted::Maze, Stop::TimedOut { was_printing: true }, &["timeout"]),
        (Wanted::MazeOrRefusal(Excuse::Large), Stop::TimedOut { was_printing: false }, &[]),
        (Wanted::Refusal, Stop::Answered, &["accepted_bad_config"]),
    ] {
        assert_eq!(judged("", wanted, &run(stop, Some("913\ne"))).rules(), rules);
    }
}

#[test]
fn a_misplaced_maze_is_not_a_refusal() {
    let misplaced_maze = Some(MisplacedMaze { path: "maze.txt".into(), bytes: MAZE.into() });
    let run = Run { misplaced_maze, ..run(Stop::Answered, None) };
    assert_eq!(judged("", Wanted::Refusal, &run).rules(), ["accepted_bad_config"]);
    assert_eq!(judged("", Wanted::MazeOrRefusal(Excuse::TooSmall), &run).rules(), ["no_output"]);
    let outcome = judged("", Wanted::MazeOrRefusal(Excuse::MissingFolder), &run);
    assert!(!outcome.has_failed() && !outcome.is_refusal);
}

#[test]
fn an_end_may_be_moved_only_off_a_closed_cell() {
    for (excuse, line, has_failed) in [
        (Excuse::OwnConfig, "ENTRY=1,1", false),
        (Excuse::OwnConfig, "ENTRY=1,0", true),
        (Excuse::OwnConfig, "ENTRY=9,9", true),
        (Excuse::EndOnFortyTwo, "ENTRY=1,0", false),
        (Excuse::TooSmall, "ENTRY=1,1", true),
        (Excuse::TooSmall, "", false),
    ] {
        let run = run(Stop::Answered, Some(WITH_CLOSED_CELL));
        let outcome = judged(line, Wanted::MazeOrRefusal(excuse), &run);
        assert_eq!(outcome.has_failed(), has_failed, "{line}");
    }
    let wrong_path = run(Stop::Answered, Some(&MAZE.replace("EES", "S")));
    let outcome = judged("", Wanted::MazeOrRefusal(Excuse::EndOnFortyTwo), &wrong_path);
    assert_eq!(outcome.rules(), ["path"]);
}

#[test]
fn only_a_side_over_the_limit_is_not_judged() {
    for (width, is_judged) in [(MAX_SIDE, true), (MAX_SIDE + 1, false)] {
        let run = run(Stop::Answered, Some(MAZE));
        let outcome = judged(&format!("WIDTH={width}"), Wanted::Maze, &run);
        assert_eq!(outcome.has_failed(), is_judged);
        assert_eq!(matches!(outcome.notes[..], [Note::TooLargeToJudge]), !is_judged);
    }
}

#[test]
fn a_perfect_maze_is_not_held_to_the_rules_of_a_board() {
    let run = Run { was_long_wait: true, ..run(Stop::Answered, Some(MAZE)) };
    let outcome = judged("", Wanted::Maze, &run);
    assert!(!outcome.has_failed() && outcome.notes.is_empty());
    assert!(outcome.was_long_wait && outcome.cells == Some(6));
}

#[test]
fn a_broken_rule_of_a_board_is_a_failure_or_a_note_but_not_both() {
    let case = Case::new(ConfigText::new(&format!("{CONFIG}PERFECT=False")), Wanted::Maze);
    for (rules, has_failed) in [(Rules::Classic, false), (Rules::Pacman, true)] {
        let outcome = judge(&case, &run(Stop::Answered, Some(MAZE)), rules);
        assert_eq!((outcome.has_failed(), outcome.notes.is_empty()), (has_failed, has_failed));
    }
}

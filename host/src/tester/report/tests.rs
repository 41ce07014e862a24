use super::*;
use crate::tester::case::Excuse;
use crate::tester::key::Key;
use crate::tester::problem::{Crash, SeedProblem};

fn outcome(name: impl ToString, problems: Vec<Problem>) -> Outcome {
    let config = Some("# mine\n\nWIDTH=3\n".to_owned());
    let (name, last_lines) = (name.to_string(), vec!["Bye".to_owned()]);
    Outcome { name, config, last_lines, problems, ..Outcome::default() }
}

fn first_cause(outcomes: &[Outcome]) -> String {
    cause(1, &Cause::find_all(outcomes)[0], &[])
}

#[test]
fn a_cause_names_four_cases_and_quotes_its_example() {
    let with_cases = |cases| {
        first_cause(&Vec::from_iter((0..cases).map(|name| outcome(name, vec![Problem::Silent]))))
    };
    let expected = "
1. silent, in 5 cases
   case: 0
   also: 1
   also: 2
   also: 3
   and 1 more
   problem: it gave no message for a bad configuration
   configuration:
     | WIDTH=3
   printed last:
     | Bye
";
    assert_eq!(with_cases(5), expected);
    assert!(!with_cases(4).contains("more"));
}

#[test]
fn a_problem_in_the_file_quotes_no_output() {
    for problem in [Problem::AcceptedBadConfig, Problem::Seed(SeedProblem::NoEffect)] {
        assert!(first_cause(&[outcome("a", vec![problem])]).ends_with("| WIDTH=3\n"));
    }
}

#[test]
fn a_crash_in_the_menu_lists_its_keys_and_its_own_lines() {
    let crash = |key: &str, signal: &str| Problem::CrashInMenu {
        crash: Crash::Signal(signal.to_owned()),
        keys: vec![Key::Line(key.to_owned())],
        last_lines: vec![format!("after {key}")],
    };
    let problems = vec![crash("1", "SIGBUS"), crash("2", "SIGABRT"), crash("3", "SIGBUS")];
    let expected = "
1. crash, in 1 case: SIGBUS
   case: a
   problem: it was ended by SIGBUS after the test typed '1'
   problem: it was ended by SIGBUS after the test typed '3'
   printed last:
     | after 1
";
    assert_eq!(first_cause(&[outcome("a", problems)]), expected);
}

#[test]
fn a_crash_names_send_only_after_an_enter() {
    for (keys, ending) in [
        (vec![], "it printed a traceback"),
        (vec![Key::Line("4".to_owned())], "after the test typed '4'"),
        (vec![Key::Enter], "answer it with --send"),
    ] {
        let problem = Problem::Crash { crash: Crash::Traceback(None), keys }.to_string();
        assert!(problem.ends_with(ending), "{problem}");
    }
}

#[test]
fn keep_is_named_only_where_it_would_help() {
    let outcomes = [outcome("a", vec![Problem::Silent])];
    let names_keep = |outcomes, were_kept| {
        causes(&Cause::find_all(outcomes), &[Vec::new()], were_kept).contains("--keep")
    };
    assert!(names_keep(&outcomes, false) && !names_keep(&outcomes, true));
    assert!(!names_keep(&[], false));
}

#[test]
fn like_notes_are_given_once() {
    let refused = |excuse| Note::Refused { excuse, last_lines: vec!["No".to_owned()] };
    let files = |names: &str| Note::ChangedFiles(names.split(' ').map(Into::into).collect());
    let outcomes = [
        ("x", vec![refused(Excuse::EndOnFortyTwo), files("a b c d e f")]),
        ("y", vec![refused(Excuse::MissingFolder), files("f g h i j k")]),
        ("z", vec![refused(Excuse::EndOnFortyTwo)]),
    ];
    let outcomes = outcomes.map(|(name, notes)| Outcome { notes, ..outcome(name, Vec::new()) });
    let expected = r#"
note: the program refused an end on its 42. It printed last: No
      Seen in 2 cases, such as "x".

note: the test did not remove or restore these new, changed or deleted files: a, b, c, d, e, f, g, h, i, j, and 1 other.

note: the program refused a file in a missing folder. It printed last: No
      Seen in "y".
"#;
    assert_eq!(notes(&outcomes), expected);
}

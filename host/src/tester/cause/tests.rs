use super::*;
use crate::model::{Fault, FaultKind, Leniency};
use crate::tester::problem::{Crash, SeedProblem};

/// Each letter is a case with one problem. A capital also proves a mistake.
fn outcomes(letters: &str) -> Vec<Outcome> {
    let fault = |kind| Problem::Fault(Fault::from(kind));
    let crash = |name: &str| Problem::Crash { crash: Crash::Signal(name.into()), keys: Vec::new() };
    let outcome = |(number, letter): (usize, char)| Outcome {
        name: number.to_string(),
        mistake: letter.is_uppercase().then_some(Mistake::RowAndColumn),
        problems: vec![match letter.to_ascii_lowercase() {
            'a' => crash("SIGABRT"),
            'b' => crash("SIGBUS"),
            'e' => Problem::Seed(SeedProblem::NoEffect),
            'r' => Problem::Seed(SeedProblem::NotRandom),
            'm' => fault(FaultKind::PathMissing),
            'p' => fault(FaultKind::NotShortest { steps: 3, shortest: 1 }),
            'l' => fault(FaultKind::Loops(1)),
            's' => Problem::Silent,
            _ => Problem::CannotStart,
        }],
        ..Outcome::default()
    };
    letters.chars().enumerate().map(outcome).collect()
}

/// Returns the cases of each cause, by their positions among the letters.
fn grouped(letters: &str) -> Vec<String> {
    let names = |cause: &Cause<'_>| cause.cases.iter().map(|case| case.name.as_str()).collect();
    Cause::find_all(&outcomes(letters)).iter().map(names).collect()
}

#[test]
fn like_problems_are_one_cause_and_the_commonest_comes_first() {
    for letters in ["abb", "err", "mpp", "pmm", "lpp", "sxx"] {
        assert_eq!(grouped(letters), ["12", "0"], "{letters}");
    }
    let format = |kind| Problem::Fault(Fault::from(kind));
    let odd_end = |line: &str| FaultKind::Leniency(Leniency::OddEnd { line: line.into() });
    assert!(
        !format(odd_end("0, 0")).has_same_cause(&format(FaultKind::Leniency(Leniency::SplitPath)))
    );
}

#[test]
fn a_mistake_takes_in_a_rarer_fault_that_it_explains() {
    assert_eq!(grouped("pPP"), ["120"]);
    assert_eq!(grouped("pP"), ["1", "0"]);
    assert_eq!(grouped("ppP"), ["2", "01"]);
    assert_eq!(grouped("lPP"), ["12", "0"]);
    assert_eq!(grouped("aPP"), ["12", "0"]);
}

#[test]
fn the_example_is_the_first_of_the_smallest_mazes() {
    let mut outcomes = outcomes("sssss");
    for (outcome, cells) in outcomes.iter_mut().zip([None, Some(9), Some(4), Some(4), Some(6)]) {
        outcome.cells = cells;
    }
    assert_eq!(Cause::find_all(&outcomes)[0].example.name, "2");
}

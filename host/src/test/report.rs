//! What `--test` prints.

use std::cmp::Reverse;
use std::mem::discriminant;

use serde_json::json;

use super::outcome::{Note, Outcome};
use super::problem::Problem;
use crate::io::{count, escape, json_line};

/// A cause names at most this many of its cases.
const NAMED_CASES: usize = 4;
const SHOWN_COLUMNS: usize = 120;

/// The failures that one mistake probably explains.
pub struct Cause<'a> {
    pub cases: Vec<&'a Outcome>,
    /// The case with the smallest maze, and its problem.
    pub example: &'a Outcome,
    pub problem: &'a Problem,
}

pub fn progress_line(outcome: &Outcome) -> String {
    if outcome.passed() {
        return format!("pass  {}\n", outcome.name);
    }
    format!("FAIL  {}: {}\n", outcome.name, outcome.rules().join(", "))
}

pub fn json(outcome: &Outcome) -> String {
    json_line(&json!({
        "case": outcome.name,
        "passed": outcome.passed(),
        "rules": outcome.rules(),
        "config": outcome.config.as_deref().unwrap_or_default(),
    }))
}

/// The commonest cause comes first.
pub fn causes(outcomes: &[Outcome]) -> Vec<Cause<'_>> {
    let mut causes: Vec<Cause<'_>> = Vec::new();
    for outcome in outcomes {
        for problem in &outcome.problems {
            let is_same = |cause: &&mut Cause<'_>| cause.problem.has_same_cause(problem);
            let Some(cause) = causes.iter_mut().find(is_same) else {
                causes.push(Cause { cases: vec![outcome], example: outcome, problem });
                continue;
            };
            if cause.cases.last().is_none_or(|&last| !std::ptr::eq(last, outcome)) {
                cause.cases.push(outcome);
            }
            if outcome
                .cells
                .is_some_and(|cells| cause.example.cells.is_none_or(|least| cells < least))
            {
                cause.example = outcome;
                cause.problem = problem;
            }
        }
    }
    causes.sort_by_key(|cause| Reverse(cause.cases.len()));
    causes
}

impl Cause<'_> {
    /// `commands` are the last lines: how to repeat it, and how to see it.
    pub fn text(&self, number: usize, commands: &[String]) -> String {
        let Self { cases, example, problem } = self;
        let mut heading =
            format!("\n{number}. {}, in {}", problem.rule(), count(cases.len(), "case"));
        if let Some(detail) = problem.detail() {
            heading += &format!(": {detail}");
        }
        let mut lines = vec![heading, format!("case: {}", example.name)];
        let others = cases.iter().filter(|&&case| !std::ptr::eq(case, *example));
        lines.extend(others.take(NAMED_CASES - 1).map(|case| format!("also: {}", case.name)));
        if cases.len() > NAMED_CASES {
            lines.push(format!("and {} more", cases.len() - NAMED_CASES));
        }
        lines.push(format!("problem: {problem}"));

        let config = example.config.iter().flat_map(|config| config.lines().map(str::trim));
        let config = config.filter(|line| !line.is_empty() && !line.starts_with('#'));
        let config: Vec<_> = config.map(|line| escape(line, SHOWN_COLUMNS)).collect();
        let printed = if problem.is_in_file() { &[][..] } else { &example.last_lines };
        for (title, quoted) in [("configuration:", &config[..]), ("printed last:", printed)] {
            lines.extend((!quoted.is_empty()).then(|| title.to_owned()));
            lines.extend(quoted.iter().map(|line| format!("  | {line}")));
        }
        lines.extend_from_slice(commands);
        lines.join("\n   ") + "\n"
    }
}

/// Returns a line for each kind of note, with its first case as the example.
pub fn notes(outcomes: &[Outcome]) -> Vec<String> {
    // The first case, its note, and the number of cases.
    let mut kinds: Vec<(&str, &Note, usize)> = Vec::new();
    for outcome in outcomes {
        for note in &outcome.notes {
            match kinds.iter_mut().find(|(_, first, _)| discriminant(*first) == discriminant(note))
            {
                Some((.., cases)) => *cases += 1,
                None => kinds.push((&outcome.name, note, 1)),
            }
        }
    }
    let mut lines = Vec::new();
    for (name, note, cases) in kinds {
        let cases = count(cases, "case");
        lines.push(match note {
            Note::NotABoard(fault) => format!(
                "in {cases}, a PERFECT=False maze is not a Pac-Man board. Version 2.2 of the exercise \
                 needs one, and 2.0 and 2.1 do not; --rules pacman makes this a failure.\n      \
                 In {name}: {}", fault.problem()
            ),
            Note::LoneClosedCells(text) => format!("in {cases}, such as {name}, {text}"),
            Note::Refused => format!(
                "the program refused {name}: check its values, and that no end is on the 42"
            ),
            Note::TooLargeToJudge => {
                format!("the maze of {name} was not judged: a side is over 100 cells")
            }
        });
    }
    lines
}

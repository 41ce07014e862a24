//! Makes the text that `--test` prints.

use itertools::Itertools;
use serde_json::json;

use super::note::Note;
use super::{Cause, Outcome};
use crate::io::{count, escape, first_few, json_line};
use crate::model::Seed;

/// A cause names at most this many of its cases, and of its problems.
const NAMED: usize = 4;
const SHOWN_COLUMNS: usize = 120;
const CLASSIC: &str = "Only version 2.2 of the exercise demands this; --rules classic lifts it.";

/// Says how much of the test was run.
pub struct Extent {
    pub seed: Seed,
    pub is_project: bool,
    /// This option left cases out.
    pub narrowed_by: Option<&'static str>,
    pub was_interrupted: bool,
}

/// Each value is its exit code.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Passed = 0,
    WouldFail = 1,
    NotFullyTested = 2,
}

impl Verdict {
    pub fn of(outcomes: &[Outcome], extent: &Extent) -> Self {
        if outcomes.iter().any(Outcome::has_failed) {
            Self::WouldFail
        } else if extent.was_interrupted || outcomes.iter().any(is_untested) {
            Self::NotFullyTested
        } else {
            Self::Passed
        }
    }
}

fn is_untested(outcome: &Outcome) -> bool {
    outcome.skip.as_ref().is_some_and(|skip| !skip.is_for_a_person())
}

pub fn progress_line(outcome: &Outcome) -> String {
    match outcome.skip {
        Some(_) => format!("skip  {}\n", outcome.name),
        None if outcome.has_passed() => format!("pass  {}\n", outcome.name),
        None => format!("FAIL  {}: {}\n", outcome.name, outcome.rules().join(", ")),
    }
}

pub fn json(outcome: &Outcome) -> String {
    let mut notes = Vec::from_iter(outcome.mistake.as_ref().map(ToString::to_string));
    notes.extend(outcome.notes.iter().map(Note::to_string));
    notes.extend(outcome.skip.as_ref().map(ToString::to_string));
    json_line(&json!({
        "case": outcome.name,
        "passed": outcome.has_passed(),
        "skipped": outcome.skip.is_some(),
        "rules": outcome.rules(),
        "notes": notes,
        "config": outcome.config.as_ref().map_or("", |config| config.text()),
    }))
}

/// The commands repeat the failure and show it.
pub fn cause(number: usize, cause: &Cause<'_>, commands: &[String]) -> String {
    let Cause { cases, example, problem, mistake } = cause;
    let mut heading = format!("\n{number}. {}, in {}", title(cause), count(cases.len(), "case"));
    let detail = mistake.map(ToString::to_string).or(problem.detail());
    heading.extend(detail.map(|detail| format!(": {detail}")));
    let mut lines = vec![heading, format!("case: {}", example.name)];
    let others = cases.iter().filter(|case| case.name != example.name);
    lines.extend(others.take(NAMED - 1).map(|case| format!("also: {}", case.name)));
    lines.extend((cases.len() > NAMED).then(|| format!("and {} more", cases.len() - NAMED)));
    // Several keys of one case can cause the same crash.
    let like = example.problems.iter().filter(|other| problem.has_same_cause(other));
    lines.extend(like.map(|problem| format!("problem: {problem}")).unique().take(NAMED));
    lines.extend(problem.is_only_in_version_2_2().then(|| CLASSIC.to_owned()));
    if let Some(config) = &example.config {
        let settings = config.settings();
        let settings = settings.text().lines().map(|line| escape(line.trim(), SHOWN_COLUMNS));
        lines.extend(quoted("configuration:", &Vec::from_iter(settings)));
    }
    // A case keeps the last lines of only its first problem.
    if problem.needs_last_lines() && problem.has_same_cause(&example.problems[0]) {
        lines.extend(quoted("printed:", &example.last_lines));
    }
    lines.extend_from_slice(commands);
    lines.join("\n   ") + "\n"
}

fn title(cause: &Cause<'_>) -> String {
    cause.mistake.map_or(cause.problem.rule().to_string(), |_| "one mistake".to_owned())
}

fn quoted(title: &str, lines: &[String]) -> Vec<String> {
    let title = (!lines.is_empty()).then(|| title.to_owned());
    title.into_iter().chain(lines.iter().map(|line| format!("  | {line}"))).collect()
}

/// Gives each kind of note and of skip once, with its first case as the example.
pub fn notes_and_skips(outcomes: &[Outcome]) -> String {
    let notes = outcomes.iter().flat_map(|case| case.notes.iter().map(move |note| (note, case)));
    let skips = outcomes.iter().filter_map(|case| Some((case.skip.as_ref()?, case)));
    let paragraph = |sentence: String, cases: &[&Outcome], has_lines: bool| {
        let last_lines = if has_lines { &cases[0].last_lines[..] } else { &[] };
        let lines =
            [vec![sentence, format!("in {}", name_cases(cases))], quoted("printed:", last_lines)];
        format!("\n{}\n", lines.concat().join("\n   "))
    };
    let mut text = String::new();
    for (note, cases) in grouped(notes, Note::is_like) {
        text += &paragraph(format!("note: {note}."), &cases, note.needs_last_lines());
    }
    for (skip, cases) in grouped(skips, PartialEq::eq) {
        text += &paragraph(format!("skipped: {skip}."), &cases, true);
    }
    text
}

fn grouped<'a, T>(
    items: impl Iterator<Item = (&'a T, &'a Outcome)>,
    is_like: impl Fn(&T, &T) -> bool,
) -> Vec<(&'a T, Vec<&'a Outcome>)> {
    let mut groups: Vec<(&T, Vec<&Outcome>)> = Vec::new();
    for (item, case) in items {
        match groups.iter_mut().find(|(first, _)| is_like(first, item)) {
            Some((_, cases)) if cases.last().is_some_and(|last| last.name == case.name) => {}
            Some((_, cases)) => cases.push(case),
            None => groups.push((item, vec![case])),
        }
    }
    groups
}

fn name_cases(cases: &[&Outcome]) -> String {
    first_few(cases.iter().map(|case| format!("\"{}\"", case.name)), 2, ", ")
}

/// Counts the cases, says what is left for a person, and ends with the verdict.
pub fn last_lines(outcomes: &[Outcome], causes: &[Cause<'_>], extent: &Extent) -> String {
    let passed = outcomes.iter().filter(|outcome| outcome.has_passed()).count();
    let mut text = format!("\n{passed} of {} passed", count(outcomes.len(), "case"));
    match outcomes.iter().filter(|outcome| outcome.skip.is_some()).count() {
        0 => {}
        skipped => text += &format!(", and {skipped} could not be judged"),
    }
    text += &format!(". --seed {} repeats this test.\n", extent.seed);
    text += "The drawing is not compared with the file. Only a person can judge that, whether the \
             42 can be read, and whether the messages are clear";
    if extent.is_project {
        text += "; also the docstrings, the content of the README and the licence, the package's \
                 build, and whether all is committed";
    }
    format!("{text}.\n{}\n", verdict_line(outcomes, causes, extent))
}

fn verdict_line(outcomes: &[Outcome], causes: &[Cause<'_>], extent: &Extent) -> String {
    let untested = Vec::from_iter(outcomes.iter().filter(|outcome| is_untested(outcome)));
    let mut line = match (Verdict::of(outcomes, extent), extent.narrowed_by) {
        (Verdict::WouldFail, _) => {
            let with_details = |name: String| {
                let named = causes.iter().filter(|it| it.mistake.is_none() && title(it) == name);
                let details = named.filter_map(|it| it.problem.detail()).unique().join("; ");
                if details.is_empty() { name } else { format!("{name} ({details})") }
            };
            let is_only_2_2 = causes.iter().all(|cause| cause.problem.is_only_in_version_2_2());
            let advice = if is_only_2_2 { format!(" {CLASSIC}") } else { String::new() };
            format!(
                "Would fail: {}.{advice}",
                causes.iter().map(title).unique().map(with_details).join(", ")
            )
        }
        (Verdict::NotFullyTested, _) if untested.is_empty() => "Not fully tested.".to_owned(),
        (Verdict::NotFullyTested, _) => {
            format!(
                "Not fully tested: {}. Each \"skipped\" above says what to do.",
                name_cases(&untested)
            )
        }
        (Verdict::Passed, Some(option)) => format!("Passed in part: {option} left cases out."),
        (Verdict::Passed, None) if !extent.is_project => "Passed.".to_owned(),
        (Verdict::Passed, None) => "Ready: all that a machine can try has passed.".to_owned(),
    };
    if extent.was_interrupted {
        line += " The test was interrupted.";
    }
    if !extent.is_project {
        line += " Only the program was judged, because its folder has no a_maze_ing.py.";
    }
    line
}

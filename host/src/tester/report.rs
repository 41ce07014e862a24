//! Makes the text that `--test` prints.

#[cfg(test)]
mod tests;

use serde_json::json;

use super::note::{Note, Skip};
use super::problem::Problem;
use super::{Cause, Outcome};
use crate::io::{count, escape, json_line};
use crate::model::Seed;

/// A cause names at most this many of its cases.
const NAMED_CASES: usize = 4;
const SHOWN_COLUMNS: usize = 120;

pub fn progress_line(outcome: &Outcome) -> String {
    match outcome.skip {
        Some(_) => format!("skip  {}\n", outcome.name),
        None if !outcome.has_failed() => format!("pass  {}\n", outcome.name),
        None => format!("FAIL  {}: {}\n", outcome.name, outcome.rules().join(", ")),
    }
}

pub fn json(outcome: &Outcome) -> String {
    let mut notes = Vec::from_iter(outcome.mistake.as_ref().map(ToString::to_string));
    notes.extend(outcome.notes.iter().map(Note::to_string));
    notes.extend(outcome.skip.map(|skip| skip.to_string()));
    json_line(&json!({
        "case": outcome.name,
        "passed": !outcome.has_failed(),
        "skipped": outcome.skip.is_some(),
        "rules": outcome.rules(),
        "notes": notes,
        "config": outcome.config.as_deref().unwrap_or_default(),
    }))
}

/// Each cause has a list of commands, which repeat its failure and show it.
pub fn causes(causes: &[Cause<'_>], commands: &[Vec<String>], were_kept: bool) -> String {
    let numbered = (1..).zip(causes).zip(commands);
    let mut text: String = numbered.map(|((number, it), lines)| cause(number, it, lines)).collect();
    if !causes.is_empty() && !were_kept {
        text += "\n--keep DIR saves each cause's files, and gives the commands to see it.\n";
    }
    text
}

fn cause(number: usize, cause: &Cause<'_>, commands: &[String]) -> String {
    let Cause { cases, example, problem, mistake } = cause;
    let title =
        if mistake.is_some() { "one mistake".to_owned() } else { problem.rule().to_string() };
    let mut heading = format!("\n{number}. {title}, in {}", count(cases.len(), "case"));
    let detail = mistake.map(ToString::to_string).or(problem.detail().map(str::to_owned));
    heading.extend(detail.map(|detail| format!(": {detail}")));
    let mut lines = vec![heading, format!("case: {}", example.name)];
    let others = cases.iter().filter(|&&case| !std::ptr::eq(case, *example));
    lines.extend(others.take(NAMED_CASES - 1).map(|case| format!("also: {}", case.name)));
    if cases.len() > NAMED_CASES {
        lines.push(format!("and {} more", cases.len() - NAMED_CASES));
    }
    lines.push(format!("problem: {problem}"));
    let is_in_menu = matches!(problem, Problem::CrashInMenu { .. });
    // Several keys of one case can cause the same crash.
    let repeats = example.problems.iter().filter(|&it| !std::ptr::eq(it, *problem));
    let repeats = repeats.filter(|other| is_in_menu && other.has_same_cause(problem));
    lines.extend(repeats.map(|other| format!("problem: {other}")));

    let config = example.config.iter().flat_map(|config| config.lines().map(str::trim));
    let config = config.filter(|line| !is_in_menu && !line.is_empty() && !line.starts_with('#'));
    let config: Vec<_> = config.map(|line| escape(line, SHOWN_COLUMNS)).collect();
    let printed = problem.evidence(&example.last_lines);
    for (title, quoted) in [("configuration:", &config[..]), ("printed last:", printed)] {
        lines.extend((!quoted.is_empty()).then(|| title.to_owned()));
        lines.extend(quoted.iter().map(|line| format!("  | {line}")));
    }
    lines.extend_from_slice(commands);
    lines.join("\n   ") + "\n"
}

/// Gives each kind of note once, with its first case as the example.
pub fn notes(outcomes: &[Outcome]) -> String {
    let mut kinds: Vec<(Note, Vec<&str>)> = Vec::new();
    for outcome in outcomes {
        for note in &outcome.notes {
            let Some((first, names)) = kinds.iter_mut().find(|(first, _)| first.is_like(note))
            else {
                kinds.push((note.clone(), vec![&outcome.name]));
                continue;
            };
            names.push(&outcome.name);
            names.dedup();
            if let (Note::ChangedFiles(all), Note::ChangedFiles(more)) = (first, note) {
                all.extend(more.iter().cloned());
            }
        }
    }
    let lines = kinds.iter().map(|(note, names)| match note {
        Note::MissingFiles(_) | Note::ChangedFiles(_) => format!("\nnote: {note}.\n"),
        // These end with the program's own words, which get no full stop.
        Note::Refused { .. } | Note::ExitCode { .. } => {
            format!("\nnote: {note}\n      Seen in {}.\n", name_cases(names))
        }
        _ => format!("\nnote: {note}.\n      Seen in {}.\n", name_cases(names)),
    });
    lines.collect()
}

/// Says what passed, what was skipped, and what is left for the student to check.
pub fn last_lines(outcomes: &[Outcome], seed: Seed, tries_menu: bool) -> String {
    let mut skips: Vec<(Skip, Vec<&str>)> = Vec::new();
    for Outcome { name, skip, .. } in outcomes {
        match (skip, skips.iter_mut().find(|(first, _)| Some(*first) == *skip)) {
            (_, Some((_, names))) => names.push(name),
            (Some(skip), None) => skips.push((*skip, vec![name])),
            (None, None) => {}
        }
    }
    let skipped: usize = skips.iter().map(|(_, names)| names.len()).sum();
    let passed = outcomes.iter().filter(|outcome| !outcome.has_failed()).count() - skipped;
    let mut text = format!("\n{passed} of {} passed", count(outcomes.len(), "case"));
    if skipped > 0 {
        text += &format!(", and {skipped} {} skipped", if skipped == 1 { "was" } else { "were" });
    }
    text += &format!(". --seed {seed} repeats this test.\n");
    for (skip, names) in skips {
        text += &format!("Skipped {}: {skip}.\n", name_cases(&names));
    }
    if !tries_menu {
        text += "The menu was not tried, because of --no-menu.\n";
    } else if outcomes.iter().any(|outcome| outcome.got_keys) {
        text += "Keys were typed into your program; --no-menu leaves out the cases for its menu.\n";
    }
    text + "An evaluator also checks the display, flake8 and mypy, the README and the package. \
            This test does not.\n"
}

fn name_cases(names: &[&str]) -> String {
    match names {
        [name] => format!("\"{name}\""),
        _ => format!("{}, such as \"{}\"", count(names.len(), "case"), names[0]),
    }
}

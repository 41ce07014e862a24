//! `--test`: running someone's program on many configurations.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use super::generate::choose_seed;
use super::keep::Keeper;
use super::progress::ProgressBar;
use crate::check::Rules;
use crate::io::{
    Failure, Input, InputError, Result, count, ignore_closed_stdout, print, print_to_stderr,
};
use crate::model::{Seed, SeedChoice};
use crate::test::{ConfigText, Outcome, Runner, Schedule, report};

pub struct Test {
    pub config: Input,
    /// It holds the program, and then its arguments.
    pub command: Vec<OsString>,
    pub rules: Rules,
    pub seed: SeedChoice,
    pub random_cases: usize,
    pub timeout: Duration,
    pub keep: Option<PathBuf>,
    pub as_json: bool,
}

impl Test {
    pub(super) fn run(self) -> Result<ExitCode> {
        let text = self.config.read_text().map_err(|error| error.failure(&self.config.name()))?;
        let theirs = ConfigText::new(&text);
        if theirs.value("WIDTH").or(theirs.value("HEIGHT")).is_none() {
            let problem =
                InputError::new("is not a configuration: it has no WIDTH= or HEIGHT= line");
            return Err(problem.failure(&self.config.name()));
        }
        let keeper =
            self.keep.as_deref().map(|folder| Keeper::new(folder, &self.command, self.rules));
        let keeper = keeper.transpose()?;
        let own_maze = theirs.value("OUTPUT_FILE").map(PathBuf::from);
        let mut runner = Runner::new(self.command.clone(), self.timeout, own_maze);
        let seed = choose_seed(self.seed)?;
        let schedule = Schedule::new(theirs, seed.bits(), self.random_cases);

        let mut steps = Vec::new();
        let mut has_given_up = false;
        while steps.len() < schedule.steps() && !has_given_up {
            let Some(case) = schedule.case(&steps) else {
                steps.push(None);
                continue;
            };
            let bar = ProgressBar::show(steps.len(), schedule.steps());
            let run = runner.run(&case)?;
            drop(bar);
            let outcome = Outcome::of(case, run, self.rules);
            let line = if self.as_json { report::json } else { report::progress_line };
            ignore_closed_stdout(print(&line(&outcome)))?;
            has_given_up = steps.is_empty() && outcome.did_not_start && !outcome.passed();
            steps.push(Some(outcome));
        }

        let left_out = steps.iter().filter(|step| step.is_none()).count();
        let outcomes: Vec<_> = steps.into_iter().flatten().collect();
        let causes = report::causes(&outcomes);
        let kept = causes
            .iter()
            .map(|cause| keeper.as_ref().map_or(Ok(Vec::new()), |keeper| keeper.save(cause)));
        let kept = kept.collect::<Result<Vec<_>>>()?;
        let summary = summary(&outcomes, &causes, &kept, left_out, seed);
        if !self.as_json {
            ignore_closed_stdout(print(&summary))?;
        } else if has_given_up {
            print_to_stderr(summary.trim());
        }
        if has_given_up {
            let reason = outcomes[0].problems.first().map(ToString::to_string);
            let reason = reason.unwrap_or_default();
            return Err(Failure::Error(format!("the test stopped at its first case: {reason}")));
        }
        Ok(if outcomes.iter().all(Outcome::passed) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

/// `kept` has the lines that `--keep` adds to each cause.
fn summary(
    outcomes: &[Outcome],
    causes: &[report::Cause<'_>],
    kept: &[Vec<String>],
    left_out: usize,
    seed: Seed,
) -> String {
    let mut text = String::new();
    for (number, (cause, commands)) in (1..).zip(causes.iter().zip(kept)) {
        text += &cause.text(number, commands);
    }
    let mut notes = report::notes(outcomes);
    if left_out > 0 {
        let cases = count(left_out, "case");
        notes.push(format!(
            "{cases} left out: each needs the maze of an earlier case, which gave none to use"
        ));
    }
    text.extend(notes.iter().map(|note| format!("\nnote: {note}\n")));
    let passed = outcomes.iter().filter(|outcome| outcome.passed()).count();
    text += &format!(
        "\n{passed} of {} passed. --seed {seed} repeats this test.\n",
        count(outcomes.len(), "case")
    );
    if kept.iter().any(Vec::is_empty) {
        text +=
            "--keep DIR saves each cause's files, and gives the commands to repeat and see it.\n";
    }
    text
}

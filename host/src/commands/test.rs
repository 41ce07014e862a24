//! `--test` runs someone's program on many configurations.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use super::generate::choose_seed;
use super::keep::{Keeper, shell_line};
use super::progress::ProgressBar;
use crate::check::Rules;
use crate::io::{
    Failure, Input, InputError, Result, ignore_closed_stdout, print, print_to_stderr, quote,
};
use crate::model::{Seed, SeedChoice};
use crate::tester::{Cause, ConfigText, Outcome, Runner, Schedule, Step, Tester, report};

const USUAL_TIMEOUT: Duration = Duration::from_secs(30);

pub struct Test {
    pub config: Input,
    /// The program comes first, and then its arguments.
    pub command: Vec<OsString>,
    pub answers: Vec<String>,
    pub rules: Rules,
    pub seed: SeedChoice,
    pub random_cases: usize,
    pub tries_menu: bool,
    pub only: Option<String>,
    pub timeout: Option<Duration>,
    pub keep: Option<PathBuf>,
    pub as_json: bool,
}

impl Test {
    pub(super) fn run(self) -> Result<ExitCode> {
        let theirs = self.read_config()?;
        let own_maze = theirs.value("OUTPUT_FILE").map(PathBuf::from);
        let seed = choose_seed(self.seed)?;
        let schedule = Schedule::new(theirs, seed.bits(), self.random_cases, self.tries_menu);
        if !schedule.steps.iter().any(|step| self.is_chosen(step)) {
            let text = quote(self.only.as_deref().unwrap_or_default());
            return Err(Failure::Error(format!("--only: no case has {text} in its name")));
        }
        let keeper = self.keep.as_deref().map(|it| Keeper::new(it, &self.command, self.rules));
        let keeper = keeper.transpose()?;
        let timeout = self.timeout.unwrap_or(USUAL_TIMEOUT);
        let runner = Runner::new(self.command.clone(), self.answers.clone(), timeout, own_maze);
        let tester = Tester::new(runner, self.rules, schedule.usual.clone());
        let (outcomes, has_given_up) = self.take_steps(&schedule, tester)?;

        let causes = Cause::find_all(&outcomes);
        let mut commands = Vec::new();
        for cause in &causes {
            let rerun = format!("rerun: {}", self.rerun_command(cause.example, seed));
            let kept = keeper.as_ref().map(|keeper| keeper.save(cause)).transpose()?;
            commands.push([vec![rerun], kept.unwrap_or_default()].concat());
        }
        let summary = report::causes(&causes, &commands, keeper.is_some())
            + &report::notes(&outcomes)
            + &report::last_lines(&outcomes, seed, self.tries_menu);
        if !self.as_json {
            ignore_closed_stdout(print(&summary))?;
        } else if has_given_up {
            print_to_stderr(summary.trim());
        }
        match causes.first() {
            None => Ok(ExitCode::SUCCESS),
            Some(_) if !has_given_up => Ok(ExitCode::FAILURE),
            Some(Cause { problem, .. }) => {
                Err(Failure::Error(format!("the test stopped at its first case: {problem}")))
            }
        }
    }

    fn read_config(&self) -> Result<ConfigText> {
        let text = self.config.read_text().map_err(|error| error.failure(&self.config.name()))?;
        let config = ConfigText::new(&text);
        if config.value("WIDTH").or(config.value("HEIGHT")).is_none() {
            let problem = "is not a configuration: it has no WIDTH= or HEIGHT= line";
            return Err(InputError::new(problem).failure(&self.config.name()));
        }
        Ok(config)
    }

    fn is_chosen(&self, step: &Step) -> bool {
        self.only
            .as_ref()
            .is_none_or(|text| step.name.to_lowercase().contains(&text.to_lowercase()))
    }

    /// Prints a line for each case. Also returns whether the first case stopped the test.
    fn take_steps(&self, schedule: &Schedule, mut tester: Tester) -> Result<(Vec<Outcome>, bool)> {
        // The first step always runs, because it shows how the program behaves.
        let others = schedule.steps[1..].iter().filter(|step| self.is_chosen(step));
        let steps: Vec<_> = schedule.steps[..1].iter().chain(others).collect();
        let mut outcomes = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            let bar = ProgressBar::show(index, steps.len());
            let mut outcome = tester.take(step)?;
            drop(bar);
            let gives_up = index == 0 && outcome.is_blocked;
            if gives_up || self.is_chosen(step) {
                tester.note_changed_files(&mut outcome);
                let line = if self.as_json { report::json } else { report::progress_line };
                ignore_closed_stdout(print(&line(&outcome)))?;
                outcomes.push(outcome);
            }
            if gives_up {
                return Ok((outcomes, true));
            }
        }
        Ok((outcomes, false))
    }

    /// Returns the command line that runs only this case.
    fn rerun_command(&self, outcome: &Outcome, seed: Seed) -> String {
        let mut words = vec!["a_maze_ing".to_owned(), "--test".to_owned()];
        words.push(self.config.path().display().to_string());
        let mut add = |flag: &str, value: String| words.extend([flag.to_owned(), value]);
        add("--seed", seed.to_string());
        add("--only", outcome.name.clone());
        self.answers.iter().for_each(|answer| add("--send", answer.clone()));
        self.timeout.inspect(|timeout| add("--timeout", timeout.as_secs_f64().to_string()));
        if self.random_cases > 0 {
            add("--runs", self.random_cases.to_string());
        }
        if self.rules == Rules::Pacman {
            add("--rules", "pacman".to_owned());
        }
        words.push("--".to_owned());
        words.extend(self.command.iter().map(|word| word.to_string_lossy().into_owned()));
        shell_line(words.iter().map(String::as_str))
    }
}

//! `--test` runs someone's program on many configurations, and checks their project.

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
    signals,
};
use crate::model::{Seed, SeedChoice};
use crate::tester::report::{self, Extent, Verdict};
use crate::tester::{
    self, Cause, ConfigText, Options, Outcome, RANDOM_CASES, RANDOM_CASES_IF_SLOW, Step, Tester,
};

const USUAL_TIMEOUT: Duration = Duration::from_secs(30);
/// Each case has its own copy of the lines that are not comments.
const MOST_SETTING_BYTES: usize = 4096;

pub struct Test {
    pub config: Input,
    /// The program comes first, and then its arguments.
    pub command: Vec<OsString>,
    pub answers: Vec<String>,
    pub rules: Rules,
    pub seed: SeedChoice,
    pub random_cases: Option<usize>,
    pub tries_menu: bool,
    pub only: Option<String>,
    pub timeout: Option<Duration>,
    pub keep: Option<PathBuf>,
    pub as_json: bool,
}

impl Test {
    pub(super) fn run(self) -> Result<ExitCode> {
        let seed = choose_seed(self.seed)?;
        let options = Options {
            command: self.command.clone(),
            answers: self.answers.clone(),
            rules: self.rules,
            timeout: self.timeout.unwrap_or(USUAL_TIMEOUT),
            seed: seed.bits(),
        };
        let mut tester = Tester::new(self.read_config()?, self.config.path(), options)?;
        if self.chosen_steps(&tester, RANDOM_CASES).is_empty() {
            let text = quote(self.only.as_deref().unwrap_or_default());
            return Err(Failure::Error(format!("--only: no case has {text} in its name")));
        }
        let keeper = self.keep.as_deref().map(|it| Keeper::new(it, &self.command, self.rules));
        let keeper = keeper.transpose()?;

        tester::stop_on_signals();
        let mut outcomes = Vec::new();
        let taken = self.take_steps(&mut tester, &mut outcomes);
        let interruption = tester::interruption();
        if interruption.is_none() {
            taken?;
        }
        let extent = Extent {
            seed,
            is_project: tester.is_project(),
            narrowed_by: self.narrowing_option(&tester),
            was_interrupted: interruption.is_some(),
        };
        let reported = self.report(&outcomes, &extent, keeper.as_ref());
        interruption.into_iter().for_each(signals::act_by_default);
        reported.map(|()| ExitCode::from(Verdict::of(&outcomes, &extent) as u8))
    }

    fn read_config(&self) -> Result<ConfigText> {
        let text = self.config.read_text().map_err(|error| error.failure(&self.config.name()))?;
        let config = ConfigText::new(&text);
        let problem = if config.value("WIDTH").or(config.value("HEIGHT")).is_none() {
            "is not a configuration: it has no WIDTH= or HEIGHT= line".to_owned()
        } else if config.settings().text().len() > MOST_SETTING_BYTES {
            format!("has over {MOST_SETTING_BYTES} bytes that are not comments")
        } else {
            return Ok(config);
        };
        Err(InputError::new(problem).failure(&self.config.name()))
    }

    fn chosen_steps(&self, tester: &Tester, usual_random_cases: usize) -> Vec<Step> {
        let only = self.only.as_deref().unwrap_or_default().to_lowercase();
        let mut steps = tester.schedule(self.random_cases.unwrap_or(usual_random_cases));
        steps.retain(|step| step.name.to_lowercase().contains(&only));
        steps.retain(|step| self.tries_menu || !step.is_of_menu());
        steps
    }

    /// `--only` can choose any random case that a quick program gets.
    fn usual_random_cases(&self, tester: &Tester) -> usize {
        if tester.is_quick() || self.only.is_some() { RANDOM_CASES } else { RANDOM_CASES_IF_SLOW }
    }

    fn narrowing_option(&self, tester: &Tester) -> Option<&'static str> {
        let has_fewer = self.random_cases.is_some_and(|it| it < self.usual_random_cases(tester));
        let options = [
            ("--only", self.only.is_some()),
            ("--no-menu", !self.tries_menu),
            ("--runs", has_fewer),
        ];
        options.into_iter().find(|(_, narrows)| *narrows).map(|(name, _)| name)
    }

    /// Prints a line for each case. Only JSON has one for each of the many random ones.
    fn take_steps(&self, tester: &mut Tester, outcomes: &mut Vec<Outcome>) -> Result<()> {
        let needs_program = self.chosen_steps(tester, RANDOM_CASES).iter().any(Step::needs_program);
        let first_bar = ProgressBar::show(0, 1);
        let blocked = if needs_program { tester.find_baseline()? } else { None };
        drop(first_bar);
        let mut steps = self.chosen_steps(tester, self.usual_random_cases(tester));
        steps.retain(|step| blocked.is_none() || !step.needs_program());
        let total = steps.len() + usize::from(blocked.is_some());
        let (mut bar, mut printed) = (Some(ProgressBar::show(0, total)), Ok(()));
        let mut add = |outcome: Outcome| {
            bar = None;
            let is_random = steps.iter().any(|step| step.is_random && step.name == outcome.name);
            if printed.is_ok() && (self.as_json || !is_random) {
                let line = if self.as_json { report::json } else { report::progress_line };
                printed = ignore_closed_stdout(print(&line(&outcome)));
            }
            outcomes.push(outcome);
            bar = Some(ProgressBar::show(outcomes.len(), total));
        };
        blocked.into_iter().for_each(&mut add);
        tester.take(&steps, add)?;
        printed
    }

    fn report(&self, outcomes: &[Outcome], extent: &Extent, keeper: Option<&Keeper>) -> Result<()> {
        let causes = Cause::find_all(outcomes);
        let mut text = String::new();
        for (number, cause) in (1..).zip(&causes) {
            let mut commands = Vec::from_iter(self.rerun_line(cause.example, extent.seed));
            commands.extend(keeper.map(|it| it.save(cause)).transpose()?.into_iter().flatten());
            text += &report::cause(number, cause, &commands);
        }
        if keeper.is_none() && causes.iter().any(|cause| cause.example.file.is_some()) {
            text += "\n--keep DIR saves each cause's files, and gives the commands to see it.\n";
        }
        text += &report::notes_and_skips(outcomes);
        text += &report::last_lines(outcomes, &causes, extent);
        if self.as_json {
            print_to_stderr(text.trim());
            return Ok(());
        }
        ignore_closed_stdout(print(&text))
    }

    /// Gives the command line that runs only this case, unless that is what the user just ran.
    fn rerun_line(&self, outcome: &Outcome, seed: Seed) -> Option<String> {
        let is_chosen = self.only.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(&outcome.name));
        if is_chosen || outcome.name == tester::BASELINE_NAME {
            return None;
        }
        let mut words = vec!["a_maze_ing".to_owned(), "--test".to_owned()];
        words.push(self.config.path().display().to_string());
        let mut add = |flag: &str, value: String| words.extend([flag.to_owned(), value]);
        add("--seed", seed.to_string());
        add("--only", outcome.name.clone());
        self.answers.iter().for_each(|answer| add("--send", answer.clone()));
        self.timeout.inspect(|timeout| add("--timeout", timeout.as_secs_f64().to_string()));
        self.random_cases.inspect(|cases| add("--runs", cases.to_string()));
        if self.rules == Rules::Classic {
            add("--rules", "classic".to_owned());
        }
        words.push("--".to_owned());
        words.extend(self.command.iter().map(|word| word.to_string_lossy().into_owned()));
        Some(format!("rerun: {}", shell_line(words.iter().map(String::as_str))))
    }
}

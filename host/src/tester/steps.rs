//! Takes the steps of a schedule in turn. It also makes the extra runs that a step needs, or that
//! prove the cause of a failure.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use mazegen::Maze;

use super::case::{Case, Excuse, Wanted};
use super::judge::judge;
use super::key::Key;
use super::long_waits::LongWaits;
use super::mistake::Mistake;
use super::note::{Note, Skip};
use super::problem::{Problem, SeedProblem};
use super::runner::Run;
use super::schedule::{Step, Task};
use super::setup::{Ends, Setup, needs_forty_two};
use super::{ConfigText, Outcome, Runner, menu, project};
use crate::check::{Demands, Judgement, Rules};
use crate::formats::maze_file::MazeFile;
use crate::io::Result;
use crate::model::Rule;

/// A seed that is taken from the clock changes in this time.
const CLOCK_SEED_WAIT: Duration = Duration::from_millis(1100);

pub struct Tester {
    runner: Runner,
    rules: Rules,
    usual_config: ConfigText,
    /// This is unknown until the usual configuration has been tried.
    refuses_usual_config: Option<bool>,
    /// Each configuration is kept with the first file that it gave.
    files: HashMap<ConfigText, Option<Vec<u8>>>,
    /// The program printed these words for a maze that has a "42".
    usual_words: Option<HashSet<String>>,
    long_waits: LongWaits,
    /// This is unknown until a failure gives a reason to find out.
    takes_row_first: Option<bool>,
    has_unrepeated_seed: bool,
    /// If the menu did not read one key, the other menu cases are skipped for the same reason.
    menu_skip: Option<Skip>,
}

impl Tester {
    pub fn new(runner: Runner, rules: Rules, usual_config: ConfigText) -> Self {
        Self {
            runner,
            rules,
            usual_config,
            refuses_usual_config: None,
            files: HashMap::new(),
            usual_words: None,
            long_waits: LongWaits::default(),
            takes_row_first: None,
            has_unrepeated_seed: false,
            menu_skip: None,
        }
    }

    pub fn take(&mut self, Step { name, task, groups }: &Step) -> Result<Outcome> {
        let outcome = match task {
            _ if self.long_waits.would_repeat(groups) => Outcome::skipped(Skip::RepeatsLongWait),
            Task::OwnConfig(case) => self.try_own_config(case)?,
            Task::Run(case) => self.try_case(case)?.0,
            Task::Comments(case) => self.try_comments(case)?,
            Task::MoveEnds { setup, ends, config } => self.try_ends(*setup, *ends, config)?,
            Task::Compare { earlier, case, problem } => self.compare(earlier, case, *problem)?,
            Task::Menu { configs, keys } => self.try_menu(configs, keys)?,
            Task::Skip(skip) => Outcome::skipped(*skip),
        };
        self.long_waits.record(groups, &outcome);
        Ok(Outcome { name: name.clone(), ..outcome })
    }

    /// The note covers every run since the last call, including those that have no outcome.
    pub fn note_changed_files(&self, outcome: &mut Outcome) {
        let paths = self.runner.take_changed_files();
        outcome.notes.extend((!paths.is_empty()).then_some(Note::ChangedFiles(paths)));
    }

    fn try_case(&mut self, case: &Case) -> Result<(Outcome, Run)> {
        let run = self.runner.run(case)?;
        let mut outcome = judge(case, &run, self.rules);
        if let Some(config) = &case.config {
            let file = run.file.clone().filter(|_| !run.ending.is_timeout());
            if !case.expects_error() {
                self.files.entry(config.clone()).or_insert(file);
            }
            if *config == self.usual_config && case.wanted == Wanted::Maze {
                let is_refused = matches!(
                    outcome.problems[..],
                    [Problem::NoMaze { .. } | Problem::EndsAfterEnter]
                );
                self.refuses_usual_config.get_or_insert(is_refused);
            }
            if outcome.has_failed() && self.is_row_and_column(case, config, &run)? {
                outcome.mistake = Some(Mistake::RowAndColumn);
            }
        }
        if let Some(maze) = parse(run.file.as_deref()).filter(|_| !case.expects_error()) {
            outcome.notes.extend(self.on_forty_two_message(&maze, &run));
        }
        if outcome.is_refusal {
            self.weigh_refusal(case, &mut outcome)?;
        }
        Ok((outcome, run))
    }

    /// A refusal says something about its case only if the program does not refuse everything.
    fn weigh_refusal(&mut self, case: &Case, outcome: &mut Outcome) -> Result<()> {
        if self.refuses_usual_config()? {
            outcome.skip = Some(Skip::RefusesGoodConfig);
        } else if let Some(excuse) = case.excuse().filter(|_| !case.expects_error()) {
            outcome.notes.push(Note::Refused { excuse, last_lines: outcome.last_lines.clone() });
        }
        Ok(())
    }

    fn refuses_usual_config(&mut self) -> Result<bool> {
        if self.refuses_usual_config.is_none() {
            self.try_case(&Case::new(self.usual_config.clone(), Wanted::Maze))?;
        }
        Ok(self.refuses_usual_config == Some(true))
    }

    fn try_comments(&mut self, case: &Case) -> Result<Outcome> {
        let (mut outcome, _) = self.try_case(case)?;
        if matches!(outcome.problems[..], [Problem::NoMaze { .. }])
            && !self.refuses_usual_config()?
        {
            outcome.problems = vec![Problem::RejectsComment];
        }
        Ok(outcome)
    }

    fn try_own_config(&mut self, case: &Case) -> Result<Outcome> {
        let (mut outcome, run) = self.try_case(case)?;
        if let ([Problem::MisplacedMaze(path)], Some(config)) =
            (&outcome.problems[..], &case.config)
            && self.ignores_width(config, &run)?
        {
            outcome.problems = vec![Problem::IgnoresConfig(path.clone())];
            outcome.is_blocked = true;
        }
        // What looked like a refusal was a menu's answer to Enter.
        if outcome.skip == Some(Skip::RefusesGoodConfig) && run.got_enter() {
            outcome.problems = vec![Problem::EndsAfterEnter];
            (outcome.skip, outcome.is_blocked) = (None, true);
        }
        let shows_too_little = outcome.cells.is_some_and(|cells| run.printed.marks() < cells);
        if run.file.is_some() && run.was_at_rest && run.crash.is_none() && shows_too_little {
            outcome.notes.push(Note::NoDisplay);
        }
        outcome.notes.extend(project::missing_files());
        Ok(outcome)
    }

    fn try_ends(&mut self, setup: Setup, ends: Ends, config: &ConfigText) -> Result<Outcome> {
        let maze = self.file_for(config)?.and_then(|bytes| maze_with_true_walls(&bytes));
        let Some(maze) =
            maze.filter(|maze| (maze.width(), maze.height()) == (setup.width, setup.height))
        else {
            return Ok(Outcome::skipped(Skip::NoEarlierMaze));
        };
        let (wanted, skip) = match ends {
            Ends::Inside | Ends::SideBySide => (Wanted::Maze, Skip::NoEarlierMaze),
            _ => (Wanted::MazeOrRefusal(Excuse::EndOnFortyTwo), Skip::NoFortyTwo),
        };
        match setup.with_ends(ends, &maze) {
            Some(setup) => Ok(self.try_case(&Case::new(setup.write_into(config), wanted))?.0),
            None => Ok(Outcome::skipped(skip)),
        }
    }

    /// `problem` is what the comparison of the two files can show.
    fn compare(
        &mut self,
        earlier: &ConfigText,
        case: &Case,
        mut problem: SeedProblem,
    ) -> Result<Outcome> {
        let earlier = self.file_for(earlier)?;
        let (mut outcome, mut run) = self.try_case(case)?;
        if problem == SeedProblem::NotRandom && earlier.is_some() && outcome.file == earlier {
            std::thread::sleep(CLOCK_SEED_WAIT);
            (outcome, run) = self.try_case(case)?;
        }
        if earlier.is_none() || outcome.file.is_none() || run.ending.is_timeout() {
            return Ok(outcome.or_skipped(Skip::NothingToCompare));
        }
        let must_repeat =
            matches!(problem, SeedProblem::NotRepeated | SeedProblem::ZeroNotRepeated);
        if (outcome.file == earlier) != must_repeat {
            // The seed 0 is not a cause of its own if no seed repeats.
            if must_repeat && self.has_unrepeated_seed {
                problem = SeedProblem::NotRepeated;
            }
            self.has_unrepeated_seed |= must_repeat;
            outcome.problems.push(Problem::Seed(problem));
        }
        Ok(outcome)
    }

    /// Uses the first of the configurations that gives a maze.
    fn try_menu(&mut self, configs: &[ConfigText], keys: &[Key]) -> Result<Outcome> {
        if let Some(skip) = self.menu_skip {
            return Ok(Outcome::skipped(skip));
        }
        for config in configs {
            if self.file_for(config)?.is_some() {
                let case = Case::new(config.clone(), Wanted::Maze);
                let outcome = menu::try_keys(&mut self.runner, &case, keys)?;
                self.menu_skip = outcome.skip;
                return Ok(outcome);
            }
        }
        Ok(Outcome::skipped(Skip::NoEarlierMaze))
    }

    /// Runs the program, unless an earlier step has tried this configuration.
    fn file_for(&mut self, config: &ConfigText) -> Result<Option<Vec<u8>>> {
        if !self.files.contains_key(config) {
            self.try_case(&Case::new(config.clone(), Wanted::Maze))?;
        }
        Ok(self.files.get(config).cloned().flatten())
    }

    /// Any word that the program does not print for a maze with a "42" counts as the message.
    fn on_forty_two_message(&mut self, maze: &Maze, run: &Run) -> Option<Note> {
        if maze.cells().any(|cell| !maze.is_corridor(cell)) {
            self.usual_words.get_or_insert_with(|| run.printed.words());
            return None;
        }
        let is_all_seen = run.was_at_rest && run.printed.is_whole();
        let is_small = !needs_forty_two(maze.width(), maze.height());
        (is_small && is_all_seen && run.printed.words().is_subset(self.usual_words.as_ref()?))
            .then_some(Note::NoFortyTwoMessage)
    }

    /// Returns whether the misplaced maze keeps its size when the configuration gets wider.
    fn ignores_width(&mut self, config: &ConfigText, run: &Run) -> Result<bool> {
        let Some(asked) = config.asked() else { return Ok(false) };
        let wider = config.clone().with("WIDTH", u16::from(asked.width.value) + 1);
        let probe = self.runner.run(&Case::new(wider, Wanted::Maze))?;
        let [first, second] = [run, &probe].map(|run| {
            let maze = parse(Some(&run.misplaced_maze.as_ref()?.bytes))?;
            Some((maze.width(), maze.height()))
        });
        Ok(first.is_some() && first == second)
    }

    /// Returns whether the case failed because the program takes `x,y` as row and column. The proof
    /// is that it finds a path between the wanted cells once they are written the other way round.
    fn is_row_and_column(&mut self, case: &Case, config: &ConfigText, run: &Run) -> Result<bool> {
        let Some(swapped) =
            config.with_swapped_ends().filter(|it| it.ends_fit() != config.ends_fit())
        else {
            return Ok(false);
        };
        if self.takes_row_first.is_none()
            && case.wanted == Wanted::Maze
            && run.file.is_none()
            && !run.ending.is_timeout()
        {
            let probe = self.runner.run(&Case::new(swapped, Wanted::Maze))?;
            let end_of_path = probe.file.and_then(|bytes| {
                let MazeFile { maze, footer, .. } = MazeFile::parse(&bytes).ok()?;
                footer
                    .path
                    .ok()?
                    .into_iter()
                    .try_fold(config.cell("ENTRY")?, |cell, step| maze.step(cell, step))
            });
            self.takes_row_first =
                Some(end_of_path.is_some() && end_of_path == config.cell("EXIT"));
        }
        Ok(self.takes_row_first == Some(true))
    }
}

/// Returns `None` if a mistake in writing the walls hides where the "42" is.
fn maze_with_true_walls(file: &[u8]) -> Option<Maze> {
    let Judgement { maze, mistake, .. } =
        Judgement::of(&MazeFile::parse(file).ok()?, &Demands::default());
    mistake.is_none_or(|mistake| !mistake.explains(Rule::Pattern)).then_some(maze)
}

fn parse(file: Option<&[u8]>) -> Option<Maze> {
    Some(MazeFile::parse(file?).ok()?.maze)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tester::long_waits::MOST_LONG_WAITS;
    use crate::tester::schedule::Group;

    #[test]
    fn a_step_that_could_only_repeat_a_long_wait_is_skipped() {
        let runner = Runner::new(Vec::new(), Vec::new(), Duration::ZERO, None);
        let mut tester = Tester::new(runner, Rules::Classic, ConfigText::new(""));
        let task = Task::Skip(Skip::NoSeedKey);
        let step = Step { name: String::new(), task, groups: vec![Group::Bad] };
        let failure =
            Outcome { problems: vec![Problem::Silent], was_long_wait: true, ..Outcome::default() };
        for _ in 0..MOST_LONG_WAITS {
            assert!(tester.take(&step).is_ok_and(|it| it.skip == Some(Skip::NoSeedKey)));
            tester.long_waits.record(&step.groups, &failure);
        }
        assert!(tester.take(&step).is_ok_and(|it| it.skip == Some(Skip::RepeatsLongWait)));
    }
}

//! Takes the steps of a schedule. Each makes the runs that it needs, except that the menu's steps
//! share theirs. After a timeout, the random steps that have not started are skipped.

use std::sync::atomic::Ordering;
use std::time::Duration;

use mazegen::{Cell, Kind};

use super::case::{Case, Excuse, Wanted};
use super::judge::closed_cells;
use super::mistake::Mistake;
use super::note::Note;
use super::problem::{Problem, SeedProblem};
use super::running::Ending;
use super::schedule::Action;
use super::setup::{Ends, Setup};
use super::skip::Skip;
use super::{ConfigText, Outcome, Step, Tester, parallel};
use crate::io::Result;
use crate::model::Rule;

/// A seed that is taken from the clock changes in this time.
pub const CLOCK_SEED_WAIT: Duration = Duration::from_millis(1100);

impl Tester {
    /// Gives each outcome to `report`, in the order of the steps.
    pub fn take(&self, steps: &[Step], report: impl FnMut(Outcome)) -> Result<()> {
        let take = |step: &Step| Ok(Outcome { name: step.name.clone(), ..self.take_one(step)? });
        parallel::for_each(steps, take, report)
    }

    fn take_one(&self, step: &Step) -> Result<Outcome> {
        match &step.action {
            // A hundred more long waits would say nothing new.
            _ if step.is_random && self.has_timed_out.load(Ordering::Relaxed) => {
                Ok(Outcome::skipped(Skip::AfterTimeout))
            }
            Action::Run(case) => self.try_with_forty_two(case),
            Action::MoveEnds(case, setup, ends) => self.try_ends(case, *setup, *ends),
            Action::CompareSeeds(configs, problem) => self.compare_seeds(configs, *problem),
            Action::SwappedExit { bad, good } => self.try_swapped_exit(bad, good),
            Action::Menu(check) => self.check_menu(*check),
            Action::Project(check) => self.check_project(*check),
        }
    }

    pub(super) fn try_case(&self, case: &Case) -> Result<Outcome> {
        let run = self.run(case)?;
        if run.ending == Ending::TimedOut && !case.is_large() {
            self.has_timed_out.store(true, Ordering::Relaxed);
        }
        Ok(self.outcome(case, &run))
    }

    /// If the maze is not perfect, its "42" is compared with the one in the perfect maze.
    fn try_with_forty_two(&self, case: &Case) -> Result<Outcome> {
        let outcome = self.try_case(case)?;
        let is_braided = case.config.asked().is_some_and(|asked| asked.kind != Kind::Perfect);
        let Some(maze) = outcome.maze().filter(|_| is_braided) else { return Ok(outcome) };
        let closed = closed_cells(&maze);
        if closed.is_empty()
            || 2 * closed.len() >= maze.cells().count()
            || outcome.mistake.is_some()
        {
            return Ok(outcome);
        }
        let config = case.config.clone().with_perfect(true);
        let perfect = self.try_case(&Case { config, ..case.clone() })?;
        let has_stray_cells = perfect.notes.iter().any(|it| matches!(it, Note::ClosedCells(_)));
        let whole = perfect.maze().filter(|_| perfect.mistake.is_none() && !has_stray_cells);
        let whole = whole.as_ref().map(closed_cells).unwrap_or_default();
        // A board must have an open centre, so a program may open that cell of its "42".
        let is_middle = |at: u8, side: u8| at == side / 2 || at == (side - 1) / 2;
        let is_centre =
            |cell: &Cell| is_middle(cell.x, maze.width()) && is_middle(cell.y, maze.height());
        let is_broken = closed.iter().all(|cell| whole.contains(cell))
            && whole.iter().any(|cell| !closed.contains(cell) && !is_centre(cell));
        let problem = Problem::BrokenFortyTwo { found: closed.len(), whole: whole.len() };
        Ok(if is_broken { outcome.with_problem(problem) } else { outcome })
    }

    fn try_ends(&self, case: &Case, setup: Setup, ends: Ends) -> Result<Outcome> {
        let first = self.try_case(case)?;
        let is_misread = first.mistake.as_ref().is_some_and(|it| it.explains_rule(Rule::Pattern));
        let size = (setup.width, setup.height);
        let maze = first.maze().filter(|it| !is_misread && (it.width(), it.height()) == size);
        let Some(moved) = maze.and_then(|maze| setup.with_ends(ends, &maze)) else {
            let is_refused = first.file.is_none();
            return Ok(if is_refused { first } else { first.or_skipped(Skip::NoMazeToUse) });
        };
        let wanted = match ends {
            Ends::Inside | Ends::SideBySide => case.wanted,
            _ => Wanted::MazeOrRefusal(Excuse::EndOnFortyTwo),
        };
        self.try_case(&Case::new(moved.write_into(&case.config, None), wanted))
    }

    /// Compares the files of two runs. `problem` says which result would be wrong.
    fn compare_seeds(&self, configs: &[ConfigText; 2], problem: SeedProblem) -> Result<Outcome> {
        let is_unseeded = problem == SeedProblem::NotRandom;
        if self.seed_key.is_none() && !is_unseeded {
            return Ok(Outcome::skipped(Skip::NoSeedKey));
        }
        let may_refuse = is_unseeded || problem == SeedProblem::ZeroNotRepeated;
        let wanted = if may_refuse { Wanted::MazeOrRefusal(Excuse::Seed) } else { Wanted::Maze };
        let [first, second] = configs.clone().map(|config| Case::new(config, wanted));
        let earlier = self.try_case(&first)?;
        if earlier.file.is_none() {
            return Ok(earlier);
        }
        let mut outcome = self.try_case(&second)?;
        let must_repeat =
            matches!(problem, SeedProblem::NotRepeated | SeedProblem::ZeroNotRepeated);
        // A program that takes its seed from the clock repeats its maze within one second.
        if outcome.file == earlier.file && problem != SeedProblem::NoEffect {
            std::thread::sleep(CLOCK_SEED_WAIT);
            outcome = self.try_case(&second)?;
        }
        if outcome.file.is_none() || (outcome.file == earlier.file) == must_repeat {
            return Ok(outcome);
        }
        Ok(match problem {
            // A student may have chosen 0 to mean no seed.
            SeedProblem::ZeroNotRepeated => {
                outcome.notes.push(Note::RandomForZero);
                outcome
            }
            SeedProblem::NotRandom if first.config.may_have_seed() => {
                outcome.or_skipped(Skip::MayHaveSeed)
            }
            _ if !is_unseeded && !self.is_seed_key_sure => outcome.or_skipped(Skip::NoSeedKey),
            _ => outcome.with_problem(Problem::Seed(problem)),
        })
    }

    /// A program takes x,y as row and column if it accepts this bad exit, and not its mirror image.
    fn try_swapped_exit(&self, bad: &Case, good: &Case) -> Result<Outcome> {
        let outcome = self.try_case(bad)?;
        let is_accepted =
            outcome.problems.iter().any(|it| matches!(it, Problem::AcceptedBadConfig));
        let is_swapped = is_accepted && self.run(good)?.file.is_none();
        Ok(Outcome { mistake: is_swapped.then_some(Mistake::RowAndColumn), ..outcome })
    }
}

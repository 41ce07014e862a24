//! Judges the program's menu, by what `explore` found in it.

mod explore;
mod offer;
mod picture;
mod task;
mod visit;

pub use explore::Findings;
use explore::Trial;
use itertools::Itertools;
pub use task::Task;
use visit::{Look, Visit};

use super::case::Case;
use super::config_text::is_seed;
use super::note::Note;
use super::problem::Problem;
use super::running::{Crash, Ending, Key};
use super::skip::Skip;
use super::{Outcome, Tester};
use crate::io::Result;

/// A source with one of these words may have a menu.
const INPUT_WORDS: [&str; 6] = ["input(", "stdin", "getch", "readchar", "curses", "textual"];

#[derive(Clone, Copy)]
pub enum Check {
    Display,
    EmptyLine,
    Nonsense,
    EndOfInput,
    Interrupt,
    EachKey,
    Task(Task),
}

pub const CHECKS: [(&str, Check); 9] = [
    ("the maze is drawn", Check::Display),
    ("an empty line", Check::EmptyLine),
    ("nonsense", Check::Nonsense),
    ("the end of input (Ctrl-D)", Check::EndOfInput),
    ("Ctrl-C", Check::Interrupt),
    ("each key", Check::EachKey),
    (Task::NewMaze.name(), Check::Task(Task::NewMaze)),
    (Task::Path.name(), Check::Task(Task::Path)),
    (Task::Colours.name(), Check::Task(Task::Colours)),
];

impl Tester {
    pub(super) fn check_menu(&self, check: Check) -> Result<Outcome> {
        let findings = self.findings()?;
        let Findings { case, first, trials } = findings;
        if let Some(outcome) = self.why_no_menu(case, first) {
            let is_repeat = outcome.has_failed() && !matches!(check, Check::Display);
            return Ok(if is_repeat { Outcome::skipped(Skip::NoMenuToUse) } else { outcome });
        }
        let type_once = |key| Ok(self.wrong_input(case, &self.way(case).visit(&[key], None)?));
        let plain = Outcome { config: Some(case.config.clone()), ..Outcome::default() };
        match check {
            Check::Nonsense => Ok(self.wrong_input(case, first)),
            Check::EmptyLine => type_once(Key::Enter),
            Check::EndOfInput => type_once(Key::EndOfInput),
            Check::Interrupt => type_once(Key::Interrupt),
            Check::Display => Ok(self.display(findings, plain)),
            Check::Task(task) => Ok(self.task(findings, task, plain)),
            Check::EachKey => {
                let outcomes = trials.iter().map(|trial| self.action(findings, trial));
                let worst_first = outcomes.sorted_by_key(|it| (!it.has_failed(), it.has_passed()));
                let add = |mut all: Outcome, next: Outcome| {
                    all.problems.extend(next.problems);
                    all
                };
                Ok(worst_first.reduce(add).unwrap_or(plain))
            }
        }
    }

    /// Returns `None` if the program showed a menu and read a key.
    fn why_no_menu(&self, case: &Case, visit: &Visit) -> Option<Outcome> {
        if visit.has_typed && visit.has_read {
            return None;
        }
        let outcome = self.crash(case, &visit.run);
        if !outcome.has_passed() || visit.has_typed || !visit.has_read {
            return Some(outcome.or_skipped(Skip::KeysUnread));
        }
        let may_be_off = self.own_config.own_keys().any(|key| !is_seed(key))
            && self
                .program
                .folder
                .has_python_line(|it| INPUT_WORDS.iter().any(|word| it.contains(word)));
        Some(match self.may_open_window || may_be_off || !visit.run.keys.is_empty() {
            true if self.lacks_screen() => outcome.or_skipped(Skip::NoScreen),
            true => outcome.or_skipped(Skip::MenuMayBeOff),
            false => outcome.with_problem(Problem::NoMenu),
        })
    }

    fn wrong_input(&self, case: &Case, Visit { run, has_read, looks, .. }: &Visit) -> Outcome {
        let mut outcome = self.crash(case, run);
        // On a full screen, Enter may rightly choose the highlighted Quit.
        let has_ended = matches!(run.ending, Ending::Exited(_))
            && !looks.iter().any(|look| look.is_full_screen);
        match (run.keys.last(), &run.crash) {
            (Some(Key::Interrupt), crash) => {
                outcome.problems.clear();
                let has_traceback = matches!(crash, Some(Crash::Traceback(_)));
                outcome.notes.extend(has_traceback.then_some(Note::TracebackOnCtrlC));
            }
            (Some(Key::Enter | Key::Text(_)), None) if has_ended => {
                outcome.notes.push(Note::EndsOnWrongInput)
            }
            _ => {}
        }
        if *has_read { outcome } else { outcome.or_skipped(Skip::KeysUnread) }
    }

    /// Fails a choice that crashes, or that is an action and exits with an error. Quit and a bad
    /// choice may exit with any code, so the menu must list the choice, and not as Quit.
    fn action(&self, findings: &Findings, Trial { offer, visit, .. }: &Trial) -> Outcome {
        let Findings { case, first, trials } = findings;
        let (run, outcome) = (&visit.run, self.crash(case, &visit.run));
        let code = if let Ending::Exited(status) = run.ending { status.code() } else { None };
        let last_words = run.last_lines.last().map(|line| line.to_lowercase()).unwrap_or_default();
        let names_error = ["error", "exception"].iter().any(|word| last_words.contains(word));
        let unlisted = trials.iter().filter(|it| it.offer.label.is_empty()).map(|it| &it.visit);
        let mut bad_choices = unlisted.chain([first]);
        let is_action = offer.is_marked
            && !offer.is_quit()
            && (offer.task().is_some() || names_error)
            && !bad_choices.any(|bad| bad.ends_like(visit));
        match code {
            Some(code) if code != 0 && is_action && outcome.has_passed() => {
                outcome.with_problem(Problem::ActionFails { code, keys: run.keys.clone() })
            }
            _ if !visit.has_read => outcome.or_skipped(Skip::KeysUnread),
            _ => outcome,
        }
    }

    fn display(&self, Findings { first, trials, .. }: &Findings, outcome: Outcome) -> Outcome {
        let looks = || first.looks.iter().chain(trials.iter().flat_map(|it| &it.visit.looks));
        let is_plain = |look: &Look| look.is_sure && !look.is_full_screen;
        // The drawing may lie behind a key that the test did not find.
        let has_tried_all = trials.iter().any(|trial| trial.offer.task().is_some());
        if looks().any(|look| look.picture.is_some()) {
            outcome
        } else if looks().all(is_plain) && has_tried_all && !self.may_open_window {
            outcome.with_problem(Problem::NoDisplay)
        } else {
            outcome.or_skipped(Skip::NotSeen)
        }
    }

    /// What a key does is enough to pass a task. To fail it, the key's label must promise it.
    fn task(
        &self,
        Findings { case, trials, .. }: &Findings,
        task: Task,
        outcome: Outcome,
    ) -> Outcome {
        let named = Vec::from_iter(trials.iter().filter(|trial| trial.offer.task() == Some(task)));
        let mut unnamed = trials.iter().filter(|trial| trial.offer.task().is_none());
        let is_done_unnamed = unnamed.any(|trial| task.is_shown_by(&trial.visit.looks, false));
        let is_done_named = named.iter().any(|trial| task.is_shown_by(&trial.visit.looks, true));
        // If a key does not draw the maze again, the user may have to choose "Draw" next.
        let has_other_choice = trials.iter().any(|Trial { offer, .. }| {
            offer.is_marked && offer.task().is_none() && !offer.is_quit()
        });
        let is_refuted = |Trial { offer, visit, .. }: &&Trial| {
            task.is_refuted_by(&visit.looks, offer)
                && (!has_other_choice || visit.looks.iter().all(|look| look.is_redrawn))
        };
        let may_have_seed = task == Task::NewMaze && case.config.may_have_seed();
        match named.first() {
            None if is_done_unnamed => outcome,
            _ if is_done_named => outcome,
            Some(trial)
                if named.iter().all(is_refuted) && !is_done_unnamed && !self.may_open_window =>
            {
                match may_have_seed {
                    true => outcome.or_skipped(Skip::MayHaveSeed),
                    false => {
                        outcome.with_problem(Problem::NoEffect { task, keys: trial.keys.clone() })
                    }
                }
            }
            _ => outcome.or_skipped(Skip::NotSeen),
        }
    }
}

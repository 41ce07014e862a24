//! Tries each key that the menu offers, and each choice one level down, from a fresh start.

mod offer;
mod picture;
mod task;
mod visit;

use std::sync::PoisonError;

use itertools::Itertools;
use offer::Offer;
pub use task::Task;
use visit::{Look, Visit, Way, is_unchanged};

use super::case::{Case, Wanted};
use super::config_text::is_seed;
use super::note::Note;
use super::problem::Problem;
use super::running::{Crash, Ending, Key};
use super::skip::Skip;
use super::{Outcome, Tester, parallel};
use crate::io::Result;

/// These limits end the search in a screen that is full of lone letters.
const MOST_KEYS: usize = 36;
const MOST_CHOICES: usize = 12;
/// A program that has a menu has one of these words in its source.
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

/// Holds what the program did with each choice.
pub struct Findings {
    case: Case,
    /// This visit typed nonsense. If it did not get through, there are no trials.
    first: Visit,
    trials: Vec<Trial>,
}

struct Trial {
    keys: Vec<Key>,
    /// For a choice in a submenu, the label has the words of both levels.
    offer: Offer,
    visit: Visit,
}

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

    fn findings(&self) -> Result<&Findings> {
        let (lock, findings) = &self.menu;
        let _lock = lock.lock().unwrap_or_else(PoisonError::into_inner);
        match findings.get() {
            Some(findings) => Ok(findings),
            None => self.explore().map(|new| findings.get_or_init(|| new)),
        }
    }

    fn way(&self, case: &Case) -> Way<'_> {
        let keys = match &self.baseline {
            // If the last key wrote the file and quit, the menu is the prompt that got that key.
            Some((_, run)) if matches!(run.ending, Ending::Exited(_)) => {
                &run.keys[..run.keys.len().saturating_sub(1)]
            }
            Some((_, run)) => &run.keys,
            None => &[][..],
        };
        Way { program: &self.program, inputs: self.inputs(case), keys }
    }

    fn explore(&self) -> Result<Findings> {
        let usual = self.baseline.as_ref().map_or(&self.own_config, |(config, _)| config);
        // With a seed, a program may rightly make the same maze again.
        let unseeded = usual.clone().without(self.seed_key.as_deref().unwrap_or_default());
        let mut case = Case::new(unseeded, Wanted::Maze);
        if self.run(&case)?.file.is_none() {
            case.config = usual.clone();
        }
        let way = self.way(&case);
        let first = way.visit(&[Key::nonsense()], None)?;
        let mut trials = Vec::new();
        if self.why_no_menu(&case, &first).is_none() {
            let offers = first.looks[0].offers.iter().cloned().chain((0..=9).map(Offer::unlisted));
            let offers =
                Vec::from_iter(offers.unique_by(|it| it.key.to_lowercase()).take(MOST_KEYS));
            let try_key = |offer: &Offer| try_offer(&way, &first, &[], offer.clone());
            parallel::for_each(&offers, try_key, |trial| trials.push(trial))?;
            let choices = Vec::from_iter(trials.iter().flat_map(|it| choices_below(it, &first)));
            let try_choice =
                |(keys, offer): &(Vec<Key>, Offer)| try_offer(&way, &first, keys, offer.clone());
            parallel::for_each(&choices, try_choice, |trial| trials.push(trial))?;
            trials.extend(try_show_and_hide(&way, &trials)?);
        }
        Ok(Findings { case, first, trials })
    }

    /// Returns `None` if the program came to a menu and read a key there.
    fn why_no_menu(&self, case: &Case, visit: &Visit) -> Option<Outcome> {
        if visit.has_typed && visit.has_read {
            return None;
        }
        let (judge, outcome) = (self.judge(), self.judge().crash(case, &visit.run));
        if !outcome.has_passed() || visit.has_typed || !visit.has_read {
            return Some(outcome.or_skipped(Skip::KeysUnread));
        }
        let may_be_off = self.own_config.own_keys().any(|key| !is_seed(key))
            && self
                .program
                .folder
                .has_python_line(|it| INPUT_WORDS.iter().any(|word| it.contains(word)));
        Some(match self.may_open_window || may_be_off || !visit.run.keys.is_empty() {
            true if judge.lacks_screen => outcome.or_skipped(Skip::NoScreen),
            true => outcome.or_skipped(Skip::MenuMayBeOff),
            false => outcome.with_problem(Problem::NoMenu),
        })
    }

    fn wrong_input(&self, case: &Case, Visit { run, has_read, looks, .. }: &Visit) -> Outcome {
        let mut outcome = self.judge().crash(case, run);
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

    /// Quit and a bad choice may exit with any code. A choice is known to be neither if the menu
    /// lists it, it names a task or ends with an error, and no bad choice gets the same answer.
    fn action(&self, findings: &Findings, Trial { offer, visit, .. }: &Trial) -> Outcome {
        let Findings { case, first, trials } = findings;
        let (run, outcome) = (&visit.run, self.judge().crash(case, &visit.run));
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
        // Unless the maze is drawn again, some other choice may be the one that shows it.
        let has_other_choice = trials.iter().any(|Trial { offer, .. }| {
            offer.is_marked && offer.task().is_none() && !offer.is_quit()
        });
        let is_refuted = |Trial { offer, visit, .. }: &&Trial| {
            task.is_refuted_by(&visit.looks, offer)
                && (!has_other_choice || visit.looks.iter().all(|look| look.is_redrawn))
        };
        let may_be_excused =
            self.may_open_window || task == Task::NewMaze && case.config.may_have_seed();
        match named.first() {
            None if is_done_unnamed => outcome,
            _ if is_done_named => outcome,
            Some(trial) if named.iter().all(is_refuted) && !is_done_unnamed && !may_be_excused => {
                outcome.with_problem(Problem::NoEffect { task, keys: trial.keys.clone() })
            }
            _ => outcome.or_skipped(Skip::NotSeen),
        }
    }
}

/// A menu that shows `[R]` mostly wants `r`. The capital is tried if that acts like nonsense.
fn try_offer(way: &Way<'_>, nonsense: &Visit, before: &[Key], offer: Offer) -> Result<Trial> {
    let try_as = |text: String| {
        let key = if text.is_empty() { Key::Enter } else { Key::Text(text) };
        let keys = [before, &[key]].concat();
        way.visit(&keys, offer.task()).map(|visit| Trial { keys, offer: offer.clone(), visit })
    };
    let is_like_nonsense = |Trial { visit, .. }: &Trial| {
        visit.run.crash.is_none()
            && visit.run.ending == nonsense.run.ending
            && is_unchanged(&visit.looks)
    };
    let lower = try_as(offer.key.to_lowercase())?;
    if offer.key == offer.key.to_lowercase() || !is_like_nonsense(&lower) {
        return Ok(lower);
    }
    try_as(offer.key.clone())
}

/// Lists what to type in the submenu that a key opened, after that key.
fn choices_below(Trial { keys, offer, visit }: &Trial, nonsense: &Visit) -> Vec<(Vec<Key>, Offer)> {
    let [main, look, ..] = &visit.looks[..] else { return Vec::new() };
    let is_complaint = nonsense.looks.get(1).is_some_and(|it| !look.is_submenu_of(it));
    if !look.is_submenu_of(main) || is_complaint && !offer.is_marked {
        return Vec::new();
    }
    let listed = look.offers_beyond(main).take(MOST_CHOICES).cloned();
    let choices = listed.chain(["", Key::nonsense().text(), "1"].map(Offer::unlisted));
    let below = |choice: Offer| {
        let label = format!("{} {}", offer.label, choice.label);
        // A wrong answer is a bad choice, whatever the key above it promises.
        let label =
            if choice.label.is_empty() && choice.key.len() > 1 { String::new() } else { label };
        (keys.clone(), Offer { label, is_marked: offer.is_marked && choice.is_marked, ..choice })
    };
    choices.unique_by(|choice| choice.key.to_lowercase()).map(below).collect()
}

/// A menu may have one key to show the path, and another to hide it. They are typed in turn.
fn try_show_and_hide(way: &Way<'_>, trials: &[Trial]) -> Result<Option<Trial>> {
    let paths =
        trials.iter().filter(|it| it.offer.task() == Some(Task::Path) && it.offer.shows_or_hides());
    let paths =
        paths.filter(|it| it.offer.is_marked && !Task::Path.is_shown_by(&it.visit.looks, true));
    let Some((one, other)) = paths.collect_tuple() else { return Ok(None) };
    let visit = way.visit_in_turn(&[&one.keys, &other.keys], Some(Task::Path))?;
    Ok(Some(Trial { keys: one.keys.clone(), offer: one.offer.clone(), visit }))
}

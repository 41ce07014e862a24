//! Tries each key that the menu offers, and each choice one level down, from a fresh start.

use std::sync::PoisonError;

use itertools::Itertools;

use super::Task;
use super::offer::Offer;
use super::visit::{Visit, Way, is_unchanged};
use crate::io::Result;
use crate::tester::case::{Case, Wanted};
use crate::tester::running::{Ending, Key};
use crate::tester::{Tester, parallel};

/// These limits end the search in a screen that is full of lone letters.
const MOST_KEYS: usize = 26;
const MOST_CHOICES: usize = 12;

/// Holds what the program did with each choice.
pub struct Findings {
    pub(super) case: Case,
    /// This visit typed nonsense. If the program did not read that, there are no trials.
    pub(super) first: Visit,
    pub(super) trials: Vec<Trial>,
}

pub struct Trial {
    pub(super) keys: Vec<Key>,
    /// For a choice in a submenu, the label has the words of both levels.
    pub(super) offer: Offer,
    pub(super) visit: Visit,
}

impl Tester {
    pub(super) fn findings(&self) -> Result<&Findings> {
        let (lock, findings) = &self.menu;
        let _lock = lock.lock().unwrap_or_else(PoisonError::into_inner);
        match findings.get() {
            Some(findings) => Ok(findings),
            None => self.explore().map(|new| findings.get_or_init(|| new)),
        }
    }

    pub(super) fn way(&self, case: &Case) -> Way<'_> {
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
        let unseeded = usual.clone().without_seed(self.seed_key.as_deref(), &self.own_config);
        let mut case = Case::new(unseeded, Wanted::Maze);
        if self.run(&case)?.file.is_none() {
            case.config = usual.clone();
        }
        let way = self.way(&case);
        let first = way.visit(&[Key::nonsense()], None)?;
        let mut trials = Vec::new();
        if first.has_typed && first.has_read {
            let listed = first.looks[0].offers.iter().take(MOST_KEYS).cloned();
            let offers = listed.chain((0..=9).map(Offer::unlisted));
            let offers = Vec::from_iter(offers.unique_by(|it| it.key.to_lowercase()));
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
}

/// A menu that shows `[R]` mostly wants `r`. The capital is tried if that acts like nonsense.
fn try_offer(way: &Way<'_>, nonsense: &Visit, before: &[Key], offer: Offer) -> Result<Trial> {
    let try_as = |text: String| {
        let key = match &text[..] {
            "" => Key::Enter,
            text if text == Key::EndOfInput.text() => Key::EndOfInput,
            _ => Key::Text(text),
        };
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
    let choices =
        listed.chain(["", "1"].map(Offer::unlisted)).unique_by(|it| it.key.to_lowercase());
    let choices = choices.map(|choice| Offer {
        label: format!("{} {}", offer.label, choice.label),
        is_marked: offer.is_marked && choice.is_marked,
        ..choice
    });
    let wrong = [Key::nonsense(), Key::EndOfInput].map(|key| Offer::unlisted(key.text()));
    choices.chain(wrong).map(|choice| (keys.clone(), choice)).collect()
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

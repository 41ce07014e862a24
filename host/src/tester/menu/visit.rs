//! A visit starts the program afresh, types one choice into its menu, and records the screens.

use super::Task;
use super::offer::{self, Offer};
use super::picture::Picture;
use crate::io::Result;
use crate::tester::running::{Inputs, Key, Program, Row, Run, Session};
use crate::tester::steps::CLOCK_SEED_WAIT;

/// A colour that is chosen at random can be the same many times in a row.
const MOST_COLOUR_PRESSES: usize = 24;
const MOST_PRESSES: usize = 3;

/// Says how to get to the menu.
pub struct Way<'a> {
    pub program: &'a Program,
    pub inputs: Inputs,
    pub keys: &'a [Key],
}

pub struct Visit {
    pub run: Run,
    /// The first look is at the main menu, and one follows each time that the choice was typed.
    /// None follows a choice that ends the program.
    pub looks: Vec<Look>,
    /// The program read every key that was typed.
    pub has_read: bool,
    /// The choice was typed at least once.
    pub has_typed: bool,
}

#[derive(Clone)]
pub struct Look {
    pub picture: Option<Picture>,
    pub is_redrawn: bool,
    pub is_full_screen: bool,
    pub prompt: String,
    pub offers: Vec<Offer>,
    /// The program had done all that it was going to do, and the picture shows all of it.
    pub is_sure: bool,
    /// The program paused on the way here, so it may have shown something else for a while.
    pub has_paused: bool,
}

impl Visit {
    /// Returns whether both ended in the same way and words, apart from quoting their own key.
    pub fn ends_like(&self, other: &Self) -> bool {
        let last_words = |Self { run, .. }: &Self| {
            let (key, text) = (run.keys.last().map(Key::text), run.printed.recent());
            let words = text.split(|mark: char| !mark.is_alphanumeric());
            let others = words.filter(|word| {
                !word.is_empty() && key.is_none_or(|it| !it.eq_ignore_ascii_case(word))
            });
            Vec::from_iter(others.map(str::to_owned))
        };
        self.run.ending == other.run.ending && last_words(self) == last_words(other)
    }
}

impl Look {
    fn at(session: &Session) -> Self {
        let [whole, recent] = session.screens();
        // A screen that scrolls still has the earlier drawings and menus above the new ones.
        let redrawn = Picture::on(&recent).filter(|_| !whole.is_full_screen);
        let is_all_new = !whole.is_full_screen && !recent.rows.is_empty();
        Self {
            is_redrawn: redrawn.is_some() || whole.is_full_screen,
            picture: redrawn.or_else(|| Picture::on(&whole)),
            offers: offer::on(if is_all_new { &recent } else { &whole }),
            is_full_screen: whole.is_full_screen,
            prompt: whole.prompt,
            has_paused: session.has_slept,
            is_sure: session.is_at_prompt() && !session.printed.has_set_palette,
        }
    }

    /// Lists the offers that the main menu lacks.
    pub fn offers_beyond<'a>(&'a self, main: &'a Self) -> impl Iterator<Item = &'a Offer> {
        self.offers.iter().filter(|offer| !main.offers.contains(offer))
    }

    /// One new offer is more likely a label that has changed, as from "show" to "hide".
    pub fn is_submenu_of(&self, main: &Self) -> bool {
        self.prompt != main.prompt || self.offers_beyond(main).filter(|it| it.is_marked).count() > 1
    }
}

impl Way<'_> {
    /// Types the choice, and repeats it for as long as that can show whether it does a task.
    pub fn visit(&self, choice: &[Key], task: Option<Task>) -> Result<Visit> {
        self.visit_in_turn(&[choice], task)
    }

    pub fn visit_in_turn(&self, choices: &[&[Key]], task: Option<Task>) -> Result<Visit> {
        let (mut looks, mut has_read, mut has_typed) = (Vec::new(), true, false);
        let run = self.program.run_menu(&self.inputs, |session| {
            session.settle()?;
            has_read = press(session, self.keys)?;
            while has_read && session.exit_status.is_none() && !session.printed.has_traceback() {
                let mut keys = choices[looks.len() % choices.len()];
                looks.push(look(session)?);
                if session.exit_status.is_some() || has_typed && !wants_another(&looks, task) {
                    break;
                }
                let (main, last) = (&looks[0], &looks[looks.len() - 1]);
                match keys {
                    _ if !last.is_submenu_of(main) => {}
                    // A submenu that stays open gets only the second key again.
                    [_, second] => keys = std::slice::from_ref(second),
                    // On a full screen, the cursor may only stand after a status that has changed.
                    _ if last.is_full_screen => {}
                    _ => break,
                }
                let is_last_press = looks.len() == MOST_PRESSES;
                if is_last_press && task == Some(Task::NewMaze) {
                    std::thread::sleep(CLOCK_SEED_WAIT);
                }
                has_typed = true;
                has_read = press(session, keys)?;
                // A menu of single keys may want Enter to confirm one.
                if is_last_press && session.seen.is_raw && is_unchanged(&looks) {
                    has_read &= press(session, &[Key::Enter])?;
                }
            }
            Ok(())
        })?;
        Ok(Visit { run, looks, has_read, has_typed })
    }
}

/// Looks at the screen. If that only asks for Enter, the look goes on to the screen after it.
fn look(session: &mut Session) -> Result<Look> {
    let first = Look::at(session);
    let last_row = session.screens()[0].rows.last().map(Row::text).unwrap_or_default();
    let text = format!("{last_row} {}", first.prompt).to_lowercase();
    let asks_for_enter = ["press enter", "any key"].iter().any(|words| text.contains(words));
    if !asks_for_enter || first.offers.iter().any(|offer| offer.is_marked) {
        return Ok(first);
    }
    press(session, &[Key::Enter])?;
    let next = Look::at(session);
    let picture = if next.is_redrawn { next.picture } else { first.picture.or(next.picture) };
    Ok(Look { picture, has_paused: true, is_redrawn: first.is_redrawn || next.is_redrawn, ..next })
}

/// Returns whether the program read every key that it got before its end.
fn press(session: &mut Session, keys: &[Key]) -> Result<bool> {
    for key in keys {
        if session.exit_status.is_some() {
            break;
        }
        session.type_key(key)?;
        session.settle()?;
        if session.seen.has_unread_key {
            return Ok(false);
        }
    }
    Ok(true)
}

fn wants_another(looks: &[Look], task: Option<Task>) -> bool {
    let presses = looks.len() - 1;
    match task {
        None => presses == 1 && looks[0].picture != looks[1].picture,
        Some(task) if task.is_shown_by(looks, true) => false,
        // The many presses serve to prove a failure, which needs a proved prompt and a drawing.
        Some(Task::Colours) if looks[presses].is_sure && looks[presses].is_redrawn => {
            presses < MOST_COLOUR_PRESSES
        }
        Some(_) => presses < MOST_PRESSES,
    }
}

pub fn is_unchanged(looks: &[Look]) -> bool {
    looks.iter().all(|look| look.picture == looks[0].picture)
}

//! Types keys into the program's menu, to see whether one makes it crash.

use super::case::Case;
use super::key::Key;
use super::note::{Note, Skip};
use super::problem::{Crash, Problem};
use super::runner::Ending;
use super::session::Session;
use super::wait::WaitPolicy;
use super::{Outcome, Runner};
use crate::io::Result;

/// Starts the program as often as it takes to try every key.
pub fn try_keys(runner: &mut Runner, case: &Case, mut keys: &[Key]) -> Result<Outcome> {
    let mut outcome = Outcome::default();
    while !keys.is_empty() {
        let mut tried = 0;
        let run =
            runner.run_menu(case, |session, policy| tried = type_keys(session, policy, keys))?;
        // The last lines of the first crash are kept as the evidence.
        if !outcome.has_failed() {
            outcome = Outcome { notes: outcome.notes, ..Outcome::about(case, &run) };
        }
        let has_ended = matches!(run.ending, Ending::Exited(_));
        if tried == 0 {
            let skip = if has_ended { Skip::NoMenu } else { Skip::KeysUnread };
            return Ok(outcome.or_skipped(skip));
        }
        match (run.crash, run.keys.last()) {
            (Some(Crash::Traceback(_)), Some(Key::Interrupt)) => {
                outcome.notes.push(Note::TracebackOnCtrlC)
            }
            (Some(crash), Some(key)) if *key != Key::Interrupt => {
                let last_lines = run.printed.last_lines();
                outcome.problems.push(Problem::CrashInMenu { crash, keys: run.keys, last_lines });
            }
            (None, Some(Key::Enter | Key::Nonsense)) if has_ended => {
                outcome.notes.push(Note::EndsOnWrongInput)
            }
            _ => {}
        }
        keys = &keys[tried..];
    }
    Ok(outcome)
}

/// Returns how many of the keys the main menu got, before the program ended or stopped reading.
fn type_keys(session: &mut Session, policy: &WaitPolicy, keys: &[Key]) -> usize {
    let mut main_prompt = session.prompt();
    let mut is_in_submenu = false;
    let mut tried = 0;
    while let Some(key) = keys.get(tried) {
        session.type_key(if is_in_submenu { Key::Nonsense } else { key.clone() });
        session.wait_until(|seen| !seen.has_unread_key || policy.ignores_key(seen));
        if policy.left_key_unread(&session.seen) {
            session.keys.pop();
            break;
        }
        tried += usize::from(!is_in_submenu);
        session.wait_until(|seen| policy.has_settled(seen));
        let prompt = session.prompt();
        main_prompt = main_prompt.or(prompt.clone());
        // If nonsense does not lead out of a submenu, the program has to be started again.
        let was_in_submenu =
            std::mem::replace(&mut is_in_submenu, prompt.is_some() && prompt != main_prompt);
        if session.exit_status.is_some()
            || session.crash().is_some()
            || was_in_submenu && is_in_submenu
        {
            break;
        }
    }
    session.wait_until(|seen| policy.has_settled_for_good(seen));
    tried
}

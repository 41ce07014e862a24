//! Judges what the program did with one case.

use mazegen::{Kind, MAX_SIDE};

use super::case::{Case, Excuse};
use super::key::Key;
use super::mistake::Mistake;
use super::note::{Note, Skip};
use super::problem::{Problem, TimeoutSign};
use super::runner::{Ending, Run};
use super::setup::needs_forty_two;
use super::wait::Stop;
use super::{ConfigText, Outcome};
use crate::check::{Demands, Judgement, Rules, notes};
use crate::formats::maze_file::MazeFile;
use crate::model::{FaultKind, Leniency, Rule};

pub fn judge(case: &Case, run: &Run, rules: Rules) -> Outcome {
    let mut outcome = Outcome::about(case, run);
    let misplaced = run.leftovers.misplaced_maze.as_ref();
    if case.excuse() == Some(Excuse::MissingFolder) && outcome.file.is_none() {
        outcome.file = misplaced.map(|(_, bytes)| bytes.clone());
    }
    let crash = run.crash.clone();
    let keys = if run.file.is_none() { run.keys.clone() } else { Vec::new() };
    outcome.problems.extend(crash.map(|crash| Problem::Crash { crash, keys }));
    if case.is_bad() && (run.file.is_some() || misplaced.is_some()) {
        outcome.problems.push(Problem::AcceptedBadConfig);
    }
    if !outcome.has_failed() {
        judge_behaviour(&mut outcome, case, run);
    }
    // The half-written file of a program that was still at work proves nothing.
    let was_at_work = run.ending == Ending::Stopped(Stop::TimedOut { was_printing: true });
    if let (Some(config), Some(bytes)) = (&case.config, outcome.file.clone())
        && !(case.is_bad() || was_at_work || outcome.skip.is_some())
    {
        judge_file(&mut outcome, &bytes, config, case.excuse(), rules);
    }
    if let Ending::Exited(status) = run.ending
        && let Some(code) = status.code().filter(|&code| code != 0)
        && outcome.file.is_some()
        && !outcome.has_failed()
    {
        outcome.notes.push(Note::ExitCode { code, last_lines: outcome.last_lines.clone() });
    }
    let is_stuck =
        cannot_start(run) || run.ending == Ending::Stopped(Stop::AtPrompt) || got_enter(run);
    outcome.is_blocked =
        outcome.has_failed() && (run.ending.is_timeout() || is_stuck && run.file.is_none());
    outcome
}

/// Judges everything but a crash and the content of the file.
fn judge_behaviour(outcome: &mut Outcome, case: &Case, run: &Run) {
    let has_file = outcome.file.is_some();
    let is_at_prompt = run.ending == Ending::Stopped(Stop::AtPrompt);
    let problem = match (run.ending, &run.leftovers.misplaced_maze, case.excuse()) {
        (_, Some((path, _)), _) if !has_file => Problem::MisplacedMaze(path.clone()),
        (Ending::Stopped(Stop::TimedOut { was_printing }), _, excuse) => {
            let is_animating = was_printing && excuse.is_some() && case.expects_error();
            if is_animating || excuse == Some(Excuse::Large) {
                return outcome.skip = Some(Skip::TooSlow);
            }
            let sign = match has_file {
                _ if was_printing => TimeoutSign::StillPrinting,
                true => TimeoutSign::UnfinishedFile,
                false => TimeoutSign::Nothing,
            };
            Problem::Timeout { after: run.timeout, expects_error: case.expects_error(), sign }
        }
        _ if has_file => return,
        _ if cannot_start(run) => Problem::CannotStart,
        _ if case.is_bad() && run.has_message => return,
        _ if case.expects_error() && !run.has_message => Problem::Silent,
        _ if is_at_prompt && run.is_first && !case.expects_error() => {
            Problem::WaitsForKey { has_blank_file: run.has_blank_file }
        }
        // A refusal is the usual answer, so it needs no note.
        _ if case.expects_error() => return,
        (.., Some(excuse)) if run.has_message => return outcome.notes.push(Note::Refused(excuse)),
        _ if got_enter(run) && run.is_first => Problem::EndsAfterEnter,
        _ => {
            let last_line = outcome.last_lines.last().map(String::as_str).unwrap_or_default();
            let own_key =
                case.config.as_ref().and_then(|config| config.own_key_named_in(last_line));
            Problem::NoMaze { own_key }
        }
    };
    outcome.problems.push(problem);
}

fn judge_file(
    outcome: &mut Outcome,
    bytes: &[u8],
    config: &ConfigText,
    excuse: Option<Excuse>,
    rules: Rules,
) {
    if config.asked().is_some_and(|asked| asked.width.value.max(asked.height.value) > MAX_SIDE) {
        return outcome.notes.push(Note::TooLargeToJudge);
    }
    let file = match MazeFile::parse(bytes) {
        Ok(file) => file,
        Err(error) => return outcome.problems.push(Problem::Unreadable(error)),
    };
    let judgement_by = |rules| {
        let demands =
            Demands { rules, is_strict: true, config: config.asked(), ..Demands::default() };
        Judgement::of(&file, &demands)
    };
    // A program may move an end off its "42", or leave the "42" out.
    let may_dodge = excuse == Some(Excuse::EndOnFortyTwo);
    let judgement = judgement_by(rules);
    outcome.mistake = Mistake::of(&judgement);
    for fault in judgement.faults {
        match &fault.kind {
            FaultKind::Leniency(Leniency::OddEnd { line }) => {
                outcome.notes.push(Note::OddEnd(line.clone()))
            }
            FaultKind::ClosedCells { .. }
                if !needs_forty_two(file.maze.width(), file.maze.height()) => {}
            _ if may_dodge && matches!(fault.rule, Rule::Pattern | Rule::Config) => {}
            _ => outcome.problems.push(Problem::Fault(fault)),
        }
    }
    // Walls that are written in the wrong way say nothing about dead ends or closed cells.
    if outcome.mistake.as_ref().is_some_and(|mistake| mistake.explains_rule(Rule::DeadEnd)) {
        return;
    }
    if rules == Rules::Classic && config.asked().is_some_and(|asked| asked.kind != Kind::Perfect) {
        let mut faults = judgement_by(Rules::Pacman).faults.into_iter();
        let broken =
            faults.find(|fault| fault.rule.is_only_for_boards() || fault.is_missing_loop());
        outcome.notes.extend(broken.map(Note::NotABoard));
    }
    outcome.notes.extend(notes::on_lone_closed_cells(&file.maze).map(Note::ClosedCells));
}

fn got_enter(run: &Run) -> bool {
    run.keys.contains(&Key::Enter)
}

/// Returns whether a shell or Python could not start the program.
fn cannot_start(run: &Run) -> bool {
    let Ending::Exited(status) = run.ending else { return false };
    matches!(status.code(), Some(126 | 127)) || run.printed.shows_failure_to_start()
}

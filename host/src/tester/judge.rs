//! Judges what the program did with one case.

#[cfg(test)]
mod tests;

use mazegen::{Kind, MAX_SIDE};

use super::case::{Case, Excuse};
use super::mistake::Mistake;
use super::note::{Note, Skip};
use super::problem::{Problem, TimeoutSign};
use super::runner::{Ending, Run};
use super::setup::needs_forty_two;
use super::wait::Stop;
use super::{ConfigText, Outcome};
use crate::check::{self, Demands, Judgement, Rules};
use crate::formats::maze_file::MazeFile;
use crate::model::{FaultKind, Leniency, Rule};

pub fn judge(case: &Case, run: &Run, rules: Rules) -> Outcome {
    let mut outcome = Outcome::about(case, run);
    let misplaced = run.misplaced_maze.as_ref();
    if case.excuse() == Some(Excuse::MissingFolder) && outcome.file.is_none() {
        outcome.file = misplaced.map(|maze| maze.bytes.clone());
    }
    let crash = run.crash.clone();
    let keys = if run.file.is_none() { run.keys.clone() } else { Vec::new() };
    outcome.problems.extend(crash.map(|crash| Problem::Crash { crash, keys }));
    if case.is_bad() && (run.file.is_some() || misplaced.is_some()) {
        outcome.problems.push(Problem::AcceptedBadConfig);
    }
    if !outcome.has_failed() {
        match behaviour(case, run, outcome.file.is_some()) {
            Behaviour::WroteFile => {}
            Behaviour::Refused => outcome.is_refusal = true,
            Behaviour::TooSlow => outcome.skip = Some(Skip::TooSlow),
            Behaviour::Failed(problem) => outcome.problems.push(problem),
        }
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
        cannot_start(run) || run.ending == Ending::Stopped(Stop::AtPrompt) || run.got_enter();
    outcome.is_blocked =
        outcome.has_failed() && (run.ending.is_timeout() || is_stuck && run.file.is_none());
    outcome
}

/// A crash and the content of the file are judged separately from this.
enum Behaviour {
    WroteFile,
    Refused,
    TooSlow,
    Failed(Problem),
}

fn behaviour(case: &Case, run: &Run, has_file: bool) -> Behaviour {
    if let Some(maze) = run.misplaced_maze.as_ref().filter(|_| !has_file) {
        return Behaviour::Failed(Problem::MisplacedMaze(maze.path.clone()));
    }
    let expects_error = case.expects_error();
    if let Ending::Stopped(Stop::TimedOut { was_printing }) = run.ending {
        let may_draw_valid_maze = was_printing && expects_error && !case.is_bad();
        if may_draw_valid_maze || case.excuse() == Some(Excuse::Large) {
            return Behaviour::TooSlow;
        }
        let sign = match (was_printing, has_file) {
            (true, _) => TimeoutSign::StillPrinting,
            (false, true) => TimeoutSign::UnfinishedFile,
            (false, false) => TimeoutSign::Nothing,
        };
        return Behaviour::Failed(Problem::Timeout { after: run.timeout, expects_error, sign });
    }
    if has_file {
        Behaviour::WroteFile
    } else {
        problem_without_file(case, run).map_or(Behaviour::Refused, Behaviour::Failed)
    }
}

/// Returns `None` for a refusal that the case allows.
fn problem_without_file(case: &Case, run: &Run) -> Option<Problem> {
    if cannot_start(run) {
        Some(Problem::CannotStart)
    } else if case.expects_error() {
        (!run.has_message).then_some(Problem::Silent)
    } else if run.printed.shows_recursion_limit() {
        Some(Problem::RecursionLimit)
    } else if run.is_first && run.ending == Ending::Stopped(Stop::AtPrompt) {
        Some(Problem::WaitsForKey { has_blank_file: run.has_blank_file })
    } else if case.excuse().is_some() && run.has_message {
        None
    } else if run.is_first && run.got_enter() {
        Some(Problem::EndsAfterEnter)
    } else {
        let last_line = run.printed.last_lines().pop().unwrap_or_default();
        let own_key = case.config.as_ref().and_then(|config| config.own_key_named_in(&last_line));
        Some(Problem::NoMaze { own_key })
    }
}

fn judge_file(
    outcome: &mut Outcome,
    bytes: &[u8],
    config: &ConfigText,
    excuse: Option<Excuse>,
    rules: Rules,
) {
    let asked = config.asked();
    if asked.as_ref().is_some_and(|asked| asked.width.value.max(asked.height.value) > MAX_SIDE) {
        outcome.notes.push(Note::TooLargeToJudge);
        return;
    }
    let file = match MazeFile::parse(bytes) {
        Ok(file) => file,
        Err(error) => {
            outcome.problems.push(Problem::Unreadable(error));
            return;
        }
    };
    let asks_for_loops = asked.as_ref().is_some_and(|asked| asked.kind != Kind::Perfect);
    let demands = Demands { rules, is_strict: true, config: asked, ..Demands::default() };
    // A program may move an end off its "42", or leave the "42" out.
    let is_closed = |cell| file.maze.contains(cell) && !file.maze.is_corridor(cell);
    let has_closed_end =
        ["ENTRY", "EXIT"].iter().any(|key| config.cell(key).is_some_and(is_closed));
    let may_move_end_or_omit_pattern = match excuse {
        Some(Excuse::EndOnFortyTwo) => true,
        Some(Excuse::OwnConfig) => has_closed_end,
        _ => false,
    };
    let judgement = Judgement::of(&file, &demands);
    outcome.mistake = Mistake::of(&judgement);
    for fault in judgement.faults {
        match &fault.kind {
            FaultKind::Leniency(Leniency::OddEnd { line }) => {
                outcome.notes.push(Note::OddEnd { line: line.clone() })
            }
            FaultKind::ClosedCells { .. }
                if !needs_forty_two(file.maze.width(), file.maze.height()) => {}
            _ if may_move_end_or_omit_pattern
                && matches!(fault.rule(), Rule::Pattern | Rule::Config) => {}
            _ => outcome.problems.push(Problem::Fault(fault)),
        }
    }
    // Walls that are written in the wrong way say nothing about dead ends or closed cells.
    if outcome.mistake.as_ref().is_some_and(|mistake| mistake.explains_rule(Rule::DeadEnd)) {
        return;
    }
    if rules == Rules::Classic && asks_for_loops {
        let as_board = Demands { rules: Rules::Pacman, ..demands };
        let mut faults = Judgement::of(&file, &as_board).faults.into_iter();
        let broken = faults.find(|fault| fault.rule().is_only_for_boards());
        outcome.notes.extend(broken.map(Note::NotABoard));
    }
    let is_on_closed_cells = |note: &check::Note| {
        matches!(note, check::Note::LoneClosedCells(_) | check::Note::FewClosedCells(_))
    };
    outcome
        .notes
        .extend(judgement.notes.into_iter().filter(is_on_closed_cells).map(Note::ClosedCells));
}

/// Returns whether a shell or Python could not start the program.
fn cannot_start(run: &Run) -> bool {
    let Ending::Exited(status) = run.ending else { return false };
    matches!(status.code(), Some(126 | 127)) || run.printed.shows_failure_to_start()
}

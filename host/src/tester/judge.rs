//! Judges one run. A case fails only on evidence, and is skipped where that is weak.

use std::path::Path;

use mazegen::{Cell, MAX_SIDE, Maze};

use super::baseline::DECOY_OUTPUT;
use super::case::{Argument, Case, Excuse};
use super::mistake::Mistake;
use super::note::Note;
use super::problem::Problem;
use super::running::{Crash, Ending, Key, Run};
use super::setup::needs_forty_two;
use super::skip::Skip;
use super::{Outcome, Tester};
use crate::check::{self, Demands, Judgement, Rules};
use crate::formats::maze_file::MazeFile;
use crate::model::{FaultKind, Leniency, Rule};

/// The smallest "42" has two digits of five cells.
const LEAST_CLOSED_CELLS: usize = 10;
/// A run that computes this many times longer than the baseline is taken to be stuck.
const STUCK_FACTOR: u32 = 10;
/// These exceptions may only mean that the test was given the wrong Python.
const WRONG_PYTHON: [&str; 3] = ["ModuleNotFoundError", "ImportError", "SyntaxError"];
/// `sitecustomize.py` prints these words.
const GUARD_WORDS: &str = "\nStopped before changing /";

impl Tester {
    pub(super) fn outcome(&self, case: &Case, run: &Run) -> Outcome {
        let outcome = self.crash(case, run);
        let misplaced = run.misplaced.as_ref();
        if case.is_bad() && (run.file.is_some() || misplaced.is_some()) {
            return outcome.with_problem(Problem::AcceptedBadConfig);
        }
        // A program may write its file elsewhere if the folder is missing.
        let elsewhere = misplaced.filter(|_| case.excuse() == Some(Excuse::MissingFolder));
        // A file proves nothing if the program might still have finished or replaced it.
        let is_final = match run.ending {
            Ending::Exited(_) => true,
            Ending::AtPrompt => !run.is_unfinished || self.first_run().is_some(),
            Ending::Stopped => !run.is_unfinished,
            Ending::TimedOut | Ending::Killed => false,
        };
        let is_usable = |file: &&Vec<u8>| is_final || is_sound(case, file, self.options.rules);
        match run.file.as_ref().filter(is_usable).or(elsewhere.map(|(_, file)| file)) {
            Some(file) => self.with_file(outcome, case, run, file),
            None if outcome.has_passed() => {
                let Outcome { config, last_lines, .. } = outcome;
                Outcome { config, last_lines, ..self.without_file(case, run) }
            }
            None => outcome,
        }
    }

    /// Describes a run, and judges only whether it crashed.
    pub(super) fn crash(&self, case: &Case, run: &Run) -> Outcome {
        let outcome = Outcome {
            config: (case.argument != Argument::MissingFile).then(|| case.config.clone()),
            last_lines: run.last_lines.clone(),
            ..Outcome::default()
        };
        let has_given_up = matches!(run.ending, Ending::Exited(status) if !status.success());
        let lacks_folder =
            run.last_lines.last().is_some_and(|it| self.program.folder.has_file_missed_in(it));
        match run.crash.clone() {
            _ if run.printed.contains_any(&[GUARD_WORDS]) => outcome.or_skipped(Skip::LeavesCopy),
            _ if has_given_up && lacks_folder => outcome.or_skipped(Skip::NotCopied),
            _ if run.ending == Ending::Killed => outcome.or_skipped(Skip::Killed),
            None => outcome,
            Some(Crash::Traceback(Some(name))) if WRONG_PYTHON.contains(&name.as_str()) => {
                outcome.or_skipped(Skip::CannotImport)
            }
            // Without a screen, a program can crash in its first run, or when it opens its window
            // after writing its file. A crash after a key in the menu has another cause.
            Some(_)
                if self.lacks_screen()
                    && run.keys.len()
                        <= self.first_run().map_or(usize::MAX, |it| it.keys.len())
                    && (run.file.is_some() || self.first_run().is_none()) =>
            {
                outcome.or_skipped(Skip::NoScreen)
            }
            Some(crash) => outcome.with_problem(Problem::Crash { crash, keys: run.keys.clone() }),
        }
    }

    fn with_file(&self, earlier: Outcome, case: &Case, run: &Run, file: &[u8]) -> Outcome {
        let judged = judge_file(case, file, self.options.rules);
        let mut outcome = Outcome { mistake: judged.mistake, notes: judged.notes, ..earlier };
        outcome = judged.problems.into_iter().fold(outcome, Outcome::with_problem);
        outcome = judged.skip.into_iter().fold(outcome, Outcome::or_skipped);
        outcome.file = Some(file.to_owned());
        if let (Ending::Exited(status), true) = (run.ending, outcome.has_passed()) {
            outcome.notes.extend(status.code().filter(|&code| code != 0).map(Note::ExitCode));
        }
        let has_said_all = matches!(run.ending, Ending::Exited(_) | Ending::AtPrompt);
        if case.excuse() == Some(Excuse::TooSmall)
            && has_said_all
            && outcome.maze().is_some_and(|maze| closed_cells(&maze).is_empty())
            && self.first_run().is_some_and(|it| run.printed.has_only_words_of(&it.printed))
        {
            outcome.notes.push(Note::NoFortyTwoMessage);
        }
        outcome
    }

    fn without_file(&self, case: &Case, run: &Run) -> Outcome {
        let (fail, skip) = (|problem| Outcome::failed([problem]), Outcome::skipped);
        if let Some((name, _)) = &run.misplaced {
            return fail(match name == Path::new(DECOY_OUTPUT) {
                true => Problem::IgnoresArgument(self.config_name.to_owned()),
                false => Problem::MisplacedMaze(name.clone()),
            });
        }
        let has_message =
            self.first_run().is_some_and(|it| run.printed.says_more_than(&it.printed));
        let may_refuse = case.is_bad() || case.excuse().is_some();
        let timeout = self.options.timeout_of(case);
        let wants_key = Skip::WantsKey { has_answers: !self.options.answers.is_empty() };
        match (run.ending, self.first_run()) {
            (Ending::TimedOut, Some(baseline))
                if run.seemed_stuck
                    && !self.may_open_window
                    && !case.is_large()
                    && run.cpu >= (timeout / 2).max(baseline.time_to_file * STUCK_FACTOR) =>
            {
                return fail(Problem::Timeout(timeout));
            }
            (Ending::TimedOut, _) => return skip(Skip::TooSlow(self.options.timeout)),
            (Ending::AtPrompt, None) => return skip(wants_key),
            (Ending::Stopped, None) if !run.keys.is_empty() => return skip(wants_key),
            (Ending::Exited(_), None) if run.keys.contains(&Key::Enter) => return skip(wants_key),
            (_, None) if self.lacks_screen() => return skip(Skip::NoScreen),
            (Ending::Stopped, _) if !(may_refuse && has_message) => return skip(Skip::Idle),
            _ => {}
        }
        let own_key = run.last_lines.last().and_then(|line| case.config.own_key_named_in(line));
        match (case.excuse(), own_key) {
            _ if case.expects_error() && has_message => Outcome::default(),
            _ if case.expects_error() => fail(Problem::Silent),
            _ if run.printed.contains_any(&["maximum recursion depth exceeded"]) => {
                fail(Problem::RecursionLimit)
            }
            (Some(Excuse::OwnConfig), _) if has_message => skip(Skip::OwnConfigRefused),
            (Some(excuse), _) if has_message => {
                Outcome { notes: vec![Note::Refused(excuse)], ..Outcome::default() }
            }
            (_, Some(key)) => skip(Skip::OwnKey(key)),
            // The program may be refusing to run in a copy, or without a library.
            (_, None) if self.baseline.is_none() && !run.last_lines.is_empty() => {
                skip(Skip::NoFirstMaze)
            }
            (_, None) => fail(Problem::NoMaze),
        }
    }
}

pub fn is_sound(case: &Case, file: &[u8], rules: Rules) -> bool {
    !judge_file(case, file, rules).has_failed()
}

pub fn closed_cells(maze: &Maze) -> Vec<Cell> {
    maze.cells().filter(|&cell| !maze.is_corridor(cell)).collect()
}

fn judge_file(case: &Case, bytes: &[u8], rules: Rules) -> Outcome {
    let asked = case.config.asked();
    if asked.as_ref().is_some_and(|asked| asked.width.value.max(asked.height.value) > MAX_SIDE) {
        return Outcome::skipped(Skip::TooLargeToJudge);
    }
    let file = match MazeFile::parse(bytes) {
        Ok(file) => file,
        Err(error) => return Outcome::failed([Problem::Unreadable(error)]),
    };
    let demands = Demands { rules, is_strict: true, config: asked, ..Demands::default() };
    let judgement = Judgement::of(&file, &demands);
    let mut outcome = Outcome { mistake: Mistake::of(&judgement), ..Outcome::default() };
    // A program may move an end off its "42", or leave out a "42" that an end would lie on.
    let may_bend = matches!(case.excuse(), Some(Excuse::EndOnFortyTwo | Excuse::OwnConfig));
    let may_omit = !needs_forty_two(file.maze.width(), file.maze.height());
    for fault in judgement.faults {
        match &fault.kind {
            FaultKind::Leniency(Leniency::OddEnd { line }) => {
                outcome.notes.push(Note::OddEnd(line.clone()))
            }
            FaultKind::ClosedCells { closed: 0, .. } if may_omit => {}
            _ if may_bend && matches!(fault.rule(), Rule::Pattern | Rule::Config) => {}
            _ => outcome.problems.push(Problem::Fault(fault)),
        }
    }
    // Walls that are written in the wrong way say nothing about closed cells.
    if outcome.mistake.as_ref().is_some_and(|mistake| mistake.explains_rule(Rule::Pattern)) {
        return outcome;
    }
    if (1..LEAST_CLOSED_CELLS).contains(&judgement.closed_cells) && !may_bend {
        return outcome.with_problem(Problem::TooFewClosedCells(judgement.closed_cells));
    }
    let is_on_closed_cells = |note: &check::Note| {
        matches!(note, check::Note::LoneClosedCells(_) | check::Note::FewClosedCells(_))
    };
    let notes = judgement.notes.into_iter().filter(is_on_closed_cells);
    outcome.notes.extend(notes.map(Note::ClosedCells));
    outcome
}

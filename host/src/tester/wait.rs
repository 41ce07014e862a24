//! Decides when to type a key, and when to stop waiting for a program that has not exited.
//!
//! Nothing here reads a clock, so the tests make one up.

#[cfg(test)]
mod tests;

use std::time::Duration;

/// A sound file and the terminal must stay unchanged for this long.
const SHORT_WAIT: Duration = Duration::from_millis(150);
/// A program counts as silent once it has printed nothing for this long.
const SILENCE: Duration = Duration::from_millis(500);
/// A program gets this long to mend a faulty file, or to crash during an animation.
const LONG_WAIT: Duration = Duration::from_millis(1500);
/// A refusal may take this much longer than the slowest good case.
const REFUSAL_MARGIN: Duration = Duration::from_secs(1);

/// Holds what the test has seen of a running program. Each time counts from the program's start.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub clock: Duration,
    pub printed_at: Duration,
    pub file_changed_at: Duration,
    /// A key was last typed, read or taken back then, or the terminal changed its mode.
    pub keyed_at: Duration,
    pub file: FileState,
    pub activity: Activity,
    /// The terminal passes on each key without waiting for Enter.
    pub is_raw: bool,
    pub has_unread_key: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum FileState {
    /// The file is absent, or it lacks more than the path.
    #[default]
    Unfinished,
    NoPath,
    Faulty,
    Sound,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Activity {
    /// The program computes, or sleeps for a set time.
    Working,
    /// The program does nothing but wait for a key.
    Reading,
    /// The program waits for something else, or this system does not say.
    #[default]
    Unknown,
}

/// Says what the test may do in this case at this moment.
#[derive(Clone, Copy, Default)]
pub struct Choices {
    /// An answer of `--send` is left.
    pub has_answer: bool,
    pub may_press_enter: bool,
    /// The last key was an Enter that the user did not ask for.
    pub may_take_back: bool,
    pub expects_error: bool,
    pub has_message: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    Wait,
    Answer,
    PressEnter,
    TakeBack,
    Stop(Stop),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// The program has written its file, or refused the configuration.
    Answered,
    /// The program waits for a key, and its file is not finished.
    AtPrompt,
    TimedOut {
        was_printing: bool,
    },
}

#[derive(Clone, Copy)]
pub struct WaitPolicy {
    pub timeout: Duration,
    pub slowest_good_case: Duration,
    /// The first maze shows whether the program exits or falls idle afterwards. A program that
    /// draws in a loop never does.
    pub comes_to_rest: Option<bool>,
    /// The program was seen to replace a faulty file.
    pub writes_drafts: bool,
}

impl Seen {
    pub fn has_finished_file(&self) -> bool {
        matches!(self.file, FileState::Faulty | FileState::Sound)
    }

    /// Returns the time since the last key or the last change of the file.
    fn waited(&self) -> Duration {
        self.clock - self.file_changed_at.max(self.keyed_at)
    }

    fn quiet(&self) -> Duration {
        self.waited().min(self.clock - self.printed_at)
    }
}

impl WaitPolicy {
    pub fn next(&self, seen: &Seen, choices: Choices) -> Next {
        let is_silent = self.is_silent(seen);
        if seen.clock >= self.timeout {
            let has_answered = seen.has_finished_file()
                || is_silent && seen.file == FileState::NoPath
                || is_silent && choices.expects_error && choices.has_message;
            let timed_out = Stop::TimedOut { was_printing: !is_silent };
            return Next::Stop(if has_answered { Stop::Answered } else { timed_out });
        }
        // A slow program must not find this Enter in its menu later.
        if seen.has_unread_key && choices.may_take_back {
            let is_unwanted = seen.waited() >= SHORT_WAIT || seen.has_finished_file();
            return if is_unwanted { Next::TakeBack } else { Next::Wait };
        }
        let is_at_prompt = self.seems_to_be_at_prompt(seen);
        // An animated menu looks for keys between its frames, and never falls silent.
        let may_poll = seen.is_raw && !seen.has_unread_key && seen.waited() >= LONG_WAIT;
        if choices.has_answer && (is_at_prompt || may_poll) {
            Next::Answer
        } else if seen.has_finished_file() {
            let may_ask = choices.has_answer && seen.waited() < LONG_WAIT;
            if !may_ask && self.is_done_with_file(seen) {
                Next::Stop(Stop::Answered)
            } else {
                Next::Wait
            }
        } else if is_at_prompt && choices.may_press_enter {
            Next::PressEnter
        } else {
            self.without_file(seen, choices).map_or(Next::Wait, Next::Stop)
        }
    }

    /// Returns whether the program has done all that follows from its file or from the last key.
    pub fn has_settled(&self, seen: &Seen) -> bool {
        match (seen.activity, self.comes_to_rest) {
            (Activity::Reading, _) => true,
            _ if seen.waited() >= self.longest_wait() => true,
            // The first case is watched to its end, since most crashes happen on every run.
            (Activity::Working, None) => false,
            (Activity::Unknown, None) => seen.quiet() >= LONG_WAIT,
            (Activity::Working, Some(true)) => seen.waited() >= LONG_WAIT && !self.is_silent(seen),
            _ => seen.quiet() >= SHORT_WAIT || seen.waited() >= LONG_WAIT,
        }
    }

    /// The last key of a run gets more time, because no later key would show its crash.
    pub fn has_settled_for_good(&self, seen: &Seen) -> bool {
        seen.activity == Activity::Reading || self.has_settled(seen) && seen.waited() >= LONG_WAIT
    }

    /// Returns whether to give up on a key that is still unread. An animation gets more time.
    pub fn ignores_key(&self, seen: &Seen) -> bool {
        seen.quiet() >= self.longest_wait() || seen.waited() >= 3 * self.longest_wait()
    }

    /// Returns whether a program that has exited did so without reading the last key.
    pub fn left_key_unread(&self, seen: &Seen) -> bool {
        seen.has_unread_key && seen.waited() >= SILENCE
    }

    pub fn has_waited_long(&self, seen: &Seen) -> bool {
        seen.clock >= self.timeout || seen.waited() >= self.longest_wait()
    }

    pub fn is_at_rest(&self, seen: &Seen) -> bool {
        seen.activity == Activity::Reading
            || seen.activity == Activity::Unknown && self.is_silent(seen)
    }

    fn is_done_with_file(&self, seen: &Seen) -> bool {
        let may_be_draft = seen.file == FileState::Faulty && seen.activity != Activity::Reading;
        // A program that draws in a loop would use up the timeout in every case.
        let needs_silence = self.writes_drafts || self.comes_to_rest != Some(false);
        let is_final = seen.waited() >= LONG_WAIT && (!needs_silence || self.is_silent(seen));
        self.has_settled(seen) && (!may_be_draft || is_final)
    }

    fn without_file(&self, seen: &Seen, choices: Choices) -> Option<Stop> {
        let is_working = seen.activity == Activity::Working;
        let is_waiting = match seen.activity {
            Activity::Reading => choices.expects_error || seen.quiet() >= SILENCE,
            Activity::Unknown => !choices.expects_error,
            Activity::Working => false,
        };
        if is_waiting && self.seems_to_be_at_prompt(seen) {
            return Some(Stop::AtPrompt);
        }
        let may_yet_write = is_working && self.comes_to_rest != Some(false);
        let margin = if may_yet_write { self.longest_wait() } else { REFUSAL_MARGIN };
        let has_refused = choices.expects_error
            && choices.has_message
            && seen.clock >= self.slowest_good_case + margin;
        let has_left_out_path = seen.file == FileState::NoPath
            && !may_yet_write
            && seen.clock - seen.file_changed_at >= self.longest_wait();
        (self.is_silent(seen) && (has_refused || has_left_out_path)).then_some(Stop::Answered)
    }

    /// A guess is enough to offer a key. Only a key that is read proves that there was a prompt.
    fn seems_to_be_at_prompt(&self, seen: &Seen) -> bool {
        let may_listen = seen.activity == Activity::Unknown || seen.is_raw;
        !seen.has_unread_key
            && (seen.activity == Activity::Reading || may_listen && seen.quiet() >= SILENCE)
    }

    fn is_silent(&self, seen: &Seen) -> bool {
        seen.clock - seen.printed_at >= SILENCE.min(self.timeout / 2)
    }

    /// This wait grows with `--timeout`, so that a slow machine can be given more time.
    fn longest_wait(&self) -> Duration {
        LONG_WAIT.max(self.timeout / 6)
    }
}

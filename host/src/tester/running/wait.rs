//! Decides when to type a key, and when to stop waiting for a program that has not exited.
//!
//! Nothing here reads a clock, so the tests make one up.

#[cfg(test)]
mod tests;

use std::time::Duration;

/// An Enter that nobody asked for is taken back if it stays unread for this long.
const OFFER: Duration = Duration::from_millis(200);
/// A program that waits for something unknown may want a key once it is silent for this long.
const SILENCE: Duration = Duration::from_millis(500);
/// A busy program gets this long to crash after a good file, or to start printing again.
const PAUSE: Duration = Duration::from_millis(1500);
/// A longer step means that the test was held up, so the rest is not the program's time.
const LONGEST_STEP: Duration = Duration::from_millis(100);
/// The clock of a program that gets no CPU runs this many times slower, but it does not stop.
const MOST_SLOWDOWN: u32 = 100;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Activity {
    /// The program computes, or waits for a CPU or a disk.
    Working,
    /// The program sleeps for a set time.
    Sleeping,
    /// The program does nothing but wait for a key. No other state proves that it is done.
    Reading,
    /// The program may or may not wait for a key.
    #[default]
    Unknown,
}

#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub activity: Activity,
    /// All the program's processes have computed for this long.
    pub cpu: Duration,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum FileState {
    #[default]
    Unfinished,
    Faulty,
    Sound,
}

/// Holds what the test has seen of a running program. Each time is a reading of `clock`.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    /// This clock leaves out the waits for a CPU, so a busy machine uses up no time limit.
    pub clock: Duration,
    pub printed_at: Duration,
    /// A key was last typed, read or taken back then, or the file changed.
    pub acted_at: Duration,
    pub file_changed_at: Duration,
    pub sample: Sample,
    pub file: FileState,
    /// The terminal passes on each key without waiting for Enter.
    pub is_raw: bool,
    pub has_unread_key: bool,
}

/// Says what the test may do at this moment.
#[derive(Clone, Copy, Default)]
pub struct Choices {
    pub has_key: bool,
    /// The last key was an Enter that the user did not ask for.
    pub may_take_back: bool,
    /// A busy program is watched for longer after a good file.
    pub is_thorough: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    Wait,
    Type,
    TakeBack,
    Stop,
}

impl Seen {
    /// Takes a new sample, after `elapsed` real time.
    pub fn advance(&mut self, elapsed: Duration, sample: Sample) {
        let elapsed = elapsed.min(LONGEST_STEP);
        let computed = sample.cpu.saturating_sub(self.sample.cpu);
        self.clock += match sample.activity {
            Activity::Working => computed.clamp(elapsed / MOST_SLOWDOWN, elapsed),
            _ => elapsed,
        };
        self.sample = sample;
    }

    /// Decides the next step of a run that should give a maze file or an error.
    pub fn next(&self, choices: Choices, timeout: Duration) -> Next {
        let (activity, patience) = (self.sample.activity, patience(timeout));
        // A slow program must not find this Enter in its menu later.
        if self.has_unread_key && choices.may_take_back {
            let is_unwanted = self.waited() >= OFFER || self.file != FileState::Unfinished;
            return if is_unwanted { Next::TakeBack } else { Next::Wait };
        }
        if choices.has_key && self.file != FileState::Sound && self.may_want_key(timeout) {
            return Next::Type;
        }
        let is_done = match self.file {
            _ if activity == Activity::Reading && !self.has_unread_key => true,
            FileState::Sound => {
                activity == Activity::Unknown && self.quiet() >= SILENCE
                    || self.waited() >= if choices.is_thorough { patience } else { PAUSE }
            }
            // The file may be a draft, which the program replaces after an animation.
            FileState::Faulty => patience <= if self.is_raw { self.waited() } else { self.quiet() },
            FileState::Unfinished => activity == Activity::Unknown && self.quiet() >= patience,
        };
        if is_done { Next::Stop } else { Next::Wait }
    }

    /// A guess is enough to offer a key. Only a key that is read shows that there was a prompt.
    pub fn may_want_key(&self, timeout: Duration) -> bool {
        let silence = match self.sample.activity {
            Activity::Reading => Duration::ZERO,
            Activity::Unknown => SILENCE,
            _ if self.is_raw => PAUSE,
            _ => patience(timeout),
        };
        // An animated menu looks for keys between its frames, and never falls silent.
        let may_poll = self.is_raw && self.waited() >= patience(timeout);
        !self.has_unread_key && (self.quiet() >= silence || may_poll)
    }

    /// Returns whether to stop waiting for what follows from a key in a menu.
    pub fn has_settled(&self, timeout: Duration) -> bool {
        let ignores_key = self.has_unread_key && self.quiet() >= patience(timeout);
        self.may_want_key(timeout) || ignores_key || self.waited() >= timeout
    }

    pub fn is_silent(&self) -> bool {
        self.clock - self.printed_at >= SILENCE
    }

    fn waited(&self) -> Duration {
        self.clock - self.acted_at
    }

    fn quiet(&self) -> Duration {
        self.clock - self.acted_at.max(self.printed_at)
    }
}

/// The test waits this long where it cannot tell what a program is doing.
fn patience(timeout: Duration) -> Duration {
    timeout / 3
}

//! Decides when to stop waiting for a program that has not exited.

use std::time::Duration;

use crate::check::{Demands, Judgement, Rules};
use crate::formats::maze_file::MazeFile;
use crate::io::text::MAX_BYTES;
use crate::model::Verdict;

/// A sound file and the terminal must stay unchanged for this long.
const SHORT_WAIT: Duration = Duration::from_millis(150);
/// A program gets this long to mend a faulty file, or to crash while it draws the maze.
const LONG_WAIT: Duration = Duration::from_millis(1500);
/// A program has finished speaking once it is silent for this long.
const SILENCE: Duration = Duration::from_millis(500);
/// A refusal may take this much longer than the slowest good case.
const REFUSAL_MARGIN: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum FileState {
    /// The file is absent, or a part of it is missing.
    #[default]
    Unfinished,
    Faulty,
    Sound,
}

/// What has been seen of a running program. Each time counts from its start.
#[derive(Default)]
pub struct Progress {
    pub clock: Duration,
    pub printed_at: Duration,
    pub file_changed_at: Duration,
    pub file: FileState,
}

pub struct WaitPolicy {
    pub timeout: Duration,
    /// `None` until a good case has ended in time.
    pub slowest_good_case: Option<Duration>,
}

impl WaitPolicy {
    pub fn is_silent(&self, progress: &Progress) -> bool {
        progress.clock - progress.printed_at >= SILENCE.min(self.timeout / 2)
    }

    /// The caller has seen a message about a bad configuration.
    pub fn has_refused(&self, progress: &Progress) -> bool {
        let time = self.slowest_good_case.unwrap_or_default() + REFUSAL_MARGIN;
        self.is_silent(progress) && progress.clock >= time.min(self.timeout)
    }

    pub fn has_written(&self, progress: &Progress) -> bool {
        let unchanged = progress.clock - progress.file_changed_at;
        let quiet = unchanged.min(progress.clock - progress.printed_at);
        // The first case is watched for longer, since most crashes in a drawing happen every time.
        let is_first = self.slowest_good_case.is_none();
        match progress.file {
            FileState::Unfinished => false,
            _ if progress.clock >= self.timeout => true,
            FileState::Faulty => unchanged >= LONG_WAIT && self.is_silent(progress),
            FileState::Sound => unchanged >= LONG_WAIT || quiet >= SHORT_WAIT && !is_first,
        }
    }
}

impl FileState {
    pub fn of(bytes: &[u8]) -> Self {
        let demands = Demands { rules: Rules::Classic, ..Demands::default() };
        let verdict = MazeFile::parse(bytes).map(|file| Judgement::of(&file, &demands).verdict);
        let is_grid =
            |line: &&str| line.chars().all(|mark| mark.is_ascii_hexdigit() || mark == ' ');
        let footer_lines = String::from_utf8_lossy(bytes).lines().skip_while(is_grid).count();
        if bytes.ends_with(b"\n") && verdict.is_ok_and(|verdict| verdict != Verdict::Invalid) {
            Self::Sound
        } else if footer_lines >= 3 || bytes.len() as u64 > MAX_BYTES {
            Self::Faulty
        } else {
            Self::Unfinished
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn policy(slowest_good_case: Option<u64>) -> WaitPolicy {
        let slowest_good_case = slowest_good_case.map(Duration::from_millis);
        WaitPolicy { timeout: Duration::from_secs(30), slowest_good_case }
    }

    /// Returns the first millisecond at which `is_over` holds. The file is written at once, and
    /// the program prints until `prints_until`.
    fn end(file: FileState, prints_until: u64, is_over: impl Fn(&Progress) -> bool) -> Option<u64> {
        (0..=30_000).find(|&time| {
            let [clock, printed_at] = [time, time.min(prints_until)].map(Duration::from_millis);
            is_over(&Progress { clock, printed_at, file, ..Progress::default() })
        })
    }

    #[test]
    fn a_file_is_judged_when_the_program_seems_to_have_finished_it() {
        for (slowest, file, prints_until, expected) in [
            (Some(0), FileState::Sound, 100, Some(250)),
            (Some(0), FileState::Sound, 30_000, Some(1500)),
            (None, FileState::Sound, 100, Some(1500)),
            (Some(0), FileState::Faulty, 100, Some(1500)),
            (Some(0), FileState::Faulty, 4000, Some(4500)),
            (Some(0), FileState::Faulty, 30_000, Some(30_000)),
            (Some(0), FileState::Unfinished, 100, None),
        ] {
            assert_eq!(end(file, prints_until, |seen| policy(slowest).has_written(seen)), expected);
        }
    }

    #[test]
    fn a_refusal_is_believed_after_the_time_of_the_slowest_good_case() {
        for (slowest, prints_until, expected) in [(2000, 0, 3000), (0, 4000, 4500)] {
            let has_refused = |seen: &Progress| policy(Some(slowest)).has_refused(seen);
            assert_eq!(end(FileState::Unfinished, prints_until, has_refused), Some(expected));
        }
    }
}

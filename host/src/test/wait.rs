//! When a program that has not exited has done all that it will.

use std::time::Duration;

use crate::check::{Demands, Judgement, Rules};
use crate::formats::maze_file::MazeFile;
use crate::io::text::MAX_BYTES;
use crate::model::Verdict;

/// How long a sound file, and the terminal, must stay as they are.
const SHORT_WAIT: Duration = Duration::from_millis(150);
/// For a file that the program may yet mend, and for a crash in the drawing that follows the file.
const LONG_WAIT: Duration = Duration::from_millis(1500);
/// A program has finished speaking once it is silent for this long.
const SILENCE: Duration = Duration::from_millis(500);
/// A refusal may take this much longer than the slowest good case.
const REFUSAL_MARGIN: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum FileState {
    /// Absent, or with a part still missing.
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

pub struct Patience {
    pub timeout: Duration,
    /// `None` until a good case has ended in time.
    pub slowest_good_case: Option<Duration>,
}

impl Patience {
    pub fn is_silent(&self, progress: &Progress) -> bool {
        progress.clock - progress.printed_at >= SILENCE.min(self.timeout / 2)
    }

    /// For a program that has printed a message about a bad configuration.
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

//! A case is one configuration to try, with the result that it should give.

use super::ConfigText;

#[derive(Clone)]
pub struct Case {
    pub config: ConfigText,
    pub wanted: Wanted,
    pub argument: Argument,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Maze,
    MazeOrRefusal(Excuse),
    Refusal,
}

/// Says which file the program is told to read.
#[derive(Clone, Copy, PartialEq)]
pub enum Argument {
    OwnName,
    OtherName,
    MissingFile,
}

/// For these reasons, a program may refuse a configuration with a message.
#[derive(Clone, Copy, PartialEq)]
pub enum Excuse {
    /// The student's configuration may itself be bad.
    OwnConfig,
    /// The exercise can be read as letting the student choose the one name.
    OtherName,
    TooSmall,
    Large,
    EndOnFortyTwo,
    MissingFolder,
    /// The exercise does not say which seeds a program takes, or that it can do without one.
    Seed,
    /// The evaluation sheet allows such keys, but the exercise does not mention them.
    LowerCase,
}

impl Case {
    pub fn new(config: ConfigText, wanted: Wanted) -> Self {
        Self { config, wanted, argument: Argument::OwnName }
    }

    pub fn excused(config: ConfigText, excuse: Excuse) -> Self {
        Self::new(config, Wanted::MazeOrRefusal(excuse))
    }

    pub fn is_bad(&self) -> bool {
        self.wanted == Wanted::Refusal
    }

    /// A sound program may need much longer for such a maze than for the usual one.
    pub fn is_large(&self) -> bool {
        self.config.cells().is_none_or(|cells| cells > 800) && !self.is_bad()
    }

    pub fn excuse(&self) -> Option<Excuse> {
        if let Wanted::MazeOrRefusal(excuse) = self.wanted { Some(excuse) } else { None }
    }

    /// Returns whether most programs answer this case with an error.
    pub fn expects_error(&self) -> bool {
        self.is_bad()
            || matches!(self.excuse(), Some(Excuse::EndOnFortyTwo | Excuse::MissingFolder))
    }
}

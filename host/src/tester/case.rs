//! A case is one configuration to try, with the result that it should give.

use super::ConfigText;

#[derive(Clone)]
pub struct Case {
    /// `None` stands for a file that does not exist.
    pub config: Option<ConfigText>,
    pub wanted: Wanted,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Maze,
    MazeOrRefusal(Excuse),
    Refusal,
}

/// For these reasons, a program may refuse a configuration with a message.
#[derive(Clone, Copy, PartialEq)]
pub enum Excuse {
    /// The student's configuration may itself be bad.
    OwnConfig,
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
        Self { config: Some(config), wanted }
    }

    pub fn is_bad(&self) -> bool {
        self.wanted == Wanted::Refusal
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

//! A skip says why a case could not be judged, and how to complete the test.

use std::time::Duration;

use derive_more::Display;
use mazegen::MAX_SIDE;

use crate::io::quote;

#[derive(Clone, Display, PartialEq)]
pub enum Skip {
    #[display(
        "Python could not import or read a module. If it is your own, mend it; otherwise \
         activate an environment that has it, with Python 3.10 or later"
    )]
    CannotImport,
    #[display(
        "the program ended without a maze file, for every configuration. Mend what it reports; \
         it runs in a copy of its folder, which has no environment"
    )]
    NoFirstMaze,
    #[display("the program wants a file that is not in the copy of its folder; try this yourself")]
    NotCopied,
    #[display(
        "the test stopped the program before it changed your own folder or environment. Use \
         relative paths, or try this yourself"
    )]
    LeavesCopy,
    #[display(
        "the maze stayed the same, but it may have had a seed: your program demands one, or a key \
         of your own holds a number. Try it yourself with no seed"
    )]
    MayHaveSeed,
    #[display(
        "the program may need a screen for its window, and there is none. Put xvfb-run -a \
         before a_maze_ing"
    )]
    NoScreen,
    #[display(
        "the program waits for a key, and has no finished maze file. It may want an answer other \
         than Enter, or it may never write the file. {}",
        if *has_answers {
            "One more --send is needed, with an answer to the prompt below; try Quit too"
        } else {
            "Give each answer with --send, such as the number of Generate or of Quit"
        }
    )]
    WantsKey { has_answers: bool },
    #[display(
        "the program ran out of time. If it is only slow, try --timeout {}; if it \
         animates a menu first, answer that with --send",
        (_0.as_secs_f64() * 4.0).ceil()
    )]
    TooSlow(Duration),
    #[display(
        "the program went silent without a finished maze file. If it waits for a key in a \
         window, make it write the file first"
    )]
    Idle,
    #[display("the program was killed, as happens when memory runs out; run the test again")]
    Killed,
    #[display("an earlier case ran out of time; mend that one first")]
    AfterTimeout,
    #[display(
        "the program wrote no maze, and its message names your key {}. Give that key a value \
         that suits every size and kind",
        quote(_0)
    )]
    OwnKey(String),
    #[display("the program refused it. Check its values, and that no end is on the 42")]
    OwnConfigRefused,
    #[display("a side is over {MAX_SIDE} cells. Test a copy of the configuration with less")]
    TooLargeToJudge,
    #[display("it needs a maze that the program did not give; mend the other cases first")]
    NoMazeToUse,
    #[display(
        "the exercise demands a seed, but no key for it is known, and SEED= did not work. Give \
         your configuration one key with SEED in its name"
    )]
    NoSeedKey,
    #[display(
        "the program ended before it read a key. If a key of your configuration turns the \
         display on, set it; a window's keys you must try yourself"
    )]
    MenuMayBeOff,
    #[display(
        "the program did not read the terminal. Try a window's keys yourself; --no-menu leaves \
         these cases out"
    )]
    KeysUnread,
    #[display("the program never showed a menu; mend the other cases first")]
    NoMenuToUse,
    #[display("the screen did not prove it. Try it yourself; --no-menu leaves these cases out")]
    NotSeen,
    #[display("{_0} is not installed. Add it to your environment with pip install {_0}")]
    NoTool(&'static str),
    #[display("{_0} gave no verdict that can be trusted; run it yourself, in your environment")]
    NoVerdict(&'static str),
    #[display("it includes or computes rules; try make {_0} yourself")]
    UnreadMakefile(String),
    #[display(
        "it could not be imported with this Python. Install what it needs, or try it yourself \
         in a new environment"
    )]
    PackageUntried,
    #[display("it is not in English, so a person must read its first line and its sections")]
    OtherLanguage,
}

impl Skip {
    /// Returns whether no machine could try the case, so that a project can be ready without it.
    pub fn is_for_a_person(&self) -> bool {
        *self == Self::OtherLanguage
    }
}

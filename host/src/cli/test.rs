//! These flags test someone's program.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};

use super::{Flags, input, misuse};
use crate::check::Rules;
use crate::commands::{Command, Test};
use crate::io::Result;
use crate::model::SeedChoice;

/// A terminal on macOS holds 1,024 bytes of input, and a longer write would block.
const LONGEST_ANSWER: usize = 1000;

#[derive(Args)]
pub struct TestFlags {
    /// Test the program after -- and its project; exit with 0 (passed), 1 (would fail) or 2 (not fully tested)
    #[arg(long)]
    pub test: bool,

    /// Type this and Enter at the program's next prompt; can be repeated
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub send: Vec<String>,

    /// Leave out the cases that type keys into the program's menu
    #[arg(long)]
    pub no_menu: bool,

    /// Run only the cases that have this text in their names
    #[arg(long, value_name = "TEXT")]
    pub only: Option<String>,

    /// Try N random mazes [default: 100, or 10 for a slow program]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(0..=10_000))]
    pub runs: Option<u16>,

    /// How long a run may take [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub timeout: Option<Duration>,

    /// Save a configuration and a maze for each cause of failure
    #[arg(long, value_name = "DIR")]
    pub keep: Option<PathBuf>,

    /// With --test: the program to run, such as python3 a_maze_ing.py, without a configuration
    #[arg(last = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
}

pub fn command_for(Flags { files, generating, judging, test, .. }: Flags) -> Result<Command> {
    let (Ok([config]), false) = (<[_; 1]>::try_from(files), test.command.is_empty()) else {
        return misuse(
            "--test needs one configuration and a command, as in: \
             a_maze_ing --test config.txt -- python3 a_maze_ing.py",
        );
    };
    if test.command.last().is_some_and(|word| word == config.as_os_str()) {
        return misuse(
            "leave the configuration out of the command after --; the test adds its own each time",
        );
    }
    // A Makefile's `run` names its own configuration, and often installs things first.
    if test.command[0] == "make" {
        return misuse(
            "make does not pass on the test's configuration; give the command that its rule runs",
        );
    }
    let is_python = test.command[0].to_string_lossy().contains("python");
    if is_python && test.command.get(1).is_some_and(|word| word == "-I" || word == "-E") {
        return misuse("leave out Python's -I or -E; with it, the test cannot protect your folder");
    }
    if test.send.iter().any(|answer| answer.len() > LONGEST_ANSWER) {
        return misuse(&format!("a text for --send can have at most {LONGEST_ANSWER} bytes"));
    }
    Ok(Command::Test(Test {
        config: input(config),
        command: test.command,
        answers: test.send,
        rules: judging.rules.unwrap_or(Rules::Pacman),
        seed: generating.seed.unwrap_or(SeedChoice::Random),
        random_cases: test.runs.map(usize::from),
        tries_menu: !test.no_menu,
        only: test.only,
        timeout: test.timeout,
        keep: test.keep,
        as_json: judging.json,
    }))
}

fn parse_seconds(text: &str) -> std::result::Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or_else(|| "it must be a number above 0".to_owned())
}

//! The command line.

use std::io::{IsTerminal, stdout};
use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use mazegen::Kind;

use crate::failure::{Failure, Result, print};
use crate::seed::SeedChoice;
use crate::words::tame;

const USAGE: &str = "a_maze_ing [OPTIONS] <CONFIG>     generate, write and show a maze
       a_maze_ing --show <MAZE>          show a maze file
       a_maze_ing --check <MAZE>...      judge maze files";

/// Generates, shows, plays and checks mazes.
#[derive(Parser)]
#[command(version, override_usage = USAGE, args_override_self = true)]
pub struct Cli {
    /// A configuration of KEY=VALUE lines; with --show or --check, a maze file
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Use this seed instead of SEED
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    pub seed: Option<SeedChoice>,

    /// Write the maze here instead of to OUTPUT_FILE
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// Print one summary line, with no drawing and no menu
    #[arg(long)]
    pub batch: bool,

    /// Also write a picture: PNG or SVG, by its extension
    #[arg(long, value_name = "FILE")]
    pub image: Option<PathBuf>,

    /// Start with the path shown, and draw it in the picture
    #[arg(long)]
    pub solution: bool,

    /// When to use colour; auto honours NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,

    /// Show an existing maze file, which is never written to
    #[arg(long, conflicts_with_all = ["seed", "output"])]
    pub show: bool,

    /// Judge maze files; exit with 0 only if all are valid
    #[arg(long, conflicts_with_all = ["seed", "output", "batch", "image", "solution", "show"])]
    pub check: bool,

    /// With --check: print one JSON object a line
    #[arg(long)]
    pub json: bool,

    /// With --check: also fail on a valid maze of the other kind
    #[arg(long, value_name = "KIND", ignore_case = true)]
    expect: Option<Expectation>,
}

#[derive(Clone, Copy, ValueEnum)]
enum ColorChoice {
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy, ValueEnum)]
enum Expectation {
    Perfect,
    Pacman,
}

fn parse_seed(text: &str) -> std::result::Result<SeedChoice, String> {
    SeedChoice::parse(text).ok_or_else(|| format!("it must be {}", SeedChoice::EXPECTED))
}

impl Cli {
    /// `None` if `--help` or `--version` has been answered.
    pub fn from_arguments() -> Result<Option<Self>> {
        let cli = match Self::try_parse() {
            Ok(cli) => cli,
            Err(error) if error.use_stderr() => return Err(Failure::Error(one_line(&error))),
            Err(answer) => return print(&answer.to_string()).map(|()| None),
        };
        let misuse = |message: &str| Err(Failure::Error(message.to_owned()));
        match cli.files.len() {
            _ if !cli.check && (cli.json || cli.expect.is_some()) => {
                misuse("--json and --expect need --check")
            }
            0 if cli.check => misuse("--check needs at least one maze file"),
            0 | 2.. if cli.show => misuse("--show needs exactly one maze file"),
            0 | 2.. if !cli.check => Err(Failure::Usage(format!(
                "Usage: {USAGE}\nSee a_maze_ing --help for the options."
            ))),
            _ => Ok(Some(cli)),
        }
    }

    pub fn wants_color(&self) -> bool {
        match self.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                is_capable_terminal()
                    && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            }
        }
    }

    pub fn expected_kind(&self) -> Option<Kind> {
        self.expect.map(|expectation| match expectation {
            Expectation::Perfect => Kind::Perfect,
            Expectation::Pacman => Kind::PacMan,
        })
    }
}

/// Whether stdout is a terminal that understands escape codes.
pub fn is_capable_terminal() -> bool {
    stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The first paragraph of clap's message.
fn one_line(error: &clap::Error) -> String {
    let message = error.to_string();
    let lines: Vec<_> = message
        .trim_start_matches("error: ")
        .lines()
        .map(str::trim)
        .take_while(|line| !line.is_empty())
        .collect();
    format!("{}; see --help", tame(&lines.join(" "), 250))
}

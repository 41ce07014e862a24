//! The flags, and their help.

use std::path::PathBuf;

use clap::{Args, Parser, ValueEnum, value_parser};

use super::Judging;
use crate::formats::config::SeedChoice;

pub const USAGE: &str = "a_maze_ing [OPTIONS] <CONFIG>     generate, write and show a maze
       a_maze_ing --show <MAZE>          show a maze file, and mark its faults
       a_maze_ing --check <MAZE>...      judge maze files";

const INTRODUCTION: &str = "Generates, shows, plays and checks mazes.

Examples:
  a_maze_ing --init > config.txt; a_maze_ing config.txt
  a_maze_ing --set WIDTH=30 --set PERFECT=True --image maze.png
  a_maze_ing --check --expect perfect maze.txt

Keys:  WIDTH, HEIGHT (1 to 100); ENTRY, EXIT (x,y, farthest or random);
       OUTPUT_FILE; PERFECT (True or False). Optional: SEED, ALGORITHM, BOARD,
       PATTERN, PATTERN_FILE, PATTERN_TEXT. --init explains each.";

#[derive(Parser)]
#[command(version, about = INTRODUCTION, override_usage = USAGE, args_override_self = true)]
pub struct Flags {
    /// A configuration of KEY=VALUE lines, or a maze file; - is stdin
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Print a configuration to start from
    #[arg(long, exclusive = true)]
    pub init: bool,

    /// Start with the path shown, and draw it in an --image
    #[arg(long)]
    pub solution: bool,

    /// Print one summary line, with no drawing and no menu
    #[arg(long)]
    pub batch: bool,

    /// When to use colour; auto honours NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,

    #[command(flatten, next_help_heading = "Generating")]
    pub generating: Generating,

    #[command(flatten, next_help_heading = "Pictures and levels")]
    pub pictures: Pictures,

    #[command(flatten, next_help_heading = "Maze files")]
    pub judging: Judging,
}

#[derive(Args)]
pub struct Generating {
    /// Set a key; with this, no configuration file is needed
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,

    /// Use this seed instead of SEED
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    pub seed: Option<SeedChoice>,

    /// Write the maze here instead of to OUTPUT_FILE; - is stdout
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// Make N mazes, filling in {number} and {seed} in each file name
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=10_000))]
    pub count: Option<u16>,
}

#[derive(Args)]
pub struct Pictures {
    /// Also write a picture: .png or .svg
    #[arg(long, value_name = "FILE")]
    pub image: Vec<PathBuf>,

    /// Also write a picture with the path
    #[arg(long, value_name = "FILE")]
    pub answer: Vec<PathBuf>,

    /// Make the pictures for a black-and-white printer
    #[arg(long)]
    pub print: bool,

    /// Pixels across a cell, 1 to 255
    #[arg(long, value_name = "PIXELS", default_value_t = 18, value_parser = value_parser!(u8).range(1..))]
    pub cell_size: u8,

    /// Pixels across a wall, 1 to 255
    #[arg(long, value_name = "PIXELS", default_value_t = 2, value_parser = value_parser!(u8).range(1..))]
    pub wall_size: u8,

    /// Also write a level for a game: .json, .csv, .tmx or .bin
    #[arg(long, value_name = "FILE")]
    pub export: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ColorChoice {
    Auto,
    Always,
    Never,
}

fn parse_seed(text: &str) -> Result<SeedChoice, String> {
    SeedChoice::parse(text).ok_or_else(|| format!("it must be {}", SeedChoice::EXPECTED))
}

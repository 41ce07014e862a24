//! The flags, and their help.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use clap::{ArgAction, Args, Parser, ValueEnum};

use super::{Judging, TestFlags, WorksheetFlags};
use crate::model::{Difficulty, SeedChoice};

pub const USAGE: &str = "a_maze_ing [OPTIONS] <CONFIG>     generate, write and show a maze
       a_maze_ing --worksheet <PDF>      make puzzles to print
       a_maze_ing --show <MAZE>          show a maze file, and mark its faults
       a_maze_ing --check <MAZE>...      judge maze files
       a_maze_ing --test <CONFIG> -- <COMMAND>...    test a maze program";

const EXAMPLE: &str = "To start: a_maze_ing --init > config.txt; a_maze_ing config.txt";

const INTRODUCTION: &str = "Generates, shows, plays and checks mazes.

Examples:
  a_maze_ing --init > config.txt; a_maze_ing config.txt
  a_maze_ing --set WIDTH=30 --set PERFECT=True --image maze.png
  a_maze_ing --worksheet class.pdf --count 10 --difficulty easy,medium,hard
  a_maze_ing --check --expect perfect maze.txt

Keys, which --init explains:
  WIDTH, HEIGHT  1 to 100
  ENTRY, EXIT    x,y, border, farthest or random
  OUTPUT_FILE    the maze file to write
  PERFECT        True, or False for a Pac-Man board
Optional keys:
  SEED           an integer
  ALGORITHM      backtracker, prim, kruskal, wilson or hunt-and-kill
  BOARD          braided or arcade
  PATTERN        42 or none
  PATTERN_FILE   a PNG, a JPEG or a text picture of closed cells
  PATTERN_TEXT   words to write in closed cells
  SHAPE_FILE     a PNG, a JPEG or a text picture for the maze to fill";

/// `-h` lists only these flags. With the usage, they must fit in 24 lines.
const COMMON: [&str; 8] = ["init", "solution", "batch", "set", "seed", "count", "image", "export"];

#[derive(Parser)]
#[command(version, about = EXAMPLE, long_about = INTRODUCTION, override_usage = USAGE)]
#[command(args_override_self = true, mut_args = |arg| {
    let is_common = COMMON.contains(&arg.get_id().as_str());
    arg.hide_short_help(!is_common)
})]
pub struct Flags {
    /// A configuration of KEY=VALUE lines, or a maze file; - is stdin
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// Print a configuration to start from
    #[arg(long, exclusive = true)]
    pub init: bool,

    #[command(flatten)]
    pub viewing: Viewing,

    /// When to use colour; auto honours NO_COLOR
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,

    #[command(flatten, next_help_heading = "Generating")]
    pub generating: Generating,

    #[command(flatten, next_help_heading = "Worksheets")]
    pub worksheet: WorksheetFlags,

    #[command(flatten, next_help_heading = "Pictures and levels")]
    pub pictures: Pictures,

    #[command(flatten, next_help_heading = "Pictures and levels")]
    pub levels: Levels,

    #[command(flatten, next_help_heading = "Maze files")]
    pub judging: Judging,

    #[command(flatten, next_help_heading = "Testing a program")]
    pub test: TestFlags,
}

#[derive(Args)]
pub struct Viewing {
    /// Start with the path shown, and draw it in an --image
    #[arg(long)]
    pub solution: bool,

    /// Print one summary line, with no drawing and no menu
    #[arg(long)]
    pub batch: bool,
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

    /// Make N mazes, filling in {number} and {seed} in file names
    #[arg(long, value_name = "N", value_parser = from_1_to(10_000_u16))]
    pub count: Option<u16>,

    /// Choose an easy, medium or hard maze; a --worksheet takes a list, such as easy,medium,hard
    #[arg(long, value_name = "GRADE", action = ArgAction::Set)]
    #[arg(value_delimiter = ',', value_parser = parse_grade)]
    pub difficulty: Vec<Difficulty>,

    /// Fill the holes of a SHAPE_FILE too, as in a letter O
    #[arg(long)]
    pub fill_shape: bool,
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

    /// Draw the walls as outlines, as in Pac-Man; --wall-size then defaults to 6
    #[arg(long)]
    pub hollow: bool,

    /// Pixels across a cell, 1 to 255
    #[arg(long, value_name = "PIXELS", default_value_t = 18, value_parser = from_1_to(u8::MAX))]
    pub cell_size: u8,

    /// Pixels across a wall, 1 to 255
    #[arg(long, value_name = "PIXELS", default_value_t = 2, value_parser = from_1_to(u8::MAX))]
    #[arg(default_value_if("hollow", "true", "6"))]
    pub wall_size: u8,
}

#[derive(Args)]
pub struct Levels {
    /// Also write a level: .json, .csv, .tmx, .bin or .h
    #[arg(long, value_name = "FILE")]
    pub export: Vec<PathBuf>,

    /// Make the corridors of an --export N tiles wide, 1 to 16, and clear open areas of pillars
    #[arg(long, value_name = "N", value_parser = from_1_to(16_u8))]
    pub corridor_tiles: Option<u8>,

    /// Pixels across a tile of a Tiled map, 1 to 255
    #[arg(long, value_name = "PIXELS", default_value_t = 16, value_parser = from_1_to(u8::MAX))]
    pub tile_size: u8,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ColorChoice {
    Auto,
    Always,
    Never,
}

/// clap's own message gives a range in Rust's syntax.
fn from_1_to<T>(most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: Copy + Display + From<u8> + FromStr + PartialOrd,
{
    move |text| {
        let number = text.parse().ok().filter(|number| (T::from(1)..=most).contains(number));
        number.ok_or_else(|| format!("it must be from 1 to {most}"))
    }
}

/// A shell ends a list at its first space, which leaves an empty grade after the comma.
fn parse_grade(text: &str) -> Result<Difficulty, &'static str> {
    Difficulty::from_str(text.trim(), true)
        .map_err(|_| "it must be easy, medium or hard, and a list must not have spaces")
}

fn parse_seed(text: &str) -> Result<SeedChoice, String> {
    SeedChoice::parse(text).ok_or_else(|| format!("it must be {}", SeedChoice::EXPECTED))
}

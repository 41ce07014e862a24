//! The flags for maze files, and what they demand of one.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use mazegen::Kind;

use crate::check::{Demands, Rules};
use crate::formats::config::ExpectedMaze;
use crate::io::Result;

#[derive(Args)]
pub struct Judging {
    /// Show a maze file, which is never written to
    #[arg(long)]
    pub show: bool,

    /// Judge maze files; exit with 0 only if all pass
    #[arg(long)]
    pub check: bool,

    /// With --check or --test: print one JSON object a line
    #[arg(long)]
    pub json: bool,

    /// What a PERFECT=False maze must be [default: pacman]
    #[arg(long, ignore_case = true)]
    pub rules: Option<Rules>,

    #[command(flatten)]
    pub demanded: DemandFlags,
}

#[derive(Args)]
pub struct DemandFlags {
    /// Demand this kind of maze
    #[arg(long, value_name = "KIND", ignore_case = true)]
    pub expect: Option<Expectation>,

    /// Demand the exact file format, and a "42" in a maze of 9x7 or more
    #[arg(long)]
    pub strict: bool,

    /// Demand the size, ends and kind of a configuration
    #[arg(long, value_name = "CONFIG")]
    pub against: Option<PathBuf>,

    /// How many real dead ends a Pac-Man board may have [default: 2]
    #[arg(long, value_name = "N")]
    pub max_dead_ends: Option<usize>,

    /// How many loops a Pac-Man board must have [default: 2]
    #[arg(long, value_name = "N")]
    pub min_loops: Option<u16>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Expectation {
    Perfect,
    Pacman,
}

impl Judging {
    /// This also reads the configuration of `--against`.
    pub fn demands(&self) -> Result<Demands> {
        let DemandFlags { expect, strict, ref against, max_dead_ends, min_loops } = self.demanded;
        let read = |path| {
            let input = super::input(path);
            let parse = |text: String| ExpectedMaze::parse(&text);
            input.read_text().and_then(parse).map_err(|error| error.failure(&input.name()))
        };
        let has_limits = max_dead_ends.is_some() || min_loops.is_some();
        if has_limits && self.rules == Some(Rules::Classic) {
            return super::misuse(
                "--max-dead-ends and --min-loops are a board's limits, so they need --rules pacman",
            );
        }
        let usual = Demands::default();
        Ok(Demands {
            rules: self.rules.unwrap_or(usual.rules),
            kind: expect.map(|expectation| match expectation {
                Expectation::Perfect => Kind::Perfect,
                Expectation::Pacman => Kind::PacMan,
            }),
            is_strict: strict,
            config: against.clone().map(read).transpose()?,
            min_loops: min_loops.unwrap_or(usual.min_loops),
            max_dead_ends: max_dead_ends.unwrap_or(usual.max_dead_ends),
        })
    }
}

//! The flags for maze files, and what they demand of one.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use mazegen::Kind;

use crate::check::Demands;
use crate::formats::config::{Config, Overrides};
use crate::io::Result;

const GENERATING: [&str; 4] = ["seed", "output", "set", "count"];
const PRESENTING: [&str; 9] =
    ["batch", "image", "answer", "export", "solution", "print", "cell_size", "wall_size", "show"];

#[derive(Args)]
pub struct Judging {
    /// Show a maze file, which is never written to
    #[arg(long, conflicts_with_all = GENERATING)]
    pub show: bool,

    /// Judge maze files; exit with 0 only if all pass
    #[arg(long, conflicts_with_all = GENERATING, conflicts_with_all = PRESENTING)]
    pub check: bool,

    /// With --check: print one JSON object a line
    #[arg(long)]
    pub json: bool,

    /// Demand this kind of maze
    #[arg(long, value_name = "KIND", ignore_case = true)]
    pub expect: Option<Expectation>,

    /// Demand the exact file format, and a pattern from 9x7 up
    #[arg(long)]
    pub strict: bool,

    /// Demand the size, ends and kind of a configuration
    #[arg(long, value_name = "CONFIG")]
    pub against: Option<PathBuf>,

    /// The real dead ends that a board may have [default: 2]
    #[arg(long, value_name = "N")]
    pub max_dead_ends: Option<usize>,

    /// The loops that a board must have [default: 2]
    #[arg(long, value_name = "N")]
    pub min_loops: Option<u16>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Expectation {
    Perfect,
    Pacman,
}

impl Judging {
    pub fn has_demands(&self) -> bool {
        self.expect.is_some()
            || self.strict
            || self.against.is_some()
            || self.max_dead_ends.is_some()
            || self.min_loops.is_some()
    }

    /// Reads the configuration of `--against`.
    pub fn demands(&self) -> Result<Demands> {
        let read = |path| {
            let input = super::input(path);
            let config =
                input.read_text().and_then(|text| Config::parse(Some(&text), Overrides::default()));
            config.map_err(|error| error.failure(&input.name()))
        };
        let usual = Demands::default();
        Ok(Demands {
            kind: self.expect.map(|expectation| match expectation {
                Expectation::Perfect => Kind::Perfect,
                Expectation::Pacman => Kind::PacMan,
            }),
            is_strict: self.strict,
            config: self.against.clone().map(read).transpose()?,
            min_loops: self.min_loops.unwrap_or(usual.min_loops),
            max_dead_ends: self.max_dead_ends.unwrap_or(usual.max_dead_ends),
        })
    }
}

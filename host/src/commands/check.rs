//! `--check`: judging maze files.

use std::process::ExitCode;

use mazegen::Kind;

use crate::check::Demands;
use crate::check::report::Report;
use crate::formats::config::{Config, Overrides};
use crate::io::{Failure, Input, Result, print};

pub struct Check {
    pub files: Vec<Input>,
    pub criteria: Criteria,
    pub as_json: bool,
}

/// [`Demands`], before the configuration is read.
pub struct Criteria {
    pub kind: Option<Kind>,
    pub is_strict: bool,
    pub config: Option<Input>,
    pub min_loops: Option<u16>,
    pub max_dead_ends: Option<usize>,
}

impl Criteria {
    pub(super) fn demands(&self) -> Result<Demands> {
        let read = |input: &Input| {
            let config =
                input.read_text().and_then(|text| Config::parse(Some(&text), Overrides::default()));
            config.map_err(|error| error.failure(&input.name()))
        };
        let usual = Demands::default();
        Ok(Demands {
            kind: self.kind,
            is_strict: self.is_strict,
            config: self.config.as_ref().map(read).transpose()?,
            min_loops: self.min_loops.unwrap_or(usual.min_loops),
            max_dead_ends: self.max_dead_ends.unwrap_or(usual.max_dead_ends),
        })
    }
}

impl Check {
    pub(super) fn run(self) -> Result<ExitCode> {
        let (demands, mut all_pass) = (self.criteria.demands()?, true);
        for input in &self.files {
            let report = Report::new(input, &demands);
            all_pass &= report.passes();
            match print(&if self.as_json { report.json() } else { report.text() }) {
                // The exit code is still the verdict on all the files.
                Ok(()) | Err(Failure::StdoutClosed) => {}
                Err(failure) => return Err(failure),
            }
        }
        Ok(if all_pass { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

//! `--check`: judging maze files.

use std::process::ExitCode;

use crate::check::Demands;
use crate::check::report::Report;
use crate::check::tally::Tally;
use crate::io::{Input, Result, ignore_closed_stdout, print};

pub struct Check {
    pub files: Vec<Input>,
    pub demands: Demands,
    pub as_json: bool,
}

impl Check {
    pub(super) fn run(self) -> Result<ExitCode> {
        let mut tally = Tally::default();
        // With a closed stdout, the exit code is still the verdict on all the files.
        for input in &self.files {
            let report = Report::new(input, &self.demands);
            tally.add(report.judgement());
            ignore_closed_stdout(print(&if self.as_json { report.json() } else { report.text() }))?;
        }
        if tally.files > 1 && !self.as_json {
            ignore_closed_stdout(print(&tally.text()))?;
        }
        Ok(if tally.passed == tally.files { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

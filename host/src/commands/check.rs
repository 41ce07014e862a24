//! `--check`: judging maze files.

use std::process::ExitCode;

use crate::check::Demands;
use crate::check::report::Report;
use crate::io::{Input, Result, ignore_closed_stdout, print};

pub struct Check {
    pub files: Vec<Input>,
    pub demands: Demands,
    pub as_json: bool,
}

impl Check {
    pub(super) fn run(self) -> Result<ExitCode> {
        let mut all_pass = true;
        for input in &self.files {
            let report = Report::new(input, &self.demands);
            all_pass &= report.passes();
            // The exit code is still the verdict on all the files.
            ignore_closed_stdout(print(&if self.as_json { report.json() } else { report.text() }))?;
        }
        Ok(if all_pass { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

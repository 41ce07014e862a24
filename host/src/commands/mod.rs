//! Which job the command line asks for, and which front end does it.

use std::io::{IsTerminal, stdin};
use std::process::ExitCode;

use crate::check::report::Report;
use crate::cli::{Cli, is_capable_terminal};
use crate::failure::{Failure, Result, print, tell};
use crate::session::Session;
use crate::{line_menu, screen};

pub fn run() -> Result<ExitCode> {
    match Cli::from_arguments()? {
        Some(cli) if cli.check => return check(&cli),
        Some(cli) if cli.show => present(&cli, Session::open(&cli)?)?,
        Some(cli) => present(&cli, Session::generate(&cli)?)?,
        None => {}
    }
    Ok(ExitCode::SUCCESS)
}

fn check(cli: &Cli) -> Result<ExitCode> {
    let mut all_pass = true;
    for path in &cli.files {
        let report = Report::new(path, cli.expected_kind());
        all_pass &= report.passes();
        match print(&if cli.json { report.json() } else { report.text() }) {
            // The exit code is still the verdict on all the files.
            Ok(()) | Err(Failure::ReaderLeft) => {}
            Err(failure) => return Err(failure),
        }
    }
    Ok(if all_pass { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn present(cli: &Cli, mut session: Session) -> Result<()> {
    session.notices.iter().for_each(tell);
    // Ours is the only say: left alone, crossterm would obey NO_COLOR over `--color always`.
    crossterm::style::force_color_output(true);
    match (cli.batch, session.writes_to_stdout()) {
        (true, true) => {
            tell(session.summary());
            Ok(())
        }
        (true, false) => print(&(session.summary() + "\n")),
        (false, false) if stdin().is_terminal() && is_capable_terminal() => {
            screen::run(&mut session)
        }
        (false, _) => line_menu::run(&mut session),
    }
}

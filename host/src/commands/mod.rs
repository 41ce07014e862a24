//! The jobs of the command. Each takes its own plain settings.

mod batch;
mod check;
mod destinations;
mod generate;
mod keep;
mod making;
mod names;
mod progress;
mod show;
mod test;
mod worksheet;

use std::process::ExitCode;
use std::sync::Arc;

pub use check::Check;
pub use destinations::WantedFiles;
pub use generate::Generate;
pub use show::Show;
pub use test::Test;
pub use worksheet::Worksheet;

use crate::io::{Result, print, print_to_stderr};
use crate::model::Shown;
use crate::render::Palette;
use crate::ui::{self, MazeSource, Viewer};

pub enum Command {
    Generate(Generate),
    Worksheet(Worksheet),
    Show(Show),
    Check(Check),
    Test(Test),
    /// This prints the help, the version or the example configuration.
    Print(String),
}

impl Command {
    pub fn run(self) -> Result<ExitCode> {
        match self {
            Self::Generate(generate) => generate.run()?,
            Self::Worksheet(worksheet) => worksheet.run()?,
            Self::Show(show) => show.run()?,
            Self::Check(check) => return check.run(),
            Self::Test(test) => return test.run(),
            Self::Print(text) => print(&text)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// How a maze is shown once its files are written.
#[derive(Clone, Copy)]
pub struct Presentation {
    /// Only the summary line is printed, with no drawing and no menu.
    pub is_summary_only: bool,
    pub shows_path: bool,
    pub has_color: bool,
}

impl Presentation {
    fn present(
        self,
        shown: Shown,
        source: Option<Arc<dyn MazeSource>>,
        notices: Vec<String>,
        is_stdin_used: bool,
    ) -> Result<()> {
        notices.iter().chain(&shown.warnings).for_each(print_to_stderr);
        if self.is_summary_only {
            return print_summary(shown.summary(), shown.is_on_stdout);
        }
        let palette = Palette::new(self.has_color);
        ui::run(
            &mut Viewer { shown, source, shows_path: self.shows_path, palette, notices },
            is_stdin_used,
        )
    }
}

fn print_summary(summary: String, is_stdout_taken: bool) -> Result<()> {
    if !is_stdout_taken {
        return print(&(summary + "\n"));
    }
    print_to_stderr(summary);
    Ok(())
}

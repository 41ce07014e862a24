//! The view switches the terminal to raw mode and its alternate screen, and restores it afterwards.

use std::io::{self, stdout};
use std::mem::ManuallyDrop;

use crossterm::terminal::{self, EnterAlternateScreen};
use ratatui::{DefaultTerminal, Frame};

use crate::io::signals::{self, Signal};
use crate::io::{Failure, Result};

/// The inner terminal is never dropped, because ratatui's `Drop` panics after a hang-up.
pub struct Terminal(ManuallyDrop<DefaultTerminal>);

impl Terminal {
    pub fn take() -> Result<Self> {
        // The palette decides on colour. Otherwise crossterm would follow NO_COLOR even with
        // `--color always`.
        crossterm::style::force_color_output(true);
        let terminal = ratatui::try_init().inspect_err(|_| _ = ratatui::try_restore());
        Ok(Self(ManuallyDrop::new(terminal.map_err(failure)?)))
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> Result<()> {
        self.0.draw(draw).map(drop).map_err(failure)
    }

    pub fn restore(&mut self) -> Result<()> {
        ratatui::try_restore().and(self.0.show_cursor()).map_err(failure)
    }

    /// Returns when the program is continued.
    pub fn suspend(&mut self) -> Result<()> {
        self.restore()?;
        signals::act_by_default(Signal::Suspend);
        self.take_again()
    }

    /// The shell may have changed the modes and the screen while the program was stopped.
    pub fn take_again(&mut self) -> Result<()> {
        // crossterm does not enable raw mode again unless it has disabled it.
        terminal::disable_raw_mode().and_then(|()| terminal::enable_raw_mode()).map_err(failure)?;
        crossterm::execute!(stdout(), EnterAlternateScreen).map_err(failure)?;
        // This clears the screen without asking where the cursor is, which needs the keyboard.
        self.0.size().and_then(|size| self.0.resize(size.into())).map_err(failure)
    }
}

pub fn failure(error: io::Error) -> Failure {
    Failure::Error(format!("the terminal failed: {error}"))
}

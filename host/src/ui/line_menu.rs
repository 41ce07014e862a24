//! The menu for pipes: drawings printed as lines, and choices read a line at a time.

use std::io::{BufRead, IsTerminal, Read, stdin, stdout};

use crate::failure::{Failure, Result, print};
use crate::glyphs::{Layout, to_ansi};
use crate::palette::{Ink, LEGEND};
use crate::session::{Command, Session};
use crate::text::MAX_BYTES;
use crate::words::quote;

pub fn run(session: &mut Session) -> Result<()> {
    loop {
        print(&drawing(session))?;
        let command = ask(session)?;
        session.obey(command)?;
        match command {
            Command::Quit => return Ok(()),
            Command::NextColor => print(&(session.palette.describe_walls() + "\n"))?,
            Command::Regenerate | Command::TogglePath => {}
        }
    }
}

fn drawing(session: &Session) -> String {
    let window = stdout().is_terminal().then(crossterm::terminal::size).and_then(|size| size.ok());
    let columns = window.map_or(u32::MAX, |(columns, _)| columns.into());
    let layout = Layout::symbols_within(Ink::style().size_of(&session.solved.maze), columns);
    let legend = LEGEND
        .map(|(ink, name)| format!("{} {name}", to_ansi(&[session.palette.glyph(ink, layout)])));
    format!(
        "{}{}\n{}\n",
        session.palette.print(&session.scene(), layout),
        legend.join("   "),
        session.summary()
    )
}

fn ask(session: &Session) -> Result<Command> {
    let menu: Vec<_> =
        session.menu().iter().map(|(key, label, _)| format!("{key} {label}")).collect();
    loop {
        print(&format!("{}\nChoice: ", menu.join("   ")))?;
        let line = read_line()?;
        if line.is_none() || !stdin().is_terminal() {
            // No echoed Enter has ended the prompt's line.
            print("\n")?;
        }
        let Some(line) = line else { return Ok(Command::Quit) };
        match line.trim().parse().ok().and_then(|key| session.command_for(key)) {
            Some(command) => return Ok(command),
            None => print(&format!("{} is not on the menu.\n", quote(line.trim())))?,
        }
    }
}

/// `None` at the end of the input.
fn read_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    match stdin().lock().take(MAX_BYTES + 1).read_until(b'\n', &mut line) {
        Ok(0) => Ok(None),
        Ok(length) if length as u64 > MAX_BYTES => {
            Err(Failure::Error("a menu choice is over the limit of 1 MiB".to_owned()))
        }
        Ok(_) => Ok(Some(encoding_rs::UTF_8.decode(&line).0.into_owned())),
        Err(error) => Err(Failure::Error(format!("cannot read a menu choice: {error}"))),
    }
}

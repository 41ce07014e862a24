//! Without a terminal, the menu prints each drawing and reads its choices a line at a time.

use std::io::{BufRead, IsTerminal, Read, stdin, stdout};

use itertools::Itertools;

use super::viewer::{Choice, Viewer};
use crate::io::text::MAX_BYTES;
use crate::io::{Failure, Result, print, print_to_stderr, quote};
use crate::render::Ink;
use crate::render::glyphs::{GlyphMode, to_ansi};

pub fn run(viewer: &mut Viewer) -> Result<()> {
    loop {
        print(&drawing(viewer))?;
        match ask(viewer)? {
            Choice::Regenerate => {
                if let Some(job) = viewer.next_maze_job() {
                    viewer.shown = job()?;
                    viewer.shown.warnings.iter().for_each(print_to_stderr);
                }
            }
            Choice::TogglePath => viewer.shows_path = !viewer.shows_path,
            Choice::NextColor => {
                viewer.palette.next_wall_color();
                print(&(viewer.palette.describe_walls() + "\n"))?;
            }
            Choice::Quit => return Ok(()),
        }
    }
}

fn drawing(viewer: &Viewer) -> String {
    let window = stdout().is_terminal().then(crossterm::terminal::size).and_then(|size| size.ok());
    let scene = viewer.scene();
    let (columns, rows) = window.unwrap_or((u16::MAX, u16::MAX));
    let room = viewer.room_for_maze(columns, rows);
    let mode = GlyphMode::symbols_within(Ink::style().size_of(scene.maze), room.width);
    let entry = |(ink, name)| format!("{} {name}", to_ansi(&[viewer.palette.glyph(ink, mode)]));
    format!(
        "{}{}\n{}\n",
        viewer.palette.to_text(&scene, mode),
        scene.legend().map(entry).join("   "),
        viewer.shown.summary()
    )
}

fn ask(viewer: &Viewer) -> Result<Choice> {
    let menu = viewer.menu().iter().map(|(key, label, _)| format!("{key} {label}")).join("   ");
    loop {
        print(&format!("{menu}\nChoice: "))?;
        let line = read_line()?;
        if line.is_none() || !stdin().is_terminal() {
            // The terminal has not echoed an Enter, so the prompt's line is still open.
            print("\n")?;
        }
        let Some(line) = line else { return Ok(Choice::Quit) };
        match line.trim().parse().ok().and_then(|key| viewer.choice_for(key)) {
            Some(choice) => return Ok(choice),
            None => print(&format!("{} is not on the menu.\n", quote(line.trim())))?,
        }
    }
}

/// Returns `None` at the end of the input.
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

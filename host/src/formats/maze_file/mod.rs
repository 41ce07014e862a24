//! The maze file: written exactly, and read as other programs write it.

mod footer;
mod grid;
mod leniency;

pub use footer::{End, Footer};
use mazegen::{Cell, Direction, Maze, WallFault};

use crate::io::InputError;
use crate::io::text::{decode, numbered_lines};

/// The content of a maze file. Someone else's may lack an end, and then has no path.
pub struct Solved {
    pub maze: Maze,
    pub entry: Option<Cell>,
    pub exit: Option<Cell>,
    pub path: Vec<Direction>,
}

impl Solved {
    pub fn letters(&self) -> String {
        self.path.iter().map(|step| step.letter()).collect()
    }

    pub fn to_file(&self) -> String {
        let ends: String =
            [self.entry, self.exit].iter().flatten().map(|cell| format!("{cell}\n")).collect();
        format!("{}\n{ends}{}\n", self.maze, self.letters())
    }
}

/// A readable file, which may still be invalid.
#[derive(Debug, PartialEq)]
pub struct MazeFile {
    pub maze: Maze,
    pub faults: Vec<WallFault>,
    pub footer: Footer,
    /// Each way in which it departs from the exact format.
    pub leniencies: Vec<&'static str>,
}

impl MazeFile {
    pub fn parse(bytes: &[u8]) -> Result<Self, InputError> {
        let text = decode(bytes)?;
        let is_blank = |(_, line): &(usize, &str)| line.trim().is_empty();
        let mut lines = numbered_lines(&text).skip_while(is_blank);
        let (maze, faults) = grid::parse(lines.by_ref().take_while(|line| !is_blank(line)))?;
        let footer =
            Footer::parse(lines.filter(|line| !is_blank(line)).map(|(_, line)| line.trim()));
        let leniencies = leniency::find(bytes, &text, maze.height().into(), &footer);
        Ok(Self { maze, faults, footer, leniencies })
    }
}

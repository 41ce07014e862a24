//! The entry, the exit and the path, as a file gives them.

use mazegen::{Cell, Direction, Maze, Scratch};

use crate::io::{quote, quote_char, text};

/// Each error is the rest of a sentence that names the part.
#[derive(Debug, PartialEq)]
pub struct Footer {
    pub entry: Result<End, String>,
    pub exit: Result<End, String>,
    /// Here an error is a whole sentence.
    pub path: Result<Vec<Direction>, String>,
    /// The first line or words after the path that are no steps.
    pub after_path: Option<String>,
}

#[derive(Debug, PartialEq)]
pub struct End {
    /// It may be outside the grid.
    pub cell: Cell,
    pub text: String,
}

impl Footer {
    /// From the lines after the grid that are not blank, trimmed and without comments.
    pub fn parse(lines: &[&str]) -> Self {
        let (path, after_path) = split_path(lines.get(2..).unwrap_or_default());
        Self {
            entry: parse_end(lines.first().copied()),
            exit: parse_end(lines.get(1).copied()),
            path: parse_path(path.concat().chars()),
            after_path: after_path.map(str::to_owned),
        }
    }

    /// For a file with no footer. Of several goals, the exit is the nearest. Without a start or
    /// a goal, the end is a corner, or the corridor nearest to it in reading order.
    pub fn supply(maze: &Maze, start: Option<Cell>, goals: &[Cell]) -> Self {
        let corridors = || maze.cells().filter(|&cell| maze.is_corridor(cell));
        let (first, last) = (corridors().next(), corridors().last());
        // An end that is given may be in the corner that the other would take.
        let is_goal = |cell: Cell| goals.contains(&cell);
        let entry = start.or(first.filter(|&cell| !is_goal(cell))).or(last).unwrap_or_default();
        let mut scratch = Scratch::new();
        let nearest = maze.distances_to(entry, &mut scratch).ok().and_then(|distances| {
            goals.iter().copied().min_by_key(|&goal| distances.distance(goal).unwrap_or(u16::MAX))
        });
        let exit = (nearest.or(goals.first().copied()))
            .or(last.filter(|&cell| cell != entry))
            .or(first)
            .unwrap_or_default();
        let path = maze.solve(entry, exit, &mut scratch).map(Iterator::collect);
        let end = |cell: Cell| Ok(End { cell, text: cell.to_string() });
        Self {
            entry: end(entry),
            exit: end(exit),
            path: path
                .map_err(|_| format!("no way leads from the entry {entry} to the exit {exit}")),
            after_path: None,
        }
    }
}

/// The lines that hold the path, and the text that follows it. The first word is always the path,
/// so that a wrong letter in it is reported as a wrong step.
pub(super) fn split_path<'a>(lines: &[&'a str]) -> (Vec<&'a str>, Option<&'a str>) {
    let has_only_steps =
        |text: &str| text.chars().all(|mark| mark.is_whitespace() || step_of(mark).is_some());
    let Some((&first, others)) = lines.split_first() else { return (Vec::new(), None) };
    if let Some((steps, rest)) = first.split_once(char::is_whitespace)
        && has_only_steps(steps)
        && !has_only_steps(rest)
    {
        return (vec![steps], Some(rest.trim()));
    }
    let length = 1 + others.iter().take_while(|line| has_only_steps(line)).count();
    (lines[..length].to_vec(), lines.get(length).copied())
}

fn step_of(letter: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|step| step.letter() == letter.to_ascii_uppercase())
}

fn parse_end(line: Option<&str>) -> Result<End, String> {
    let line = line.ok_or("is missing")?;
    let cell = text::cell(line, &[',', ' ', '\t'])
        .ok_or_else(|| format!("must be x,y, got {}", quote(line)))?;
    Ok(End { cell, text: line.to_owned() })
}

fn parse_path(letters: impl Iterator<Item = char>) -> Result<Vec<Direction>, String> {
    let step = |(number, letter): (usize, char)| {
        step_of(letter).ok_or_else(|| {
            format!("step {number} of the path must be N, E, S or W, got {}", quote_char(letter))
        })
    };
    let steps: Vec<_> = (1..).zip(letters).map(step).collect::<Result<_, _>>()?;
    if steps.is_empty() { Err("the path is missing".to_owned()) } else { Ok(steps) }
}

//! The maze file: written exactly, and read as other programs write it.

use mazegen::{Cell, MAX_SIDE, Maze, WallFault};

use crate::scene::Solved;
use crate::text::{InputError, numbered_lines};
use crate::words::quote_char;

pub fn format(solved: &Solved) -> String {
    let ends: String =
        [solved.entry, solved.exit].iter().flatten().map(|cell| format!("{cell}\n")).collect();
    let path: String = solved.path.iter().map(|step| step.letter()).collect();
    format!("{}\n{ends}{path}\n", solved.maze)
}

/// A readable file, which may still be invalid.
#[derive(Debug, PartialEq)]
pub struct MazeFile {
    pub maze: Maze,
    pub faults: Vec<WallFault>,
    /// The lines after the grid that are not blank, trimmed.
    pub footer: Vec<String>,
}

impl MazeFile {
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let is_blank = |(_, line): &(usize, &str)| line.trim().is_empty();
        let mut lines = numbered_lines(text).skip_while(is_blank);
        let mut rows: Vec<Vec<u8>> = Vec::new();
        for (number, line) in lines.by_ref().take_while(|line| !is_blank(line)) {
            rows.push(parse_row(number, line, rows.first().map(Vec::len))?);
        }
        let columns = rows.first().map(Vec::len).ok_or(InputError::new("is empty"))?;

        let (mut maze, mut faults) = (Maze::new(), Vec::new());
        let [width, height] = [columns, rows.len()].map(|side| side.try_into().unwrap_or(u8::MAX));
        let walls = |cell: Cell| rows[usize::from(cell.y)][usize::from(cell.x)];
        maze.load(width, height, walls, |fault| faults.push(fault)).map_err(|_| {
            InputError::new(format!(
                "the grid is {columns}x{}, over the limit of {MAX_SIDE} cells a side",
                rows.len()
            ))
        })?;
        let footer =
            lines.filter(|line| !is_blank(line)).map(|(_, line)| line.trim().to_owned()).collect();
        Ok(Self { maze, faults, footer })
    }
}

fn parse_row(number: usize, line: &str, width: Option<usize>) -> Result<Vec<u8>, InputError> {
    let first_column = 1 + line.chars().take_while(|mark| mark.is_whitespace()).count();
    let digit = |(column, mark): (usize, char)| {
        mark.to_digit(16).map(|digit| digit as u8).ok_or_else(|| {
            let is_cell = width.is_some() && crate::text::cell(line.trim(), &[',']).is_some();
            let hint = if is_cell { " (an empty line must come before the entry)" } else { "" };
            InputError::at(
                number,
                column,
                format!("expected a hex digit, got {}{hint}", quote_char(mark)),
            )
        })
    };
    let row: Vec<u8> =
        (first_column..).zip(line.trim().chars()).map(digit).collect::<Result<_, _>>()?;
    match width {
        Some(width) if width != row.len() => {
            let message =
                format!("the row's length is {}, but the first row's is {width}", row.len());
            Err(InputError::at(number, first_column + width.min(row.len()), message))
        }
        _ => Ok(row),
    }
}

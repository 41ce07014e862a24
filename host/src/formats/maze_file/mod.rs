//! Reading a maze file, as we or other programs write it.

mod blocks;
mod drawing;
mod ends;
mod footer;
pub(crate) mod grid;
mod leniency;

use derive_more::Display;
use ends::Clues;
pub use ends::{Ends, Reason};
pub use footer::{End, Footer};
use mazegen::{Maze, PackError, WallFault};

use super::config::ExpectedMaze;
use crate::io::InputError;
use crate::io::text::{check_length, decode, numbered_lines};
use crate::model::Leniency;

const FORMS: &str = "the forms that we read are rows of hex digits, a packed level, a drawing in \
    lines with posts, and tiles of #, X, *, %, █ or numbers";
const ONE_MAZE: &str = "give each maze a file of its own";
/// These draw a path, so they are passages unless a drawing's walls are made of them.
const PATH_MARKS: &str = "*.·•+o<>^v←↑→↓";
/// An export of 100 rows with the widest corridors has 1,701 lines.
const MAX_DRAWN_LINES: usize = 2000;

/// A line of the text, with its number.
type Line<'a> = (usize, &'a str);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// The file has the exercise's rows of hex digits, and its footer.
    Hex,
    /// The file is a level, as `--export level.bin` writes it.
    Packed,
    /// The file is a picture in text, of lines such as `+---+` or of blocks.
    Drawing,
}

/// A part of a file that is not read. It is not a fault, even with `--strict`.
#[derive(Clone, Copy, Debug, Display, PartialEq)]
pub enum Ignored {
    #[display("a # comment in the footer is ignored")]
    FooterComment,
    #[display("the bytes after the level are ignored")]
    BytesAfterLevel,
    #[display("gaps in the border are read as walls")]
    BorderGaps,
    #[display("the text above or below the drawing is ignored")]
    OtherText,
}

/// How a drawing was read, where it could have been meant in another way.
#[derive(Clone, Copy, Debug, Display, PartialEq)]
pub enum Reading {
    #[display("we read this as a tile map: each tile is a cell, and a wall is a closed cell")]
    TileMap,
    #[display("we read {_0} as a wall")]
    WallNumber(i32),
}

/// A maze that was found in a text, and the lines above and below it.
struct Drawn<'a> {
    file: MazeFile,
    other_text: Vec<Line<'a>>,
}

/// A readable file, which may still be invalid.
#[derive(Debug, PartialEq)]
pub struct MazeFile {
    pub form: Form,
    pub maze: Maze,
    /// These are the rows as written. Only the form `Hex` has them.
    pub digits: Vec<Vec<u8>>,
    pub faults: Vec<WallFault>,
    pub footer: Footer,
    /// A file with no footer has this, and its `footer` is made from it.
    pub ends: Option<Ends>,
    pub readings: Vec<Reading>,
    pub leniencies: Vec<Leniency>,
    pub ignored: Vec<Ignored>,
}

impl MazeFile {
    pub fn parse(bytes: &[u8]) -> Result<Self, InputError> {
        check_length(bytes)?;
        // No row of hex digits starts with an M.
        if bytes.starts_with(b"MZ") {
            return Self::unpack(bytes);
        }
        let text = decode(bytes).map_err(|error| InputError::new(format!("{error}; {FORMS}")))?;
        let as_hex = Self::parse_hex(bytes, &text);
        // Tiles of 0 and 1 are hex digits too, but they have no footer and are never a valid grid.
        if as_hex.as_ref().is_ok_and(|file| file.footer.entry.is_ok() || file.faults.is_empty()) {
            return as_hex;
        }
        Self::parse_drawn(&text).unwrap_or_else(|| {
            as_hex.map_err(|error| match error {
                _ if ExpectedMaze::parse(&text).is_ok() => {
                    InputError::new("is a configuration, not a maze file")
                }
                error if grid::is_attempted_in(&text) => error,
                _ => InputError::new(format!("is in a form that we do not read; {FORMS}")),
            })
        })
    }

    fn parse_hex(bytes: &[u8], text: &str) -> Result<Self, InputError> {
        let is_blank = |(_, line): &Line| line.trim().is_empty();
        let mut lines = numbered_lines(text).skip_while(is_blank);
        let digits = grid::parse(lines.by_ref().take_while(|line| !is_blank(line)))?;
        let (maze, faults) = grid::load(&digits)?;
        let footer_lines: Vec<_> = lines
            .map(|(_, line)| line.split_once('#').map_or(line, |(before, _)| before).trim())
            .filter(|line| !line.is_empty())
            .collect();
        let footer = Footer::parse(&footer_lines);
        let leniencies = leniency::find(bytes, text, maze.height().into(), &footer_lines, &footer);
        let ignored = Vec::from_iter(text.contains('#').then_some(Ignored::FooterComment));
        Ok(Self {
            form: Form::Hex,
            maze,
            digits,
            faults,
            footer,
            ends: None,
            readings: Vec::new(),
            leniencies,
            ignored,
        })
    }

    /// Returns `None` if the text has nothing like a drawing.
    fn parse_drawn(text: &str) -> Option<Result<Self, InputError>> {
        let plain = anstream::adapter::strip_str(text).to_string();
        let filled = numbered_lines(&plain).filter(|(_, line)| !blocks::is_blank(line));
        let lines = Vec::from_iter(filled.take(MAX_DRAWN_LINES + 1));
        if lines.len() > MAX_DRAWN_LINES {
            let message = format!("is over the limit of {MAX_DRAWN_LINES} lines for a drawing");
            return (!grid::is_attempted_in(text)).then(|| Err(InputError::new(message)));
        }
        Some(Drawn::find(&lines)?.and_then(|Drawn { mut file, other_text }| {
            if Drawn::find(&other_text).is_some() {
                return Err(InputError::new(format!("holds several drawings; {ONE_MAZE}")));
            }
            file.ignored.extend((!other_text.is_empty()).then_some(Ignored::OtherText));
            Ok(file)
        }))
    }

    /// Takes the wall bits of a drawing's cells.
    fn of_walls(rows: &[Vec<u8>], mut clues: Clues) -> Result<Self, InputError> {
        let (maze, mut faults) = grid::load(rows)?;
        // Many programs open the border beside the ends.
        faults.retain(|fault| {
            let WallFault::OpenBorder(cell, _) = *fault else { return true };
            clues.gaps.push(cell);
            false
        });
        clues.gaps.dedup();
        let ignored = Vec::from_iter((!clues.gaps.is_empty()).then_some(Ignored::BorderGaps));
        Ok(Self { faults, ignored, ..Self::drawn(maze, &clues)? })
    }

    fn drawn(maze: Maze, clues: &Clues) -> Result<Self, InputError> {
        let leniencies = vec![Leniency::Drawing];
        Ok(Self { leniencies, ..Self::without_footer(Form::Drawing, maze, clues)? })
    }

    fn unpack(bytes: &[u8]) -> Result<Self, InputError> {
        let mut maze = Maze::new();
        let length = maze.unpack(bytes).map_err(|error| match error {
            PackError::TooShort => InputError::new("the packed maze is cut short"),
            other => InputError::new(other.to_string()),
        })?;
        // A level starts with its two letters and its version.
        if bytes[length..].windows(3).any(|start| start == &bytes[..3]) {
            return Err(InputError::new(format!("holds several packed levels; {ONE_MAZE}")));
        }
        let ignored = Vec::from_iter((length < bytes.len()).then_some(Ignored::BytesAfterLevel));
        Ok(Self { ignored, ..Self::without_footer(Form::Packed, maze, &Clues::default())? })
    }

    fn without_footer(form: Form, maze: Maze, clues: &Clues) -> Result<Self, InputError> {
        let ends = clues.ends(&maze)?;
        Ok(Self {
            form,
            footer: ends::footer(&maze, ends),
            ends: Some(ends),
            readings: Vec::new(),
            maze,
            digits: Vec::new(),
            faults: Vec::new(),
            leniencies: Vec::new(),
            ignored: Vec::new(),
        })
    }
}

impl<'a> Drawn<'a> {
    fn find(lines: &[Line<'a>]) -> Option<Result<Self, InputError>> {
        drawing::parse(lines).or_else(|| blocks::parse(lines))
    }
}

fn second_maze(line: usize) -> InputError {
    let message = format!("the drawing goes on here after a break; join its rows, or {ONE_MAZE}");
    InputError::on_line(line, message)
}

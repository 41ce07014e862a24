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

const FORMS: &str = "the forms that we read are rows of hex digits, a packed level, a drawing with \
    + or o posts, and blocks of #, █ or separated numbers";
const ONE_MAZE: &str = "give each maze a file of its own";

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
    /// In a file of separated numbers, this is the number that was read as a wall.
    pub wall_number: Option<u8>,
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
        let is_blank = |(_, line): &(usize, &str)| line.trim().is_empty();
        let mut lines = numbered_lines(&text).skip_while(is_blank);
        let grid = grid::parse(lines.by_ref().take_while(|line| !is_blank(line)));
        let grid = grid.and_then(|digits| Ok((grid::load(&digits)?, digits)));
        let ((maze, faults), digits) = match grid {
            Ok(grid) => grid,
            Err(error) => return Self::parse_other_form(&text, error),
        };
        let lines: Vec<_> = lines.map(|(_, line)| line).collect();
        let footer_lines: Vec<_> = (lines.iter())
            .map(|line| line.split_once('#').map_or(*line, |(before, _)| before).trim())
            .filter(|line| !line.is_empty())
            .collect();
        let footer = Footer::parse(&footer_lines);
        let leniencies = leniency::find(bytes, &text, maze.height().into(), &footer_lines, &footer);
        let has_comment = lines.iter().any(|line| line.contains('#'));
        let ignored = Vec::from_iter(has_comment.then_some(Ignored::FooterComment));
        Ok(Self {
            form: Form::Hex,
            maze,
            digits,
            faults,
            footer,
            ends: None,
            wall_number: None,
            leniencies,
            ignored,
        })
    }

    fn parse_other_form(text: &str, as_hex: InputError) -> Result<Self, InputError> {
        let plain = anstream::adapter::strip_str(text).to_string();
        if let Some(file) = drawing::parse(&plain) {
            return file;
        }
        if ExpectedMaze::parse(text).is_ok() {
            return Err(InputError::new("is a configuration, not a maze file"));
        }
        blocks::parse(&plain).unwrap_or_else(|| {
            if grid::is_attempted_in(text) {
                return Err(as_hex);
            }
            Err(InputError::new(format!("is in an unknown form; {FORMS} (read as hex, {as_hex})")))
        })
    }

    /// Takes the wall bits of a drawing's cells.
    fn drawn(rows: &[Vec<u8>], mut clues: Clues, has_other_text: bool) -> Result<Self, InputError> {
        let (maze, mut faults) = grid::load(rows)?;
        // Many programs open the border beside the ends.
        faults.retain(|fault| {
            let WallFault::OpenBorder(cell, _) = *fault else { return true };
            clues.gaps.push(cell);
            false
        });
        clues.gaps.dedup();
        let ignored = [
            (!clues.gaps.is_empty()).then_some(Ignored::BorderGaps),
            has_other_text.then_some(Ignored::OtherText),
        ];
        Ok(Self {
            faults,
            leniencies: vec![Leniency::Drawing],
            ignored: ignored.into_iter().flatten().collect(),
            ..Self::without_footer(Form::Drawing, maze, &clues)?
        })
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
            wall_number: None,
            maze,
            digits: Vec::new(),
            faults: Vec::new(),
            leniencies: Vec::new(),
            ignored: Vec::new(),
        })
    }
}

//! Reading a maze file, as we or other programs write it.

mod drawing;
mod footer;
pub(crate) mod grid;
mod leniency;

pub use footer::{End, Footer};
use mazegen::{Maze, PackError, WallFault};

use super::config::{Config, Overrides};
use crate::io::InputError;
use crate::io::text::{check_length, decode, numbered_lines};
use crate::model::Leniency;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// The file has the exercise's rows of hex digits, and its footer.
    Hex,
    /// The file is a level, as `--export level.bin` writes it.
    Packed,
    /// The file is text such as `+---+`.
    Drawing,
}

/// A part of a file that is not read. It is not a fault, even with `--strict`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ignored {
    FooterComment,
    LaterLevels,
    BorderGaps,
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
    pub leniencies: Vec<Leniency>,
    pub ignored: Vec<Ignored>,
}

impl MazeFile {
    pub fn parse(bytes: &[u8]) -> Result<Self, InputError> {
        check_length(bytes)?;
        // No row of hex digits starts with an M.
        if bytes.starts_with(b"MZ") {
            return Self::unpack(bytes).map_err(InputError::new);
        }
        let text = decode(bytes)?;
        let is_blank = |(_, line): &(usize, &str)| line.trim().is_empty();
        let mut lines = numbered_lines(&text).skip_while(is_blank);
        let grid = grid::parse(lines.by_ref().take_while(|line| !is_blank(line)));
        let grid = grid.and_then(|digits| Ok((grid::load(&digits)?, digits)));
        let ((maze, faults), digits) = match grid {
            Err(_) if drawing::is_in(&text) => return drawing::parse(&text),
            Err(_) if Config::parse(Some(&text), Overrides::default()).is_ok() => {
                return Err(InputError::new("is a configuration, not a maze file"));
            }
            grid => grid?,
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
        Ok(Self { form: Form::Hex, maze, digits, faults, footer, leniencies, ignored })
    }

    fn unpack(bytes: &[u8]) -> Result<Self, String> {
        let mut maze = Maze::new();
        let length = maze.unpack(bytes).map_err(|error| match error {
            PackError::TooShort => "the packed maze is cut short".to_owned(),
            other => other.to_string(),
        })?;
        let ignored = Vec::from_iter((length < bytes.len()).then_some(Ignored::LaterLevels));
        let footer = Footer::choose(&maze, None, &[]);
        Ok(Self {
            form: Form::Packed,
            maze,
            digits: vec![],
            faults: vec![],
            footer,
            leniencies: vec![],
            ignored,
        })
    }
}

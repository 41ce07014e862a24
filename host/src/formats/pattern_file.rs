//! Pattern files: text pictures of closed cells.

use mazegen::{Cell, MAX_SIDE};

use super::Picture;
use crate::io::text::numbered_lines;
use crate::io::{InputError, quote_char};

#[derive(Debug, PartialEq)]
pub struct PatternFile {
    pub picture: Picture,
    /// The number of the line that holds the picture's first row.
    pub first_line: usize,
}

impl PatternFile {
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let rows = || {
            numbered_lines(text.trim_end())
                .map(|(number, line)| (number, line.trim_end()))
                .skip_while(|(_, line)| line.is_empty())
        };
        let (first_line, _) = rows().next().ok_or(InputError::new("the picture is empty"))?;
        let (mut width, mut height) = (0, 0);
        for (number, row) in rows() {
            if let Some((column, other)) =
                (1..).zip(row.chars()).find(|(_, mark)| !matches!(mark, '#' | '.' | ' '))
            {
                let message = format!("expected '#', '.' or a space, got {}", quote_char(other));
                return Err(InputError::at(number, column, message));
            }
            (width, height) = (row.len().max(width), height + 1);
        }

        let closed = rows().flat_map(|(number, row)| {
            row.match_indices('#')
                .map(move |(x, _)| Cell::new(x as u8, (number - first_line) as u8))
        });
        let picture = Picture::new(width, height, closed).ok_or_else(|| {
            InputError::new(format!(
                "the picture is {width}x{height}, larger than any maze ({MAX_SIDE}x{MAX_SIDE})"
            ))
        })?;
        Ok(Self { picture, first_line })
    }
}

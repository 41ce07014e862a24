//! Pattern files: text pictures of closed cells.

use mazegen::{Cell, MAX_SIDE, Pattern, PatternCanvas};

use crate::text::{InputError, numbered_lines};
use crate::words::quote_char;

#[derive(Debug, PartialEq)]
pub struct PatternFile {
    width: u8,
    height: u8,
    bits: Vec<u8>,
}

impl PatternFile {
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let lines = numbered_lines(text.trim_end()).map(|(number, line)| (number, line.trim_end()));
        let rows: Vec<_> = lines.skip_while(|(_, line)| line.is_empty()).collect();
        for &(number, row) in &rows {
            if let Some((column, other)) =
                (1..).zip(row.chars()).find(|(_, mark)| !matches!(mark, '#' | '.' | ' '))
            {
                return Err(InputError::at(
                    number,
                    column,
                    format!("expected '#', '.' or a space, got {}", quote_char(other)),
                ));
            }
        }
        let columns = rows
            .iter()
            .map(|(_, row)| row.len())
            .max()
            .ok_or(InputError::new("the picture is empty"))?;

        let [width, height] = [columns, rows.len()].map(|side| side.try_into().unwrap_or(u8::MAX));
        let mut bits = vec![0; Pattern::buffer_len(width, height)];
        let mut canvas = PatternCanvas::new(width, height, &mut bits).ok_or_else(|| {
            InputError::new(format!(
                "the picture is {columns}x{}, larger than any maze ({MAX_SIDE}x{MAX_SIDE})",
                rows.len()
            ))
        })?;
        for (y, (_, row)) in (0..).zip(rows) {
            (0..)
                .zip(row.chars())
                .for_each(|(x, mark)| canvas.set_closed(Cell::new(x, y), mark == '#'));
        }
        Ok(Self { width, height, bits })
    }

    pub fn pattern(&self) -> Pattern<'_> {
        Pattern::new(self.width, self.height, &self.bits)
            .expect("the bits were sized for the picture")
    }
}

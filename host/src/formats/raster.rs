//! A pattern file or a shape file is a PNG or text. Both are read as pixels.

use std::io::Cursor;

use derive_more::Display;

use crate::io::text::{decode, numbered_lines};
use crate::io::{InputError, escape, quote_char};

const PNG_SIGNATURE: &[u8] = b"\x89PNG";
pub const MAX_PNG_BYTES: usize = 32 << 20;

/// In text, `#` and `X` are black pixels. Other characters are transparent.
pub struct Raster {
    pub width: usize,
    pub height: usize,
    /// In text, the first row is on this line. A PNG has `None`.
    pub first_line: Option<usize>,
    /// The pixels are grey or RGB, with or without alpha, and lie row by row.
    samples: Vec<u8>,
    channels: usize,
}

/// A message names a place in a picture's file in this way.
#[derive(Debug, Display, PartialEq)]
pub enum Position {
    #[display("pixel {_0},{_1}")]
    Pixel(usize, usize),
    #[display("line {line}, column {column}")]
    Text { line: usize, column: usize },
}

pub struct SideLimit {
    pub pixels: usize,
    /// This follows "larger than" in the error.
    pub description: &'static str,
}

impl SideLimit {
    fn check(&self, width: usize, height: usize) -> Result<(), InputError> {
        let problem = format!("the picture is {width}x{height}, larger than {}", self.description);
        if width.max(height) > self.pixels { Err(InputError::new(problem)) } else { Ok(()) }
    }
}

impl Raster {
    pub fn parse(bytes: &[u8], limit: &SideLimit) -> Result<Self, InputError> {
        if bytes.starts_with(PNG_SIGNATURE) {
            return Self::from_png(bytes, limit);
        }
        let neither =
            |error| InputError::new(format!("is not a PNG, and {error}; save a picture as a PNG"));
        let text = decode(bytes).map_err(neither)?;
        if text.contains("<svg") {
            return Err(InputError::new(
                "is an SVG, which cannot be read; save the picture as a PNG",
            ));
        }
        Self::from_text(&text, limit)
    }

    pub fn position(&self, (x, y): (usize, usize)) -> Position {
        match self.first_line {
            Some(first) => Position::Text { line: first + y, column: 1 + x },
            None => Position::Pixel(x, y),
        }
    }

    /// Returns red, green, blue and alpha.
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 4] {
        let start = (y * self.width + x) * self.channels;
        match self.samples[start..start + self.channels] {
            [grey] => [grey, grey, grey, 255],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, 255],
            [red, green, blue, alpha] => [red, green, blue, alpha],
            _ => unreachable!("a PNG has one to four channels"),
        }
    }

    fn from_png(bytes: &[u8], limit: &SideLimit) -> Result<Self, InputError> {
        let damaged = |error: png::DecodingError| {
            InputError::new(format!("is a damaged PNG: {}", escape(&error.to_string(), 200)))
        };
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        limit.check(width as usize, height as usize)?;
        if bytes.len() > MAX_PNG_BYTES {
            return Err(InputError::new("is over the limit of 32 MiB for a PNG"));
        }

        let mut reader = decoder.read_info().map_err(damaged)?;
        // The decoder panics on a palette that ends in the middle of a colour.
        let png::Info { color_type, palette, .. } = reader.info();
        let is_cut = palette.as_ref().is_some_and(|palette| !palette.len().is_multiple_of(3));
        if is_cut && *color_type == png::ColorType::Indexed {
            return Err(InputError::new("is a damaged PNG: its palette ends inside a colour"));
        }
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        Ok(Self {
            width: frame.width as usize,
            height: frame.height as usize,
            first_line: None,
            samples,
            channels: frame.color_type.samples(),
        })
    }

    fn from_text(text: &str, limit: &SideLimit) -> Result<Self, InputError> {
        let rows = || {
            numbered_lines(text.trim_end())
                .map(|(number, line)| (number, line.trim_end()))
                .skip_while(|(_, line)| line.is_empty())
        };
        let (first_line, _) = rows().next().ok_or(InputError::new("the picture is empty"))?;
        for (number, row) in rows() {
            if let Some((column, other)) =
                (1..).zip(row.chars()).find(|&(_, mark)| !"#Xx. ".contains(mark))
            {
                let message = format!(
                    "expected '#', 'X', '.' or a space, got {}; the file must be such text, or a PNG",
                    quote_char(other)
                );
                return Err(InputError::at(number, column, message));
            }
        }
        let width = rows().map(|(_, row)| row.len()).max().unwrap_or_default();
        let height = rows().count();
        limit.check(width, height)?;

        let mut pixels = vec![[255, 0]; width * height];
        for (y, (_, row)) in rows().enumerate() {
            row.match_indices(['#', 'X', 'x']).for_each(|(x, _)| pixels[y * width + x] = [0, 255]);
        }
        let samples = pixels.into_flattened();
        Ok(Self { width, height, first_line: Some(first_line), samples, channels: 2 })
    }
}

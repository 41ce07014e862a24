//! A pattern file or a shape file is a PNG, a JPEG or text. All are read as pixels.

use std::fmt::Display;
use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use crate::io::text::{decode, numbered_lines};
use crate::io::{InputError, escape, quote_char};

pub const MAX_PICTURE_BYTES: usize = 32 << 20;
const JPEG_END: [u8; 2] = [0xff, 0xd9];

/// In text, `#` and `X` are black pixels. Other characters are transparent.
pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub source: Source,
    /// The pixels lie row by row, and each has four bytes.
    pixels: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Text { first_line: usize },
    Png,
    Jpeg,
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
        if let Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) = image::guess_format(bytes) {
            return Self::from_image(bytes, format, limit);
        }
        let refusal = |reason| InputError::new(format!("{reason}; save the picture as a PNG"));
        let text =
            decode(bytes).map_err(|_| refusal("is not a PNG, a JPEG, or text of up to 1 MiB"))?;
        if text.contains("<svg") {
            return Err(refusal("is an SVG, which cannot be read"));
        }
        Self::from_text(&text, limit)
    }

    /// Returns red, green, blue and alpha.
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 4] {
        self.pixels.as_chunks().0[y * self.width + x]
    }

    /// The picture is turned upright by its orientation tag.
    fn from_image(
        bytes: &[u8],
        format: ImageFormat,
        limit: &SideLimit,
    ) -> Result<Self, InputError> {
        let (source, name) =
            if format == ImageFormat::Png { (Source::Png, "PNG") } else { (Source::Jpeg, "JPEG") };
        let damaged = |error: &dyn Display| {
            let reason = escape(error.to_string().trim(), 200);
            InputError::new(format!("is a damaged {name}: {reason}"))
        };
        if bytes.len() > MAX_PICTURE_BYTES {
            return Err(InputError::new("is over the limit of 32 MiB for a picture"));
        }
        let reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(|error| damaged(&error))?;
        let (width, height) = decoder.dimensions();
        limit.check(width as usize, height as usize)?;
        if source == Source::Png && has_cut_palette(bytes) {
            return Err(damaged(&"its palette ends inside a colour"));
        }
        if source == Source::Jpeg && lacks_end(bytes, (width, height)) {
            return Err(damaged(&"its end is missing"));
        }

        let orientation = decoder.orientation().map_err(|error| damaged(&error))?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(|error| damaged(&error))?;
        image.apply_orientation(orientation);
        let (width, height, color) =
            (image.width() as usize, image.height() as usize, image.color());
        // Seeds depend on 16-bit samples being cut to their high byte, and not rounded.
        let pixels = if color.bytes_per_pixel() > color.channel_count() {
            image.into_rgba16().iter().map(|sample| sample.to_be_bytes()[0]).collect()
        } else {
            image.into_rgba8().into_raw()
        };
        Ok(Self { width, height, source, pixels })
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
                    "expected '#', 'X', '.' or a space, got {}; the file must be such text, a PNG \
                     or a JPEG",
                    quote_char(other)
                );
                return Err(InputError::at(number, column, message));
            }
        }
        let width = rows().map(|(_, row)| row.len()).max().unwrap_or_default();
        let height = rows().count();
        limit.check(width, height)?;

        let mut pixels = vec![0; 4 * width * height];
        for (y, (_, row)) in rows().enumerate() {
            for (x, _) in row.match_indices(['#', 'X', 'x']) {
                pixels[4 * (y * width + x) + 3] = u8::MAX;
            }
        }
        Ok(Self { width, height, source: Source::Text { first_line }, pixels })
    }
}

/// The decoder panics on a palette that ends in the middle of a colour.
fn has_cut_palette(png: &[u8]) -> bool {
    png::Decoder::new(Cursor::new(png)).read_info().is_ok_and(|reader| {
        let png::Info { color_type, palette, .. } = reader.info();
        let is_cut = palette.as_ref().is_some_and(|palette| !palette.len().is_multiple_of(3));
        is_cut && *color_type == png::ColorType::Indexed
    })
}

/// The decoder paints the missing part of a JPEG grey. A thumbnail has an end marker too, so the
/// search starts at the header that has the size of the picture itself.
fn lacks_end(jpeg: &[u8], (width, height): (u32, u32)) -> bool {
    let size = (height << 16 | width).to_be_bytes();
    let header = jpeg.windows(9).position(|bytes| bytes[0] == 0xff && bytes[5..] == size);
    !jpeg[header.unwrap_or(0)..].windows(2).any(|bytes| bytes == JPEG_END)
}

//! Making and reading PNG files.

use std::io::Cursor;

use crate::support::Folder;

/// Makes a pixel for each character of a text picture: `ink` for `#`, and `paper` for any other.
pub fn png_of(picture: &str, color_type: png::ColorType, ink: &[u8], paper: &[u8]) -> Vec<u8> {
    let (width, height) = (picture.lines().next().unwrap().len(), picture.lines().count());
    let marks = picture.lines().flat_map(str::chars);
    let samples: Vec<u8> =
        marks.flat_map(|mark| if mark == '#' { ink } else { paper }).copied().collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(color_type);
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    bytes
}

/// Returns the rows of one of the command's pictures, as `0xRRGGBB`.
pub fn pixels(folder: &Folder, name: &str) -> Vec<Vec<u32>> {
    let bytes = std::fs::read(folder.path(name)).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    let line_size = reader.next_frame(&mut samples).unwrap().line_size;
    let color = |rgb: &[u8]| u32::from_be_bytes([0, rgb[0], rgb[1], rgb[2]]);
    samples.chunks(line_size).map(|row| row.chunks(3).map(color).collect()).collect()
}

/// Reads the middle of each cell, wall and corner, at the default sizes. The symbols are
/// those of [`positions`](crate::support::positions), and `▓` is a closed cell in print.
pub fn positions_in_png(folder: &Folder, name: &str) -> Vec<String> {
    let rows = pixels(folder, name);
    let middles = |pixels: usize| (11..pixels - 10).step_by(10);
    let mark = |color| match color {
        0x000000 => '█',
        0xffffff => ' ',
        0x8a4fd8 => '░',
        0x606060 => '▓',
        0x1fa855 => 'E',
        0xe02f2f => 'X',
        0x1e7fe0 => '*',
        _ => '?',
    };
    middles(rows.len())
        .map(|y| middles(rows[y].len()).map(|x| mark(rows[y][x])).collect())
        .collect()
}

//! Which files may be replaced, or left in place, without a word.

use std::path::Path;

use crate::io::Input;

/// Tells whether a file holds only rows of hex digits, with or without a footer. The maze need not
/// be valid, so this does not parse it. A file that cannot be read holds something else.
pub fn is_only_a_maze(path: &Path) -> bool {
    let Ok(text) = Input::File(path.to_owned()).read_text() else { return false };
    let is_row = |line: &&str| line.chars().all(|mark| mark.is_ascii_hexdigit());
    let is_in_footer = |mark: char| mark.is_ascii_digit() || "NESW,()[] -".contains(mark);
    let mut lines = text.trim().lines().map(str::trim).peekable();
    lines.peek().is_none_or(is_row)
        && lines.skip_while(is_row).all(|line| line.chars().all(is_in_footer))
}

pub fn is_picture_of_size(path: &Path, size: (u32, u32)) -> bool {
    image::image_dimensions(path).is_ok_and(|actual| actual == size)
}

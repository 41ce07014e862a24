//! Which files may be replaced, or left in place, without a word.

use std::path::Path;

use crate::io::Input;

/// Tells whether a file holds only rows of hex digits, with or without a footer. The maze need not
/// be valid, so this does not parse it. A file that cannot be read holds something else.
pub fn is_only_a_maze(path: &Path) -> bool {
    let Ok(text) = Input::File(path.to_owned()).read_text() else { return false };
    let is_row = |line: &&str| line.chars().all(|mark| mark.is_ascii_hexdigit());
    let is_steps = |line: &&str| line.chars().all(|mark| "NESW".contains(mark));
    let is_end = |line: &&str| {
        let numbers = line.split(|mark: char| !mark.is_ascii_digit());
        numbers.filter(|number| !number.is_empty()).count() == 2
    };
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let starts_with_row = lines.peek().is_none_or(is_row);
    let footer: Vec<_> = lines.skip_while(is_row).collect();
    let (ends, path) =
        footer.split_at(footer.iter().take(2).take_while(|line| is_end(line)).count());
    // After both ends, a single line is the path however it is written.
    starts_with_row && (path.iter().all(is_steps) || ends.len() == 2 && path.len() == 1)
}

pub fn is_picture_of_size(path: &Path, size: (u32, u32)) -> bool {
    // The header comes first, so that a huge picture is not decoded.
    image::image_dimensions(path).is_ok_and(|actual| actual == size) && image::open(path).is_ok()
}

//! What a file gets away with.

use super::footer::{End, Footer, split_path};

/// `text` is the decoded `bytes`, and starts with a grid of so many rows. `footer` was read from
/// `footer_lines`.
pub fn find(
    bytes: &[u8],
    text: &str,
    rows: usize,
    footer_lines: &[&str],
    footer: &Footer,
) -> Vec<&'static str> {
    let is_blank = |line: &&str| line.trim().is_empty();
    let (path_lines, _) = split_path(footer_lines.get(2..).unwrap_or_default());
    let is_odd = |end: &Result<End, String>| {
        let is_plain =
            |number: &str| number.parse::<u128>().is_ok_and(|value| value.to_string() == number);
        end.as_ref().is_ok_and(|end| {
            !end.text.split_once(',').is_some_and(|(x, y)| is_plain(x) && is_plain(y))
        })
    };
    [
        (encoding_rs::Encoding::for_bom(bytes).is_some(), "the file starts with a byte order mark"),
        (bytes.contains(&b'\r'), "lines end in CR or CR LF, not in LF"),
        (!text.ends_with('\n'), "the last line has no line end"),
        (text.lines().any(|line| line != line.trim()), "there are spaces around a line"),
        (
            text.lines().enumerate().any(|(index, line)| is_blank(&line) && index != rows),
            "there is a blank line besides the one after the grid",
        ),
        (
            is_odd(&footer.entry) || is_odd(&footer.exit),
            "the entry or the exit is not written as plain x,y",
        ),
        (
            footer.path.is_ok() && path_lines.iter().any(|line| line.contains(char::is_lowercase)),
            "the path is in lower case",
        ),
        (footer.path.is_ok() && path_lines.len() > 1, "the path is split over several lines"),
    ]
    .into_iter()
    .filter_map(|(applies, note)| applies.then_some(note))
    .collect()
}

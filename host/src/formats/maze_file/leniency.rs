//! Finds the ways in which a readable file departs from the exact format.

use super::footer::{Footer, split_path};
use crate::model::Leniency;

/// `text` is the decoded `bytes`, and its grid has `rows` lines. `footer` was read from
/// `footer_lines`.
pub fn find(
    bytes: &[u8],
    text: &str,
    rows: usize,
    footer_lines: &[&str],
    footer: &Footer,
) -> Vec<Leniency> {
    let is_extra_blank = |(index, line): (usize, &str)| line.trim().is_empty() && index != rows;
    let (path_lines, _) = split_path(footer_lines.get(2..).unwrap_or_default());
    let path_lines = if footer.path.is_ok() { path_lines } else { Vec::new() };
    let is_plain = |text: &str| text.parse::<u128>().is_ok_and(|number| number.to_string() == text);
    let odd_end = (footer.entry.iter().chain(&footer.exit))
        .find(|end| !end.text.split_once(',').is_some_and(|(x, y)| is_plain(x) && is_plain(y)));
    let found = [
        encoding_rs::Encoding::for_bom(bytes).map(|_| Leniency::ByteOrderMark),
        bytes.contains(&b'\r').then_some(Leniency::CarriageReturns),
        (!text.ends_with('\n')).then_some(Leniency::NoLastLineEnd),
        text.lines().any(|line| line != line.trim()).then_some(Leniency::SpacesAroundLine),
        text.lines().enumerate().any(is_extra_blank).then_some(Leniency::ExtraBlankLine),
        odd_end.map(|end| Leniency::OddEnd { line: end.text.clone() }),
        path_lines.concat().contains(char::is_lowercase).then_some(Leniency::LowerCasePath),
        (path_lines.len() > 1).then_some(Leniency::SplitPath),
    ];
    found.into_iter().flatten().collect()
}

//! The small print is a command that any POSIX shell reads back as text, however its lines are
//! broken. Only a line break in a file's name is lost.

use itertools::Itertools;

use super::font;

pub const SIZE: f32 = 7.0;
const CONTINUATION: &str = " \\";

pub fn lines(words: &[String], max_width: f32) -> Vec<String> {
    let fits = |text: &str| font::width(&format!("{text}{CONTINUATION}"), SIZE) <= max_width;
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in words {
        if !line.is_empty() && fits(&format!("{line} {}", quote(word))) {
            line += " ";
        } else if !line.is_empty() {
            lines.push(std::mem::take(&mut line) + CONTINUATION);
        }
        // A word that is longer than a line is quoted in pieces, with no space between them.
        let mut piece = String::new();
        let is_too_long = !fits(&quote(word));
        for letter in word.chars() {
            if is_too_long && !fits(&quote(&format!("{piece}{letter}"))) {
                lines.push(quote(&std::mem::take(&mut piece)) + CONTINUATION.trim());
            }
            piece.push(letter);
        }
        line += &quote(&piece);
    }
    lines.push(line);
    lines
}

fn quote(text: &str) -> String {
    if text.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_=.,/".contains(letter)) {
        return text.to_owned();
    }
    let quote_run = |can_show: bool, run: String| {
        if can_show {
            return format!("'{}'", run.replace('\'', r"'\''"));
        }
        // A file's name may have letters that the font lacks. POSIX has no other way to spell them.
        format!("\"$(printf '{}')\"", run.bytes().map(|byte| format!("\\{byte:03o}")).join(""))
    };
    let runs = text.chars().chunk_by(|&letter| font::can_show(letter));
    runs.into_iter().map(|(can_show, run)| quote_run(can_show, run.collect())).collect()
}

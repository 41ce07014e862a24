//! The small print is a command that a shell reads back exactly, however its lines are broken.

use super::font;

const CONTINUATION: &str = " \\";

pub fn lines(words: &[String], max_length: usize) -> Vec<String> {
    let fits = |text: &str| text.chars().count() + CONTINUATION.len() <= max_length;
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
        for letter in word.chars() {
            if !fits(&quote(&format!("{piece}{letter}"))) {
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
        text.to_owned()
    } else if text.chars().all(font::can_show) {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        // A file's name may have letters that the font lacks, so its bytes are given as escapes.
        format!("$'{}'", text.as_bytes().escape_ascii())
    }
}

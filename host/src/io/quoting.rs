//! Users' text is shortened and escaped before it goes into a message.

use std::path::Path;

const MAX_QUOTED_CHARS: usize = 100;
const MAX_PATH_CHARS: usize = 300;

pub fn quote(text: &str) -> String {
    format!("'{}'", escape(text, MAX_QUOTED_CHARS))
}

pub fn quote_char(character: char) -> String {
    match character {
        char::REPLACEMENT_CHARACTER => "a byte that is not UTF-8".to_owned(),
        _ => quote(&character.to_string()),
    }
}

pub fn show_path(path: &Path) -> String {
    escape(&path.to_string_lossy(), MAX_PATH_CHARS)
}

/// Cuts text to a length, and escapes whatever a terminal would act on or hide.
pub fn escape(text: &str, max_chars: usize) -> String {
    const HARMLESS: [char; 3] = ['\'', '"', '\\'];
    let end = text.char_indices().nth(max_chars).map_or(text.len(), |(index, _)| index);
    let mut escaped_text = String::new();
    for piece in text[..end].split_inclusive(HARMLESS) {
        let escaped = piece.strip_suffix(HARMLESS).unwrap_or(piece);
        escaped_text.extend(escaped.escape_debug());
        escaped_text += &piece[escaped.len()..];
    }
    if end < text.len() { escaped_text + "..." } else { escaped_text }
}

//! The command's JSON is safe to print on a terminal.

/// Makes one line of JSON with no control character and no invisible one. `serde_json` itself
/// escapes only the controls below U+0020.
pub fn json_line(value: &serde_json::Value) -> String {
    let escape = |mark: char| {
        if matches!(mark, ' '..='~') || mark.escape_debug().len() == 1 {
            return mark.to_string();
        }
        mark.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
    };
    value.to_string().chars().map(escape).collect::<String>() + "\n"
}

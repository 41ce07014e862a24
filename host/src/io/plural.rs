//! A number in a message needs its noun in the singular or the plural.

/// Returns `1 loop` or `2 loops`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

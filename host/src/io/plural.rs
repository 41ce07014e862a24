//! A number in a message needs its noun in the singular or the plural.

use std::fmt::Display;

use itertools::Itertools;

/// Returns `1 loop` or `2 loops`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Names at most `most` items, and counts the others.
pub fn first_few(mut items: impl Iterator<Item: Display>, most: usize, separator: &str) -> String {
    let named = items.by_ref().take(most).join(separator);
    match items.count() {
        0 => named,
        others => format!("{named}{separator}and {}", count(others, "other")),
    }
}

//! The keys of a configuration, and guesses at what an unknown one meant.

use super::Algorithm;

pub const REQUIRED: [&str; 6] = ["WIDTH", "HEIGHT", "ENTRY", "EXIT", "OUTPUT_FILE", "PERFECT"];
pub const OPTIONAL: [&str; 6] =
    ["SEED", "ALGORITHM", "BOARD", "PATTERN", "PATTERN_FILE", "PATTERN_TEXT"];

/// Our key of this name, in any letter case.
pub fn known(name: &str) -> Option<&'static str> {
    REQUIRED.into_iter().chain(OPTIONAL).find(|key| key.eq_ignore_ascii_case(name))
}

/// The optional key that this is with one letter changed, dropped, swapped or added.
pub fn misspelt(name: &str) -> Option<&'static str> {
    let is_typo_of = |key: &&str| {
        // A letter added within a short key makes another word: `SPEED` is no typo of `SEED`.
        let is_other_word = key.len() < 6
            && name.len() > key.len()
            && name.to_ascii_uppercase() != format!("{key}S");
        name.len() <= key.len() + 2
            && !is_other_word
            && strsim::osa_distance(key, &name.to_ascii_uppercase()) == 1
    };
    OPTIONAL.into_iter().find(is_typo_of)
}

/// The key that an unknown one's value belongs to.
pub fn suited_to(value: &str) -> Option<&'static str> {
    Algorithm::parse(value.trim()).map(|_| "ALGORITHM")
}

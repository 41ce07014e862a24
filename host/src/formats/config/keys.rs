//! The keys of a configuration, and guesses at what an unknown one meant.

pub const REQUIRED: [&str; 6] = ["WIDTH", "HEIGHT", "ENTRY", "EXIT", "OUTPUT_FILE", "PERFECT"];
pub const OPTIONAL: [&str; 7] =
    ["SEED", "ALGORITHM", "BOARD", "PATTERN", "PATTERN_FILE", "PATTERN_TEXT", "SHAPE_FILE"];
pub const PATTERN_KEYS: [&str; 3] = ["PATTERN", "PATTERN_FILE", "PATTERN_TEXT"];

/// Finds the known key of this name, in any letter case.
pub fn known(name: &str) -> Option<&'static str> {
    REQUIRED.into_iter().chain(OPTIONAL).find(|key| key.eq_ignore_ascii_case(name))
}

/// Finds the optional key that differs from an upper-case name by one letter or one swap.
pub fn misspelt(name: &str) -> Option<&'static str> {
    let is_typo_of = |key: &&str| {
        // A letter added within a short key makes another word: `SPEED` is not a typo of `SEED`.
        let is_other_word = key.len() < 6 && name.len() > key.len() && name != format!("{key}S");
        name.len() <= key.len() + 2 && !is_other_word && strsim::osa_distance(key, name) == 1
    };
    OPTIONAL.into_iter().find(is_typo_of)
}

/// Finds the choice that starts with the text, or differs from it by a letter or two.
pub fn nearest<'c>(text: &str, choices: &[&'c str]) -> Option<&'c str> {
    let text = text.to_lowercase();
    let is_near = |choice: &&str| {
        text.len() >= 3 && choice.starts_with(&text)
            || text.len() <= choice.len() + 2
                && strsim::osa_distance(choice, &text) <= choice.len() / 4
    };
    choices.iter().copied().find(is_near)
}

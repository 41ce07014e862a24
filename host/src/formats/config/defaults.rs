//! The values of the keys that a configuration leaves out.

use super::{Algorithm, Entries};
use crate::io::text;

#[derive(Clone, Copy)]
pub struct Defaults {
    /// Without this, a file must have every required key, and only `--set` can leave one out.
    pub completes_file: bool,
    pub size: (u8, u8),
    pub size_of_shape: (u8, u8),
    /// Without this, the ends are at the top left and the bottom right.
    pub has_ends_on_border: bool,
    pub is_perfect: bool,
    pub algorithm: Algorithm,
    /// An arcade board and a shape have no "42" even with this.
    pub has_42: bool,
}

impl Default for Defaults {
    fn default() -> Self {
        Self {
            completes_file: false,
            size: (20, 15),
            size_of_shape: (20, 15),
            has_ends_on_border: false,
            is_perfect: false,
            algorithm: Algorithm::Backtracker,
            has_42: true,
        }
    }
}

impl Defaults {
    pub(super) fn set_required_keys(&self, entries: &mut Entries) {
        let has_shape = entries.optional("SHAPE_FILE").is_some();
        let (width, height) = if has_shape { self.size_of_shape } else { self.size };
        entries.set_if_absent("WIDTH", &width.to_string());
        entries.set_if_absent("HEIGHT", &height.to_string());
        // A side that is not a number is reported before the exit is looked at.
        let last =
            |key| text::small_integer(&entries.value(key).text).unwrap_or(1).saturating_sub(1);
        let corner = format!("{},{}", last("WIDTH"), last("HEIGHT"));
        let [entry, exit] = if self.has_ends_on_border { ["border"; 2] } else { ["0,0", &corner] };
        entries.set_if_absent("ENTRY", entry);
        entries.set_if_absent("EXIT", exit);
        entries.set_if_absent("PERFECT", &self.is_perfect.to_string());
        entries.set_if_absent("OUTPUT_FILE", "maze.txt");
    }
}

//! A plain maze and a worksheet's puzzle are planned alike, but for the values here.

use mazegen::{Cell, House, Maze};

use super::difficulty::{GRADING, Grading};
use super::ends;
use super::layout::Layout;
use crate::formats::config::Defaults;
use crate::formats::pattern_text::Lettering;
use crate::model::{Difficulty, Seed};

#[derive(Clone, Copy)]
pub struct Purpose {
    pub(super) defaults: Defaults,
    /// A side that the user has left open grows, and a pattern moves, to make room for it.
    pub(super) grows: bool,
    /// This lists the ways in which a `PATTERN_TEXT` may be written.
    pub(super) letterings: fn(&str) -> Result<Vec<Lettering>, String>,
    pub(super) difficulty: Option<Difficulty>,
    pub(super) grading: Grading,
    pub(super) choose_ends: ChooseEnds,
}

/// The result is an entry and an exit, and neither is chosen inside the house.
type ChooseEnds = fn(&Maze, &Layout, Seed, Option<House>) -> Option<(Cell, Cell)>;

impl Purpose {
    pub fn plain(difficulty: Option<Difficulty>) -> Self {
        let (defaults, choose_ends) = (Defaults::default(), ends::choose);
        let letterings = |text: &str| Ok(vec![Lettering::new(text)?]);
        Self { defaults, grows: false, letterings, difficulty, grading: GRADING, choose_ends }
    }
}

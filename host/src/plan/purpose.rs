//! A plain maze and a worksheet's puzzle are planned alike, but for the values here.

use mazegen::{Cell, House, Maze};

use super::difficulty::{GRADING, Grading};
use super::ends;
use super::layout::Layout;
use crate::formats::config::Defaults;
use crate::model::{Difficulty, Seed};

#[derive(Clone, Copy)]
pub struct Purpose {
    pub(super) defaults: Defaults,
    /// A side that the user has left open grows to make room for a pattern.
    pub(super) grows: bool,
    pub(super) difficulty: Option<Difficulty>,
    pub(super) grading: Grading,
    pub(super) choose_ends: ChooseEnds,
}

/// The result is an entry and an exit, and neither is chosen inside the house.
type ChooseEnds = fn(&Maze, &Layout, Seed, Option<House>) -> Option<(Cell, Cell)>;

impl Purpose {
    pub fn plain(difficulty: Option<Difficulty>) -> Self {
        let (defaults, choose_ends) = (Defaults::default(), ends::choose);
        Self { defaults, grows: false, difficulty, grading: GRADING, choose_ends }
    }
}

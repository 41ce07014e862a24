//! The exercise demands three things of a menu. The screens show whether a choice does one.

use super::offer::Offer;
use super::picture::Picture;
use super::visit::{Look, is_unchanged};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    NewMaze,
    Path,
    Colours,
}

impl Task {
    pub const fn name(self) -> &'static str {
        match self {
            Self::NewMaze => "a new maze",
            Self::Path => "the path shown and hidden",
            Self::Colours => "other colours",
        }
    }

    pub fn failure(self) -> &'static str {
        match self {
            Self::NewMaze => "with no seed in its configuration, it showed the same maze again",
            Self::Path => "the path did not come and go",
            Self::Colours => "the colours stayed the same",
        }
    }

    /// The looks were taken before a choice, and after each time that it was typed. If its label
    /// does not name the task, the kind of change must tell the task from the others.
    pub fn is_shown_by(self, looks: &[Look], is_named: bool) -> bool {
        let pictures = Vec::from_iter(looks.iter().filter_map(|look| look.picture.as_ref()));
        let is_reshaped = |earlier: &Picture, later: &Picture| later.has_other_shape_than(earlier);
        let in_threes = |holds: &dyn Fn(&Picture, &Picture, &Picture) -> bool| {
            pictures.windows(3).any(|three| holds(three[0], three[1], three[2]))
        };
        match self {
            Self::NewMaze => {
                in_threes(&|a, b, c| is_reshaped(a, b) && is_reshaped(b, c) && is_reshaped(a, c))
            }
            Self::Path => in_threes(&|a, b, c| {
                let comes_back = c.differs_from(b) && !c.differs_from(a);
                b.differs_from(a) && comes_back && (is_named || is_reshaped(a, b))
            }),
            Self::Colours => pictures.windows(2).any(|two| {
                two[1].differs_from(two[0]) && (is_named || !is_reshaped(two[0], two[1]))
            }),
        }
    }

    /// Returns whether the looks prove that the choice of this offer does not do its task.
    pub fn is_refuted_by(self, looks: &[Look], offer: &Offer) -> bool {
        let [main, later @ ..] = looks else { return false };
        let is_clear = |look: &Look| look.is_sure && look.picture.is_some();
        // One change is not enough for a choice that must work each time.
        let must_repeat = self == Self::NewMaze || self == Self::Path && offer.toggles();
        later.len() >= 3
            && offer.is_marked
            && (self != Self::Path
                || offer.shows_or_hides() && !later.iter().any(|it| it.has_paused))
            && looks.iter().all(|look| is_clear(look) && !look.is_submenu_of(main))
            && is_unchanged(if must_repeat { later } else { looks })
    }
}

//! Finds the one bug in a program that is behind many faults in its file.
//!
//! Each usual bug is undone in turn. It is named only if that clears the faults, and if slight
//! damage to a right file could hardly have had the same effect.

mod in_footer;
mod in_grid;

use derive_more::Display;
use itertools::Itertools;
use mazegen::{Cell, Direction, Maze};

use super::Demands;
use crate::formats::maze_file::{Footer, Form, MazeFile};
use crate::model::Rule;

/// This holds one bug, or several if the file fits them equally well.
#[derive(Clone, Debug, Display, PartialEq)]
#[display("{}", _0.iter().join("; or else "))]
pub struct Mistake(Vec<Bug>);

#[derive(Clone, Copy, Debug, Display, PartialEq)]
enum Bug {
    /// `order` has the sides that the file's bits 1, 2, 4 and 8 stand for.
    #[display("{}", describe_wall_bits(*order, *is_inverted))]
    WallBits { order: [Direction; 4], is_inverted: bool },
    #[display("the grid is transposed: each line holds a column, not a row")]
    Transposed,
    #[display("the path only works with x and y swapped; a cell is column,row")]
    SwappedCoordinates,
    #[display("the entry and the exit count from 1, but the first cell is 0,0")]
    EndsFromOne,
    #[display("the path runs from the exit to the entry")]
    PathFromExit,
    #[display("each letter of the path is the opposite of the right one")]
    OppositeLetters,
    #[display("the path's letters are in reverse order, with the last step first")]
    LettersBackwards,
    #[display("the path lacks its first step")]
    NoFirstStep,
    #[display("the path lacks its last step")]
    NoLastStep,
}

impl Mistake {
    pub(super) fn find(file: &MazeFile, demands: &Demands) -> Option<Self> {
        if file.form != Form::Hex {
            return None;
        }
        let (route, config) = (Route::of(&file.footer), demands.config.as_ref());
        let mut bugs = in_grid::find(file, route.as_ref(), config);
        if let Some(route) = route.filter(|_| bugs.is_empty()) {
            bugs = in_footer::find(file, &route, config);
        }
        (!bugs.is_empty()).then_some(Self(bugs))
    }

    /// Whether a fault of this rule can follow from the mistake.
    pub fn explains(&self, rule: Rule) -> bool {
        self.0.iter().any(|bug| match bug {
            Bug::WallBits { .. } | Bug::Transposed => rule != Rule::Format,
            Bug::SwappedCoordinates | Bug::EndsFromOne => {
                matches!(rule, Rule::Entry | Rule::Exit | Rule::Path | Rule::Config)
            }
            _ => rule == Rule::Path,
        })
    }

    /// Whether one bug can be behind both mistakes.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.0.iter().any(|bug| other.0.contains(bug))
    }

    pub fn may_be_swapped_coordinates(&self) -> bool {
        self.0.contains(&Bug::SwappedCoordinates)
    }
}

fn describe_wall_bits(order: [Direction; 4], is_inverted: bool) -> String {
    if order == Direction::ALL {
        return "a wall bit of 1 is written for an open side, but it must mean a wall".to_owned();
    }
    let [a, b, c, d] = order;
    let also = if is_inverted { ", and 1 must mean a wall, not open" } else { "" };
    format!(
        "the wall bits are in another order: 1, 2, 4 and 8 stand for {a}, {b}, {c} and {d}, but \
         must be north, east, south and west{also}"
    )
}

/// The ends and the path of a whole footer. The ends may be outside the grid.
#[derive(Clone)]
struct Route {
    entry: Cell,
    exit: Cell,
    steps: Vec<Direction>,
}

impl Route {
    fn of(Footer { entry, exit, path, .. }: &Footer) -> Option<Self> {
        let (entry, exit) = (entry.as_ref().ok()?.cell, exit.as_ref().ok()?.cell);
        Some(Self { entry, exit, steps: path.clone().ok()? })
    }

    /// Follows every step, even through walls. Returns the last cell, and the walls on the way.
    fn follow(&self, maze: &Maze) -> (Cell, usize) {
        self.steps.iter().fold((self.entry, 0), |(cell, walls), &step| {
            (cell.neighbor(step), walls + usize::from(!maze.is_open(cell, step)))
        })
    }

    fn arrives(&self, maze: &Maze) -> bool {
        self.follow(maze) == (self.exit, 0)
    }
}

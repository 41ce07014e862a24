//! Names the one bug that is behind several problems.

use derive_more::Display;

use super::problem::Problem;
use crate::check::{self, Judgement};
use crate::model::Rule;

#[derive(Clone, Display)]
pub enum Mistake {
    /// Besides wrong files, it causes refusals of good ends, and mazes for bad ones.
    #[display("it takes x,y as row and column, but x is the column and y the row")]
    RowAndColumn,
    InFile(check::Mistake),
}

impl Mistake {
    pub fn of(Judgement { mistake, .. }: &Judgement) -> Option<Self> {
        if mistake.as_ref().is_some_and(check::Mistake::may_be_swapped_coordinates) {
            return Some(Self::RowAndColumn);
        }
        mistake.clone().map(Self::InFile)
    }

    pub fn explains(&self, problem: &Problem) -> bool {
        match (self, problem) {
            (_, Problem::Fault(fault)) => self.explains_rule(fault.rule()),
            (Self::RowAndColumn, _) => matches!(
                problem,
                Problem::NoMaze | Problem::Crash { .. } | Problem::AcceptedBadConfig
            ),
            (Self::InFile(_), _) => false,
        }
    }

    pub fn explains_rule(&self, rule: Rule) -> bool {
        match self {
            Self::RowAndColumn => {
                matches!(rule, Rule::Entry | Rule::Exit | Rule::Path | Rule::Config)
            }
            Self::InFile(mistake) => mistake.explains(rule),
        }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::RowAndColumn, Self::RowAndColumn) => true,
            (Self::InFile(this), Self::InFile(other)) => this.overlaps(other),
            _ => false,
        }
    }
}

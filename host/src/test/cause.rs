//! Groups the failures of all cases by their probable cause.

use std::cmp::Reverse;

use super::Outcome;
use super::problem::{Mistake, Problem};

/// The failures that one bug probably explains.
pub struct Cause<'a> {
    pub cases: Vec<&'a Outcome>,
    /// This case has the smallest maze, and `problem` is its problem.
    pub example: &'a Outcome,
    pub problem: &'a Problem,
    pub mistake: Option<&'a Mistake>,
}

impl<'a> Cause<'a> {
    /// A known mistake comes first, and then the commonest cause.
    pub fn find_all(outcomes: &'a [Outcome]) -> Vec<Self> {
        let mut causes: Vec<Self> = Vec::new();
        for outcome in outcomes {
            for problem in &outcome.problems {
                let mistake = outcome.mistake.as_ref().filter(|mistake| mistake.explains(problem));
                match causes.iter_mut().find(|cause| cause.covers(problem, mistake)) {
                    Some(cause) => cause.add(outcome, problem),
                    None => causes.push(Self {
                        cases: vec![outcome],
                        example: outcome,
                        problem,
                        mistake,
                    }),
                }
            }
        }
        causes.sort_by_key(|cause| (cause.mistake.is_none(), Reverse(cause.cases.len())));
        causes
    }

    fn covers(&self, problem: &Problem, mistake: Option<&Mistake>) -> bool {
        match (self.mistake, mistake) {
            (Some(this), Some(other)) => this.is_like(other),
            (None, None) => self.problem.has_same_cause(problem),
            _ => false,
        }
    }

    fn add(&mut self, outcome: &'a Outcome, problem: &'a Problem) {
        if self.cases.last().is_none_or(|&last| !std::ptr::eq(last, outcome)) {
            self.cases.push(outcome);
        }
        if outcome.cells.is_some_and(|cells| self.example.cells.is_none_or(|least| cells < least)) {
            (self.example, self.problem) = (outcome, problem);
        }
    }
}

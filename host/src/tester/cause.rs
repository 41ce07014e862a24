//! Groups the failures of all cases by their probable cause.

use std::cmp::Reverse;

use super::mistake::Mistake;
use super::problem::Problem;
use super::{ConfigText, Outcome};

/// One bug probably explains these failures.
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
        // If one case proves that x and y are swapped, that explains all whose ends depend on it.
        let mut proved = outcomes.iter().filter_map(|outcome| outcome.mistake.as_ref());
        let swap = proved.find(|mistake| matches!(mistake, Mistake::RowAndColumn));
        for outcome in outcomes {
            let depends_on_axes = outcome.config.as_ref().is_some_and(ConfigText::depends_on_axes);
            let mistake = outcome.mistake.as_ref().or(swap.filter(|_| depends_on_axes));
            for problem in &outcome.problems {
                let mistake = mistake.filter(|mistake| mistake.explains(problem));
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
        let mut distinct: Vec<Self> = Vec::new();
        for cause in causes {
            match distinct.iter_mut().find(|earlier| earlier.accounts_for(&cause)) {
                Some(earlier) => cause.cases.into_iter().for_each(|case| earlier.add_case(case)),
                None => distinct.push(cause),
            }
        }
        distinct
    }

    /// A short path or a tiny maze cannot prove a mistake. Its fault still belongs to a mistake
    /// that explains it, and that more cases have proved.
    fn accounts_for(&self, other: &Self) -> bool {
        let is_unproved = other.mistake.is_none() && matches!(other.problem, Problem::Fault(_));
        is_unproved
            && self.cases.len() > other.cases.len()
            && self.mistake.is_some_and(|mistake| mistake.explains(other.problem))
    }

    fn covers(&self, problem: &Problem, mistake: Option<&Mistake>) -> bool {
        match (self.mistake, mistake) {
            (Some(this), Some(other)) => this.is_like(other),
            (None, None) => self.problem.has_same_cause(problem),
            _ => false,
        }
    }

    fn add(&mut self, outcome: &'a Outcome, problem: &'a Problem) {
        self.add_case(outcome);
        let least = self.example.cells();
        if outcome.cells().is_some_and(|cells| least.is_none_or(|least| cells < least)) {
            (self.example, self.problem) = (outcome, problem);
        }
    }

    fn add_case(&mut self, outcome: &'a Outcome) {
        if !self.cases.iter().any(|case| case.name == outcome.name) {
            self.cases.push(outcome);
        }
    }
}

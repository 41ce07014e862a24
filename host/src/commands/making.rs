//! Making one maze of a plan, with what the summary and the view say about it.

use super::destinations::Destinations;
use crate::io::{Output, Result};
use crate::model::{FaultMarks, Seed, Shown, Solved};
use crate::plan::Plan;

pub fn make(plan: &Plan, seed: Seed, destinations: &Destinations) -> Result<Shown> {
    Ok(shown(plan, plan.make(seed)?, seed, destinations))
}

pub fn shown(plan: &Plan, solved: Solved, seed: Seed, destinations: &Destinations) -> Shown {
    let first_output = destinations.outputs().next();
    let mut method = plan.config().method.name().to_owned();
    method.extend(plan.design().difficulty.map(|grade| format!(", {grade}")));
    Shown {
        file_name: first_output.map(Output::name).unwrap_or_default(),
        is_on_stdout: first_output.is_some_and(Output::is_stdout),
        verdict: plan.config().kind.into(),
        origin: Some((method, seed)),
        warnings: Vec::new(),
        solved,
        faults: Vec::new(),
        marks: FaultMarks::default(),
    }
}

//! `--count`: writing many mazes, each under its own names.

use std::collections::HashMap;
use std::path::Path;

use super::destinations::Destinations;
use super::making::make;
use super::names::{self, template};
use super::progress::ProgressBar;
use super::{WantedFiles, print_summary};
use crate::io::{Failure, Input, Output, Result, ignore_closed_stdout, print_to_stderr};
use crate::model::Seed;
use crate::plan::Plan;

/// A batch has been checked: each maze has its own names, each file can be written, and none would
/// overwrite another.
pub struct Batch<'a> {
    files: &'a WantedFiles,
    inputs: Vec<Input>,
    first: Seed,
    count: usize,
}

impl<'a> Batch<'a> {
    pub fn new(
        files: &'a WantedFiles,
        inputs: Vec<Input>,
        first: Seed,
        count: usize,
    ) -> Result<Self> {
        if files.is_on_stdout && count > 1 {
            return Err(Failure::Error(
                "with --count, the mazes need files, not stdout".to_owned(),
            ));
        }
        if let Some(name) = files.names().find(|name| count > 1 && template(name).is_none()) {
            let problem = "with --count, each name needs {n} or {seed}, as in maze-{n}.txt";
            return Err(Failure::in_file(name, problem));
        }
        let batch = Self { files, inputs, first, count };
        let mut owners = HashMap::new();
        for (number, seed) in batch.mazes() {
            for output in batch.destinations(number, seed)?.outputs() {
                output.check_writable()?;
                if let Some(earlier) =
                    output.real_path().and_then(|path| owners.insert(path, number))
                {
                    let problem = format!("maze {number} would overwrite a file of maze {earlier}");
                    return Err(output.refusal(problem));
                }
            }
        }
        Ok(batch)
    }

    /// Lists the number and the seed of each maze.
    pub fn mazes(&self) -> impl Iterator<Item = (usize, Seed)> + use<> {
        (1..=self.count).zip(std::iter::successors(Some(self.first), |seed| Some(seed.next())))
    }

    pub fn destinations(&self, number: usize, seed: Seed) -> Result<Destinations<'a>> {
        let number = format!("{number:0digits$}", digits = self.count.to_string().len());
        let fill_in = |name: &Path| match template(name) {
            Some(text) => text.replace("{n}", &number).replace("{seed}", &seed.to_string()).into(),
            None => name.to_owned(),
        };
        Destinations::renamed(self.files, fill_in, &self.inputs)
    }

    pub fn refuse_to_overwrite(&self, worksheet: &Output) -> Result<()> {
        for (number, seed) in self.mazes() {
            let destinations = self.destinations(number, seed)?;
            if destinations.outputs().any(|other| other.collides_with(worksheet)) {
                let problem = format!("the worksheet would overwrite a file of maze {number}");
                return Err(worksheet.refusal(problem));
            }
        }
        Ok(())
    }
}

pub fn write(
    plan: &Plan,
    mut files: WantedFiles,
    first: Seed,
    count: usize,
    notices: &[String],
) -> Result<()> {
    // Every configuration has an OUTPUT_FILE, even if a batch is wanted only for its other files.
    if count > 1 && !plan.config().is_output_an_option && files.names().count() > 1 {
        files.maze_file.take_if(|name| template(name).is_none());
    }
    let name_warnings = names::check(&files, plan.config().is_output_an_option, true)?;
    let batch = Batch::new(&files, plan.inputs(), first, count)?;
    for (number, seed) in batch.mazes() {
        let bar = ProgressBar::show(number - 1, count);
        let destinations = batch.destinations(number, seed)?;
        let mut shown = make(plan, seed, &destinations)?;
        destinations.write(&mut shown, plan.design())?;
        drop(bar);
        if number == 1 {
            notices.iter().chain(&name_warnings).for_each(print_to_stderr);
        }
        shown.warnings.iter().for_each(print_to_stderr);
        ignore_closed_stdout(print_summary(shown.summary(), shown.is_on_stdout))?;
    }
    Ok(())
}

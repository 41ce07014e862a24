//! `--worksheet` writes a set of puzzles and their answers as one PDF.

use std::path::PathBuf;

use itertools::Itertools;

use super::batch::Batch;
use super::generate::choose_seed;
use super::making::make;
use super::progress::ProgressBar;
use super::{WantedFiles, names, print_summary};
use crate::io::{
    Failure, Input, Output, Result, count, ignore_closed_stdout, print_to_stderr, write_all,
};
use crate::model::{Difficulty, Seed};
use crate::plan::{ConfigFile, Options, Plan, Purpose};
use crate::render::worksheet::{Document, LANGUAGES, Paper};

pub struct Worksheet {
    pub pdf: PathBuf,
    pub title: String,
    pub paper: Paper,
    /// The grades are in rising order. There is at least one, and at least one maze for each.
    pub grades: Vec<Difficulty>,
    pub count: usize,
    pub config: Option<Input>,
    pub options: Options,
    pub files: WantedFiles,
}

impl Worksheet {
    pub(super) fn run(mut self) -> Result<()> {
        let mut document = Document::new(self.paper, &LANGUAGES[0], &self.title)
            .map_err(|problem| Failure::Error(format!("--title {problem}")))?;
        let file = ConfigFile::read(self.config.take())?;
        let has_shape = self.options.shape.is_some();
        let plan_for =
            |&grade| Plan::new(&file, &self.options, Purpose::worksheet(grade, has_shape));
        let plans: Vec<Plan> = self.grades.iter().map(plan_for).collect::<Result<_>>()?;
        let (config, inputs) = (plans[0].config(), plans[0].inputs());
        let first_seed = choose_seed(config.seed)?;
        // Every configuration file has an OUTPUT_FILE, so only an option asks for a maze file.
        self.files.maze_file = config.is_output_an_option.then(|| config.output.clone());
        names::check(&self.files, true, true)?;
        let pdf = Output::file(&self.pdf);
        pdf.refuse_to_overwrite(&inputs)?;
        pdf.check_writable()?;
        let batch = Batch::new(&self.files, inputs, first_seed, self.count)?;
        batch.refuse_to_overwrite(&pdf)?;

        let notices = [notices_about(&plans), self.files.flag_warnings.clone()].concat();
        for (number, seed) in batch.mazes() {
            let bar = ProgressBar::show(number - 1, self.count);
            let plan = &plans[(number - 1) * plans.len() / self.count];
            let destinations = batch.destinations(number, seed)?;
            let mut shown = make(plan, seed, &destinations)?;
            ignore_closed_stdout(destinations.write(&mut shown, plan.design()))?;
            let command = self.command_to_remake(plan, seed, document.title());
            document.add(&shown.solved, plan.design(), &command);
            drop(bar);
            shown.warnings.iter().for_each(print_to_stderr);
        }
        let (mazes, pages) = (count(self.count, "maze"), document.page_count());
        write_all(&[(&pdf, document.finish())])?;

        notices.iter().for_each(print_to_stderr);
        let summary = format!("{}: {mazes}, {pages} pages, seed {first_seed}", pdf.name());
        print_summary(summary, self.files.is_on_stdout)
    }

    /// Returns the words of a command that makes this one sheet, without the configuration file.
    fn command_to_remake(&self, plan: &Plan, seed: Seed, title: &str) -> Vec<String> {
        let mut words = ["a_maze_ing", "--worksheet", "again.pdf"].map(str::to_owned).to_vec();
        let mut add = |flag: &str, value: &str| words.extend([flag, value].map(str::to_owned));
        add("--seed", &seed.to_string());
        plan.design().difficulty.inspect(|grade| add("--difficulty", &grade.to_string()));
        self.options.shape.inspect(|shape| add("--shape", &shape.to_string()));
        for value in &plan.config().given {
            let is_replaced = value.key == "SHAPE_FILE" && self.options.shape.is_some();
            if !is_replaced && !["SEED", "OUTPUT_FILE"].contains(&value.key) {
                add("--set", &value.to_entry());
            }
        }
        if self.paper == Paper::Letter {
            add("--paper", "letter");
        }
        if !title.is_empty() {
            add("--title", title);
        }
        words.extend(self.options.fills_shape.then(|| "--fill-shape".to_owned()));
        words
    }
}

/// The plans are in rising order. A notice that several of them have is listed once.
fn notices_about(plans: &[Plan]) -> Vec<String> {
    let mut notices: Vec<_> = plans.iter().flat_map(Plan::notices).unique().collect();
    if let [easiest, .., hardest] = plans
        && easiest.size() == hardest.size()
    {
        notices.extend(hardest.grade_warning("with PERFECT=True, and no WIDTH or HEIGHT"));
    }
    notices
}

//! `--worksheet` writes a set of puzzles and their answers as one PDF.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::batch::Batch;
use super::generate::choose_seed;
use super::making::shown;
use super::progress::ProgressBar;
use super::{WantedFiles, names, print_summary};
use crate::formats::built_in_shape::BuiltInShape;
use crate::io::{
    Failure, Input, Output, Result, count, ignore_closed_stdout, print_to_stderr, write_all,
};
use crate::model::{Difficulty, Seed};
use crate::plan::{ConfigFile, Options, Puzzles};
use crate::render::worksheet::{Document, LANGUAGES, Language, Paper};

pub struct Worksheet {
    pub pdf: PathBuf,
    pub title: String,
    pub paper: Paper,
    pub language: &'static Language,
    /// The grades are in rising order. Each of these lists has one `None` if it was not given.
    pub grades: Vec<Option<Difficulty>>,
    pub shapes: Vec<Option<BuiltInShape>>,
    pub count: usize,
    pub config: Option<Input>,
    pub options: Options,
    pub files: WantedFiles,
}

impl Worksheet {
    pub(super) fn run(mut self) -> Result<()> {
        let mut document = Document::new(self.paper, self.language, &self.title)
            .map_err(|problem| Failure::Error(format!("--title {problem}")))?;
        let file = ConfigFile::read(self.config.take())?;
        let in_shape = |&shape| {
            Puzzles::for_grades(&file, &Options { shape, ..self.options.clone() }, &self.grades)
        };
        let by_shape: Vec<_> = self.shapes.iter().map(in_shape).collect::<Result<_>>()?;
        let first_plan = &by_shape[0][0].first;
        let (config, inputs) = (first_plan.config(), first_plan.inputs());
        let first_seed = choose_seed(config.seed)?;
        // Every configuration file has an OUTPUT_FILE, so only an option asks for a maze file.
        self.files.maze_file = config.is_output_an_option.then(|| config.output.clone());
        names::check(&self.files, true, true)?;
        if names::template(&self.pdf).is_some() {
            let problem = "a set is one PDF, so its name cannot have {n} or {seed}";
            return Err(Failure::in_file(&self.pdf, problem));
        }
        let pdf = Output::file(&self.pdf);
        pdf.refuse_to_overwrite(&inputs)?;
        pdf.check_writable()?;
        let batch = Batch::new(&self.files, inputs, first_seed, self.count)?;
        batch.refuse_to_overwrite(&pdf)?;

        let notices = by_shape.iter().flatten().flat_map(|puzzles| puzzles.first.notices());
        let mut notices = Vec::from_iter(notices.unique().chain(self.files.flag_warnings.clone()));
        let mut regraded = 0;
        for (number, seed) in batch.mazes() {
            let bar = ProgressBar::show(number - 1, self.count);
            // The grades rise through the set, and the shapes take turns.
            let grade = (number - 1) * self.grades.len() / self.count;
            let shape = (number - 1) % self.shapes.len();
            let puzzles = &by_shape[shape][grade];
            let (solved, plan) = puzzles.make(seed)?;
            let design = plan.design();
            regraded += usize::from(puzzles.asked.is_some() && puzzles.asked != design.difficulty);
            let destinations = batch.destinations(number, seed)?;
            let mut shown = shown(&plan, solved, seed, &destinations);
            ignore_closed_stdout(destinations.write(&mut shown, design))?;
            let command =
                self.command_to_remake(puzzles, self.shapes[shape], seed, document.title());
            document.add(&shown.solved, design, &command);
            drop(bar);
            shown.warnings.iter().for_each(print_to_stderr);
        }
        let (mazes, pages) = (count(self.count, "maze"), document.page_count());
        write_all(&[(&pdf, document.finish())])?;

        notices.extend((regraded > 0).then(|| {
            format!(
                "Warning: the size that you chose gave {} of another grade than you asked for, and \
                 each sheet has its true grade; without WIDTH and HEIGHT, the size suits the grade",
                count(regraded, "maze")
            )
        }));
        notices.iter().for_each(print_to_stderr);
        let summary = format!("{}: {mazes}, {pages} pages, seed {first_seed}", pdf.name());
        print_summary(summary, self.files.is_on_stdout)
    }

    /// Returns the words of a command that makes this one sheet, without the configuration file.
    fn command_to_remake(
        &self,
        puzzles: &Puzzles,
        shape: Option<BuiltInShape>,
        seed: Seed,
        title: &str,
    ) -> Vec<String> {
        let mut words = ["a_maze_ing", "--worksheet", "again.pdf"].map(str::to_owned).to_vec();
        let mut add = |flag: &str, value: &str| words.extend([flag, value].map(str::to_owned));
        add("--seed", &seed.to_string());
        puzzles.asked.inspect(|grade| add("--difficulty", &grade.to_string()));
        shape.inspect(|shape| add("--shape", &shape.to_string()));
        for mut value in puzzles.first.config().given.clone() {
            // The folders would tell every pupil the name of the user.
            if ["SHAPE_FILE", "PATTERN_FILE"].contains(&value.key) {
                let name = Path::new(&value.text).file_name().unwrap_or_default();
                value.text = name.to_string_lossy().into_owned();
            }
            let is_replaced = value.key == "SHAPE_FILE" && shape.is_some();
            if !is_replaced && !["SEED", "OUTPUT_FILE"].contains(&value.key) {
                add("--set", &value.to_entry());
            }
        }
        if self.paper == Paper::Letter {
            add("--paper", "letter");
        }
        if self.language.code != LANGUAGES[0].code {
            add("--language", self.language.code);
        }
        if !title.is_empty() {
            add("--title", title);
        }
        words.extend(self.options.fills_shape.then(|| "--fill-shape".to_owned()));
        words
    }
}

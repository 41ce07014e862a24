//! Making mazes from a configuration, and writing their files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::destinations::Destinations;
use super::generation::Generation;
use super::progress::ProgressBar;
use super::{Extras, Presentation, print_summary};
use crate::formats::config::{Overrides, Seed, SeedChoice};
use crate::io::{Failure, Input, Output, Result, ignore_closed_stdout, print_to_stderr, show_path};
use crate::render::image::Format;
use crate::render::{FaultMarks, Replay, Shown};
use crate::ui::MazeSource;

pub struct Generate {
    /// `None` if `--set` says all.
    pub config: Option<Input>,
    pub overrides: Overrides,
    pub writes_to_stdout: bool,
    /// With `--count`.
    pub count: Option<usize>,
    pub extras: Extras,
    pub presentation: Presentation,
}

struct MazeWriter {
    generation: Generation,
    writes_to_stdout: bool,
    extras: Extras,
}

impl Generate {
    pub(super) fn run(self) -> Result<()> {
        let Self { config, overrides, writes_to_stdout, count, extras, presentation } = self;
        let is_stdin_used = config == Some(Input::Stdin);
        let writer = MazeWriter {
            generation: Generation::read(config, overrides)?,
            writes_to_stdout,
            extras,
        };
        let seed = draw(writer.generation.config.seed)?;
        match count {
            Some(count) => writer.write_batch(seed, count),
            None => {
                let shown = writer.write(seed)?;
                let mut notices = writer.notices();
                notices.extend(writer.generation.warnings(&shown.solved, seed));
                presentation.present(shown, Some(Arc::new(writer)), notices, is_stdin_used)
            }
        }
    }
}

impl MazeWriter {
    /// Whole lines for stderr, to be shown once a maze is written.
    fn notices(&self) -> Vec<String> {
        let mut notices = self.generation.notices();
        let path = &self.generation.config.output;
        if Format::for_file(path).is_some() {
            notices.push(format!(
                "Warning: {} holds the maze as hex text; for a picture, use --image",
                show_path(path)
            ));
        }
        notices
    }

    fn destinations(&self, fill_in: &dyn Fn(&Path) -> Result<PathBuf>) -> Result<Destinations> {
        let path = fill_in(&self.generation.config.output)?;
        let maze_file = if self.writes_to_stdout { Output::stdout() } else { Output::file(&path) };
        Destinations::new(Some(maze_file), &self.extras, fill_in, &self.generation.inputs())
    }

    fn make(&self, seed: Seed, destinations: &Destinations) -> Result<Shown> {
        Ok(Shown {
            solved: self.generation.make(seed)?,
            file_name: destinations.first().map(Output::name).unwrap_or_default(),
            is_on_stdout: destinations.first().is_some_and(Output::is_stdout),
            verdict: self.generation.config.kind.into(),
            origin: Some((self.generation.method_name().to_owned(), seed)),
            warnings: Vec::new(),
            faults: Vec::new(),
            marks: FaultMarks::default(),
        })
    }

    fn write_batch(&self, first: Seed, count: usize) -> Result<()> {
        let mazes =
            || (1..=count).zip(std::iter::successors(Some(first), |seed| Some(seed.next())));
        if self.writes_to_stdout && count > 1 {
            return Err(Failure::Error(
                "with --count, the mazes need files, not stdout".to_owned(),
            ));
        }
        let destinations =
            |number, seed| self.destinations(&|name| fill_in(name, number, count, seed));
        mazes().try_for_each(|(number, seed)| destinations(number, seed).map(drop))?;

        for (number, seed) in mazes() {
            let bar = ProgressBar::show(number - 1, count);
            let destinations = destinations(number, seed)?;
            let shown = self.make(seed, &destinations)?;
            destinations.write(&shown)?;
            drop(bar);
            if number == 1 {
                self.notices().iter().for_each(print_to_stderr);
            }
            self.generation.warnings(&shown.solved, seed).iter().for_each(print_to_stderr);
            ignore_closed_stdout(print_summary(&shown))?;
        }
        Ok(())
    }
}

impl MazeSource for MazeWriter {
    fn write(&self, seed: Seed) -> Result<Shown> {
        let destinations = self.destinations(&|name| Ok(name.to_owned()))?;
        let shown = self.make(seed, &destinations)?;
        destinations.write(&shown).map(|()| shown)
    }

    fn replay(&self, seed: Seed) -> Result<Replay> {
        self.generation.replay(seed)
    }
}

/// The seeds that we choose have 32 bits, to be short enough to type.
fn draw(choice: SeedChoice) -> Result<Seed> {
    match choice {
        SeedChoice::Fixed(seed) => Ok(seed),
        SeedChoice::Random => getrandom::u32()
            .map(|number| u64::from(number).into())
            .map_err(|error| Failure::Error(format!("cannot draw a random seed: {error}"))),
    }
}

/// The name for one maze of a batch.
fn fill_in(name: &Path, number: usize, count: usize, seed: Seed) -> Result<PathBuf> {
    match name.to_str().filter(|text| text.contains("{n}") || text.contains("{seed}")) {
        Some(text) => {
            let digits = count.to_string().len();
            Ok(text
                .replace("{n}", &format!("{number:0digits$}"))
                .replace("{seed}", &seed.to_string())
                .into())
        }
        None if count == 1 => Ok(name.to_owned()),
        None => Err(Failure::in_file(
            name,
            "with --count, each name needs {n} or {seed}, as in maze-{n}.txt",
        )),
    }
}

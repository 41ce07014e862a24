//! Making mazes from a configuration, and writing their files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::destinations::Destinations;
use super::progress::ProgressBar;
use super::{Extras, Presentation, print_summary};
use crate::formats::config::Overrides;
use crate::io::{Failure, Input, Output, Result, ignore_closed_stdout, print_to_stderr, show_path};
use crate::model::{Difficulty, FaultMarks, Replay, Seed, SeedChoice, Shown};
use crate::plan::Generation;
use crate::render::image::Format;
use crate::ui::MazeSource;

pub struct Generate {
    /// `None` if all keys come from `--set`.
    pub config: Option<Input>,
    pub overrides: Overrides,
    pub writes_to_stdout: bool,
    /// With `--count`.
    pub count: Option<usize>,
    pub difficulty: Option<Difficulty>,
    pub extras: Extras,
    pub presentation: Presentation,
}

struct MazeWriter {
    generation: Generation,
    writes_to_stdout: bool,
    writes_maze_file: bool,
    extras: Extras,
}

impl Generate {
    pub(super) fn run(self) -> Result<()> {
        let Self { config, overrides, writes_to_stdout, count, difficulty, extras, presentation } =
            self;
        let is_stdin_used = config == Some(Input::Stdin);
        let is_named_by_option = overrides.output.is_some();
        let generation = Generation::read(config, overrides)?.with_difficulty(difficulty);
        // Every configuration has an OUTPUT_FILE, even if a batch is wanted only for its extras.
        let writes_maze_file = count.is_none_or(|count| count == 1)
            || is_named_by_option
            || extras.is_empty()
            || template(&generation.config.output).is_some();
        let writer = MazeWriter { generation, writes_to_stdout, writes_maze_file, extras };
        let seed = choose_seed(writer.generation.config.seed)?;
        match count {
            Some(count) => writer.write_batch(seed, count),
            None => {
                let shown = writer.write(seed)?;
                let notices = writer.notices();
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
        if self.writes_maze_file && Format::for_file(path).is_some() {
            notices.push(format!(
                "Warning: {} holds the maze as hex text; for a picture, use --image",
                show_path(path)
            ));
        }
        notices
    }

    fn destinations(&self, fill_in: &dyn Fn(&Path) -> Result<PathBuf>) -> Result<Destinations> {
        let path =
            self.writes_maze_file.then(|| fill_in(&self.generation.config.output)).transpose()?;
        let maze_file = path
            .map(|path| if self.writes_to_stdout { Output::stdout() } else { Output::file(&path) });
        Destinations::new(maze_file, &self.extras, fill_in, &self.generation.inputs())
    }

    fn make(&self, seed: Seed, destinations: &Destinations) -> Result<Shown> {
        let solved = self.generation.make(seed)?;
        Ok(Shown {
            file_name: destinations.outputs().next().map(Output::name).unwrap_or_default(),
            is_on_stdout: destinations.outputs().next().is_some_and(Output::is_stdout),
            verdict: self.generation.config.kind.into(),
            origin: Some((self.generation.method_name(), seed)),
            warnings: self.generation.warnings(&solved, seed),
            solved,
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
        let mut owners = HashMap::new();
        for (number, seed) in mazes() {
            for output in destinations(number, seed)?.outputs() {
                if let Some(earlier) = output.place().and_then(|place| owners.insert(place, number))
                {
                    return Err(Failure::Error(format!(
                        "{}: maze {number} would overwrite a file of maze {earlier}",
                        output.name()
                    )));
                }
            }
        }

        for (number, seed) in mazes() {
            let bar = ProgressBar::show(number - 1, count);
            let destinations = destinations(number, seed)?;
            let shown = self.make(seed, &destinations)?;
            destinations.write(&shown, &self.generation.design()?)?;
            drop(bar);
            if number == 1 {
                self.notices().iter().for_each(print_to_stderr);
            }
            shown.warnings.iter().for_each(print_to_stderr);
            ignore_closed_stdout(print_summary(&shown))?;
        }
        Ok(())
    }
}

impl MazeSource for MazeWriter {
    fn write(&self, seed: Seed) -> Result<Shown> {
        let destinations = self.destinations(&|name| Ok(name.to_owned()))?;
        let shown = self.make(seed, &destinations)?;
        destinations.write(&shown, &self.generation.design()?).map(|()| shown)
    }

    fn replay(&self, seed: Seed) -> Result<Replay> {
        self.generation.replay(seed)
    }
}

/// The seeds that we choose have 32 bits, to be short enough to type.
pub(super) fn choose_seed(choice: SeedChoice) -> Result<Seed> {
    match choice {
        SeedChoice::Fixed(seed) => Ok(seed),
        SeedChoice::Random => getrandom::u32()
            .map(|number| u64::from(number).into())
            .map_err(|error| Failure::Error(format!("cannot draw a random seed: {error}"))),
    }
}

/// The name, if it differs from maze to maze of a batch.
fn template(name: &Path) -> Option<&str> {
    name.to_str().filter(|text| text.contains("{n}") || text.contains("{seed}"))
}

/// The name for one maze of a batch.
fn fill_in(name: &Path, number: usize, count: usize, seed: Seed) -> Result<PathBuf> {
    match template(name) {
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

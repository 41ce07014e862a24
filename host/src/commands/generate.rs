//! Making a maze from a configuration.

use std::sync::Arc;

use super::destinations::Destinations;
use super::making::make;
use super::{Presentation, WantedFiles, batch, names};
use crate::io::{Failure, Input, Result};
use crate::model::{Difficulty, Replay, Seed, SeedChoice, Shown};
use crate::plan::{ConfigFile, Options, Plan, Purpose};
use crate::ui::MazeSource;

pub struct Generate {
    pub config: Option<Input>,
    pub options: Options,
    pub difficulty: Option<Difficulty>,
    pub count: Option<usize>,
    pub files: WantedFiles,
    pub presentation: Presentation,
}

impl Generate {
    /// Reads, plans, makes, writes and shows.
    pub(super) fn run(self) -> Result<()> {
        let config = ConfigFile::read(self.config)?;
        let plan = Plan::new(&config, &self.options, Purpose::plain(self.difficulty))?;
        let seed = choose_seed(plan.config().seed)?;
        let files = WantedFiles { maze_file: Some(plan.config().output.clone()), ..self.files };
        let mut notices = [plan.notices(), files.flag_warnings.clone()].concat();
        notices.extend(self.difficulty.and_then(|_| plan.grade_warning()));
        if let Some(count) = self.count {
            return batch::write(&plan, files, seed, count, &notices);
        }
        notices.extend(names::check(&files, plan.config().is_output_an_option, false)?);
        let destinations = Destinations::new(&files, &plan.inputs())?;
        let mut shown = make(&plan, seed, &destinations)?;
        destinations.write(&mut shown, plan.design())?;

        let source = Arc::new(Regenerator { plan, files });
        self.presentation.present(shown, Some(source), notices, config.input == Some(Input::Stdin))
    }
}

/// The view gets further mazes from this.
struct Regenerator {
    plan: Plan,
    files: WantedFiles,
}

impl MazeSource for Regenerator {
    fn write(&self, seed: Seed) -> Result<Shown> {
        // The names are resolved again, because a link may have changed since the last maze.
        let destinations = Destinations::new(&self.files, &self.plan.inputs())?;
        let mut shown = make(&self.plan, seed, &destinations)?;
        destinations.write(&mut shown, self.plan.design()).map(|()| shown)
    }

    fn replay(&self, seed: Seed) -> Result<Replay> {
        self.plan.replay(seed)
    }
}

/// A random seed has 32 bits, to be short enough to type.
pub(super) fn choose_seed(choice: SeedChoice) -> Result<Seed> {
    match choice {
        SeedChoice::Fixed(seed) => Ok(seed),
        SeedChoice::Random => getrandom::u32()
            .map(|number| u64::from(number).into())
            .map_err(|error| Failure::Error(format!("cannot draw a random seed: {error}"))),
    }
}

//! From a recipe to the files on disk.

use crate::cli::Cli;
use crate::config::Overrides;
use crate::failure::{Failure, Result};
use crate::image::Image;
use crate::maze_file;
use crate::output::Output;
use crate::recipe::Recipe;
use crate::scene::Solved;
use crate::seed::Seed;

pub struct Maker {
    pub recipe: Recipe,
    /// That of the maze in the file.
    pub seed: Seed,
    pub output: Output,
    image: Option<Image>,
}

impl Maker {
    /// Reads the configuration, and writes nothing yet.
    pub fn new(cli: &Cli) -> Result<Self> {
        let recipe =
            Recipe::read(&cli.files[0], Overrides { seed: cli.seed, output: cli.output.clone() })?;
        let output = Output::new(&recipe.config.output, &recipe.inputs())?;
        let image = cli
            .image
            .as_ref()
            .map(|path| Image::new(path, cli.solution, &recipe.inputs()))
            .transpose()?;
        if let Some(image) = image.as_ref().filter(|image| image.output.collides_with(&output)) {
            return Err(Failure::in_file(
                &image.output.path,
                "the picture would overwrite the maze file",
            ));
        }
        Ok(Self { seed: recipe.config.seed.draw()?, recipe, output, image })
    }

    /// Makes the maze for a seed, and writes it. Neither file is replaced until both are ready.
    pub fn write(&mut self, seed: Seed) -> Result<Solved> {
        let solved = self.recipe.make(seed, |_| {})?;
        let image = self.image.as_ref().map(|image| image.stage(&solved)).transpose()?;
        self.output.stage(maze_file::format(&solved).into_bytes())?.commit()?;
        image.map_or(Ok(()), |image| image.commit())?;
        self.seed = seed;
        Ok(solved)
    }
}

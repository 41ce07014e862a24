//! The files that are written for one maze.

use std::path::{Path, PathBuf};

use crate::formats::export::Export;
use crate::io::{Failure, Input, Output, Result, write_all};
use crate::render::image::{self, Format, Look};
use crate::render::{Scene, Shown};

/// The files that are wanted besides the maze file.
pub struct Extras {
    pub images: Vec<PathBuf>,
    pub images_show_path: bool,
    pub answers: Vec<PathBuf>,
    pub exports: Vec<PathBuf>,
    pub look: Look,
}

enum Content {
    MazeFile,
    Picture { format: Format, with_path: bool, look: Look },
    Export(Export),
    TileSet,
}

impl Content {
    fn name(&self) -> &'static str {
        match self {
            Self::MazeFile => "maze file",
            Self::Picture { .. } => "picture",
            Self::Export(_) => "export",
            Self::TileSet => "map's tile set",
        }
    }
}

/// None of them is an input, or another of them.
pub struct Destinations(Vec<(Output, Content)>);

impl Destinations {
    /// `fill_in` gives the path for a name as the user wrote it.
    pub fn new(
        maze_file: Option<Output>,
        extras: &Extras,
        fill_in: &dyn Fn(&Path) -> Result<PathBuf>,
        inputs: &[Input],
    ) -> Result<Self> {
        let mut files: Vec<_> =
            maze_file.map(|output| (output, Content::MazeFile)).into_iter().collect();
        for (option, names, with_path) in [
            ("--image", &extras.images, extras.images_show_path),
            ("--answer", &extras.answers, true),
        ] {
            for name in names {
                let format = Format::for_file(name).ok_or_else(|| {
                    Failure::in_file(
                        name,
                        format!("the name of an {option} must end in .png or .svg"),
                    )
                })?;
                files.push((
                    Output::file(&fill_in(name)?),
                    Content::Picture { format, with_path, look: extras.look },
                ));
            }
        }
        for name in &extras.exports {
            let path = fill_in(name)?;
            let export =
                Export::for_file(&path).map_err(|problem| Failure::in_file(name, problem))?;
            if let Export::Tiled(tile_set) = &export {
                files.push((Output::file(&path.with_file_name(tile_set)), Content::TileSet));
            }
            files.push((Output::file(&path), Content::Export(export)));
        }

        for (index, (output, content)) in files.iter().enumerate() {
            let refusal =
                |problem: String| Err(Failure::Error(format!("{}: {problem}", output.name())));
            if let Some(input) = inputs.iter().find(|input| output.overwrites(input)) {
                return refusal(format!("will not overwrite the input file {}", input.name()));
            }
            if let Some((_, other)) =
                files[..index].iter().find(|(other, _)| output.collides_with(other))
            {
                let article = if other.name() == content.name() { "another" } else { "the" };
                return refusal(format!(
                    "the {} would overwrite {article} {}",
                    content.name(),
                    other.name()
                ));
            }
        }
        Ok(Self(files))
    }

    /// The maze file's.
    pub fn first(&self) -> Option<&Output> {
        self.0.first().map(|(output, _)| output)
    }

    pub fn write(&self, shown: &Shown) -> Result<()> {
        let mut contents = Vec::new();
        for (output, content) in &self.0 {
            let bytes = match content {
                Content::MazeFile => shown.solved.to_file().into(),
                Content::Picture { format, with_path, look } => format
                    .encode(
                        &Scene::new(&shown.solved, &shown.marks, *with_path),
                        *look,
                        shown.seed(),
                    )
                    .map_err(|problem| Failure::Error(format!("{}: {problem}", output.name())))?,
                Content::Export(export) => export.encode(&shown.solved, shown.seed()),
                Content::TileSet => image::tile_set(),
            };
            contents.push((output, bytes));
        }
        write_all(&contents)
    }
}

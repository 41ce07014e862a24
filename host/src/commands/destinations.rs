//! The files that are written for one maze.

use std::path::{Path, PathBuf};

use crate::formats::export::{Export, Level, Tiling};
use crate::io::{Failure, Input, Output, Result, write_all};
use crate::model::{Design, Shown};
use crate::render::Scene;
use crate::render::image::{self, Format, Look};

/// The files that are wanted besides the maze file.
pub struct Extras {
    pub images: Vec<PathBuf>,
    pub images_show_path: bool,
    pub answers: Vec<PathBuf>,
    pub exports: Vec<PathBuf>,
    pub look: Look,
    pub tiling: Tiling,
}

impl Extras {
    pub fn is_empty(&self) -> bool {
        self.images.is_empty() && self.answers.is_empty() && self.exports.is_empty()
    }
}

enum Content {
    MazeFile,
    Picture { format: Format, with_path: bool, look: Look },
    Export(Export, Tiling),
    TileSet(Tiling),
}

impl Content {
    fn name(&self) -> &'static str {
        match self {
            Self::MazeFile => "maze file",
            Self::Picture { .. } => "picture",
            Self::Export(..) => "export",
            Self::TileSet(_) => "map's tile set",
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
            files.push((Output::file(&path), Content::Export(export.clone(), extras.tiling)));
            if let Export::Tiled(tile_set) = export {
                files.push((
                    Output::file(&path.with_file_name(tile_set)),
                    Content::TileSet(extras.tiling),
                ));
            }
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

    /// The maze file is the first, if there is one.
    pub fn outputs(&self) -> impl Iterator<Item = &Output> {
        self.0.iter().map(|(output, _)| output)
    }

    pub fn write(&self, shown: &Shown, design: &Design) -> Result<()> {
        let mut contents = Vec::new();
        for (output, content) in &self.0 {
            let bytes = match content {
                Content::MazeFile => shown.solved.to_file().into(),
                Content::Picture { format, with_path, look } => format
                    .encode(
                        &Scene::new(&shown.solved, &shown.marks, *with_path),
                        design,
                        *look,
                        shown.seed(),
                    )
                    .map_err(|problem| Failure::Error(format!("{}: {problem}", output.name())))?,
                &Content::Export(ref export, tiling) => export.encode(Level {
                    solved: &shown.solved,
                    seed: shown.seed(),
                    design,
                    tiling,
                }),
                Content::TileSet(tiling) => image::tile_set(tiling.tile_size),
            };
            contents.push((output, bytes));
        }
        write_all(&contents)
    }
}

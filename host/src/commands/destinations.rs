//! The files that are written for one maze.

use std::mem::discriminant;
use std::path::{Path, PathBuf};

use derive_more::Display;

use crate::formats::earlier_file::{is_only_a_maze, is_picture_of_size};
use crate::formats::export::{Export, Level, TILES, Tiling};
use crate::io::{
    Failure, Input, Output, Result, copy_to_free_name, print_to_stderr, show_path, write_all_after,
};
use crate::model::{Design, Shown};
use crate::render::Scene;
use crate::render::image::{self, Format, PictureOptions};

/// The files that the user asks for, with their names as they were typed.
pub struct WantedFiles {
    pub maze_file: Option<PathBuf>,
    /// The maze file goes to stdout, whatever its name is.
    pub is_on_stdout: bool,
    pub images: Vec<PathBuf>,
    pub images_show_path: bool,
    pub answers: Vec<PathBuf>,
    pub exports: Vec<PathBuf>,
    pub picture_options: PictureOptions,
    pub tiling: Tiling,
    /// These lines warn of flags for a kind of file that is not wanted.
    pub flag_warnings: Vec<String>,
}

impl WantedFiles {
    pub(super) fn names(&self) -> impl Iterator<Item = &PathBuf> {
        self.maze_file.iter().chain(&self.images).chain(&self.answers).chain(&self.exports)
    }
}

#[derive(Display)]
enum Content {
    #[display("maze file")]
    MazeFile,
    #[display("picture")]
    Picture { format: Format, with_path: bool },
    #[display("export")]
    Export(Export),
    #[display("map's tile set")]
    TileSet,
}

/// The wanted files, after a check that none would overwrite an input or another of them.
pub struct Destinations<'a> {
    wanted: &'a WantedFiles,
    files: Vec<(Output, Content)>,
}

impl<'a> Destinations<'a> {
    pub fn new(wanted: &'a WantedFiles, inputs: &[Input]) -> Result<Self> {
        Self::renamed(wanted, Path::to_owned, inputs)
    }

    pub fn renamed(
        wanted: &'a WantedFiles,
        rename: impl Fn(&Path) -> PathBuf,
        inputs: &[Input],
    ) -> Result<Self> {
        let output = |name| Output::file(&rename(name));
        let mut files = Vec::new();
        if let Some(name) = &wanted.maze_file {
            let output = if wanted.is_on_stdout { Output::stdout() } else { output(name) };
            files.push((output, Content::MazeFile));
        }
        for (option, names, with_path) in [
            ("--image", &wanted.images, wanted.images_show_path),
            ("--answer", &wanted.answers, true),
        ] {
            for name in names {
                let problem = format!("the name of an {option} must end in .png or .svg");
                let format = Format::for_file(name).ok_or(Failure::in_file(name, problem))?;
                files.push((output(name), Content::Picture { format, with_path }));
            }
        }
        for name in &wanted.exports {
            let path = rename(name);
            let export =
                Export::for_file(&path).map_err(|problem| Failure::in_file(name, problem))?;
            files.push((Output::file(&path), Content::Export(export.clone())));
            if let Export::Tiled { tile_set } = export {
                files.push((Output::file(&path.with_file_name(tile_set)), Content::TileSet));
            }
        }

        for (index, (output, content)) in files.iter().enumerate() {
            output.refuse_to_overwrite(inputs)?;
            let earlier = files[..index].iter().find(|(other, _)| output.collides_with(other));
            if let Some((_, other)) = earlier {
                let is_alike = discriminant(content) == discriminant(other);
                let article = if is_alike { "another" } else { "the" };
                return Err(
                    output.refusal(format!("the {content} would overwrite {article} {other}"))
                );
            }
        }
        // A game's author repaints the tile set, so one that fits the map is left alone.
        let side = u32::from(wanted.tiling.tile_size);
        let fits_the_map =
            |path: &Path| is_picture_of_size(path, (TILES.len() as u32 * side, side));
        files.retain(|(output, content)| {
            !matches!(content, Content::TileSet) || !output.earlier_file().is_some_and(fits_the_map)
        });
        Ok(Self { wanted, files })
    }

    /// The maze file is the first, if there is one.
    pub fn outputs(&self) -> impl Iterator<Item = &Output> {
        self.files.iter().map(|(output, _)| output)
    }

    /// The maze's warnings gain the names of the copies that were kept.
    pub fn write(&self, shown: &mut Shown, design: &Design) -> Result<()> {
        let WantedFiles { picture_options, tiling, .. } = *self.wanted;
        let (solved, seed) = (&shown.solved, shown.seed());
        let mut contents = Vec::new();
        for (output, content) in &self.files {
            let bytes = match content {
                Content::MazeFile => solved.to_file().into(),
                Content::Picture { format, with_path } => {
                    let scene = Scene::new(solved, &shown.marks, *with_path);
                    let picture = format.encode(&scene, design, picture_options, seed);
                    picture.map_err(|problem| output.refusal(problem))?
                }
                Content::Export(export) => export.encode(Level { solved, seed, design, tiling }),
                Content::TileSet => image::tile_set(tiling.tile_size),
            };
            contents.push((output, bytes));
        }
        let mut warnings = Vec::new();
        write_all_after(&contents, || self.keep_copies(&mut warnings))
            // After a failure, the maze and its warnings are not shown, but the copies are there.
            .inspect_err(|_| warnings.iter().for_each(print_to_stderr))?;
        shown.warnings.extend(warnings);
        Ok(())
    }

    /// Copies the files that the user did not ask to replace, and may want back.
    fn keep_copies(&self, warnings: &mut Vec<String>) -> Result<()> {
        for (output, content) in &self.files {
            let Some(earlier) = output.earlier_file() else { continue };
            let reason = match content {
                Content::MazeFile if !is_only_a_maze(earlier) => "was not a maze file",
                Content::TileSet => "was not a tile set of the map's size",
                _ => continue,
            };
            let copy = copy_to_free_name(earlier).map_err(|error| {
                output
                    .refusal(format!("will not replace this file, as no copy can be kept: {error}"))
            })?;
            let (name, copy) = (output.name(), show_path(&copy));
            warnings.push(format!("Warning: {name} {reason}, so it is kept as {copy}"));
        }
        Ok(())
    }
}

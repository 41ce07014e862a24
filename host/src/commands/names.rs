//! A name can promise another file than the one that would be written.

use std::path::Path;

use image::ImageFormat;

use super::WantedFiles;
use crate::formats::export::Export;
use crate::io::{Failure, Result, show_path};
use crate::render::image::Format;

/// Returns the name as text, if it differs from maze to maze of a batch.
pub fn template(name: &Path) -> Option<&str> {
    name.to_str().filter(|text| text.contains("{n}") || text.contains("{seed}"))
}

/// Refuses a misleading name on the command line. The maze must be written where a configuration
/// says, so for such a name there, this returns warnings.
pub fn check(
    files: &WantedFiles,
    is_maze_file_an_option: bool,
    is_batch: bool,
) -> Result<Vec<String>> {
    let unfilled = |name: &Path| {
        let problem =
            "{n} and {seed} are filled in only when generating with --count, as in --count 1";
        template(name).filter(|_| !is_batch).map(|_| problem.to_owned())
    };
    let mut warnings = Vec::new();
    for name in files.names() {
        let is_maze_file = files.maze_file.as_ref() == Some(name);
        let wrong_kind = option_for(name).filter(|_| is_maze_file);
        let wrong_kind = wrong_kind
            .map(|option| format!("a maze file is hex text; for this kind of file, use {option}"));
        for problem in wrong_kind.into_iter().chain(unfilled(name)) {
            if !is_maze_file || is_maze_file_an_option {
                return Err(Failure::in_file(name, problem));
            }
            warnings.push(format!("Warning: {}: {problem}", show_path(name)));
        }
    }
    Ok(warnings)
}

/// Returns the option that writes the kind of file that this name suggests.
fn option_for(name: &Path) -> Option<&'static str> {
    let is_picture = Format::for_file(name).is_some() || ImageFormat::from_path(name).is_ok();
    let is_pdf = name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
    (is_picture.then_some("--image"))
        .or(Export::for_file(name).ok().map(|_| "--export"))
        .or(is_pdf.then_some("--worksheet"))
}

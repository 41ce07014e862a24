//! Files are written in such a way that a failure leaves their old content whole.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::failure::print_bytes;
use super::target::{Target, folder_of};
use super::{Failure, Input, Result, show_path, staging};

pub struct Output {
    /// The path is as the user gave it.
    path: PathBuf,
    target: Target,
}

impl Output {
    pub fn stdout() -> Self {
        Self { path: "stdout".into(), target: Target::Stdout }
    }

    pub fn file(path: &Path) -> Self {
        Self { path: path.to_owned(), target: Target::of(path) }
    }

    pub fn name(&self) -> String {
        show_path(&self.path)
    }

    pub fn is_stdout(&self) -> bool {
        self.target == Target::Stdout
    }

    pub fn refusal(&self, problem: String) -> Failure {
        Failure::in_file(&self.path, problem)
    }

    pub fn refuse_to_overwrite(&self, inputs: &[Input]) -> Result<()> {
        let is_overwritten = |input: &&Input| match input {
            Input::Stdin => is_same_file(self.path_to_compare(), Path::new("/dev/stdin")),
            Input::File(path) => is_same_file(self.path_to_compare(), path),
        };
        inputs.iter().find(is_overwritten).map_or(Ok(()), |input| {
            Err(self.refusal(format!("will not overwrite the input file {}", input.name())))
        })
    }

    /// Finds out now what writing would find out later, such as that the folder is missing.
    pub fn check_writable(&self) -> Result<()> {
        match &self.target {
            Target::Replace(path) => staging::create_beside(path).map(drop),
            Target::Stream if self.path.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            // To open a pipe could block, and to close it would end its reader's input.
            Target::Stream | Target::Stdout => Ok(()),
        }
        .map_err(|error| self.failure(error))
    }

    /// Returns the file that this output would replace, unless there is none or it is empty.
    pub fn earlier_file(&self) -> Option<&Path> {
        let Target::Replace(path) = &self.target else { return None };
        path.metadata().is_ok_and(|file| file.len() > 0).then_some(path)
    }

    /// Returns the canonical path of the file to replace, which need not exist yet.
    pub fn real_path(&self) -> Option<PathBuf> {
        let Target::Replace(path) = &self.target else { return None };
        Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?))
    }

    /// Tells whether both outputs would write to the same file.
    pub fn collides_with(&self, other: &Self) -> bool {
        self.is_stdout() && other.is_stdout()
            || is_same_file(self.path_to_compare(), other.path_to_compare())
            || self.real_path().is_some_and(|own| Some(own) == other.real_path())
    }

    fn path_to_compare(&self) -> &Path {
        if self.is_stdout() { Path::new("/dev/stdout") } else { &self.path }
    }

    fn failure(&self, error: impl Into<io::Error>) -> Failure {
        Failure::Error(format!("cannot write {}: {}", self.name(), error.into()))
    }
}

/// No file is replaced until all the files are ready and every device or pipe has been written to.
///
/// If the reader of stdout has gone, the files are still written before that is reported.
pub fn write_all(contents: &[(&Output, Vec<u8>)]) -> Result<()> {
    write_all_after(contents, || Ok(()))
}

/// Like [`write_all`], with a last step to take before any file is replaced.
pub fn write_all_after(
    contents: &[(&Output, Vec<u8>)],
    last_step: impl FnOnce() -> Result<()>,
) -> Result<()> {
    staging::lock().clear();
    let mut staged = Vec::new();
    for (output, bytes) in contents {
        if let Target::Replace(target) = &output.target {
            let file =
                staging::write_beside(target, &bytes[..]).map_err(|error| output.failure(error))?;
            staged.push((output, file, target));
        }
    }
    let mut printed = Ok(());
    for (output, bytes) in contents {
        match output.target {
            Target::Stdout => match print_bytes(bytes) {
                Err(Failure::StdoutClosed) => printed = Err(Failure::StdoutClosed),
                other => other?,
            },
            Target::Stream => (OpenOptions::new().append(true).open(&output.path))
                .and_then(|mut stream| stream.write_all(bytes))
                .map_err(|error| output.failure(error))?,
            Target::Replace(_) => {}
        }
    }
    last_step()?;
    let _all_or_none = staging::lock();
    for (output, file, target) in staged {
        file.persist(target).map_err(|error| output.failure(error))?;
    }
    printed
}

/// Only regular files are compared: to open a pipe could block, and a terminal can be both read
/// and written.
fn is_same_file(a: &Path, b: &Path) -> bool {
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

//! Writing a file without ever harming what is there.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::failure::{Failure, Result};
use crate::words::show_path;

/// As many as Linux follows. On a longer chain the system reports the loop itself.
const MAX_LINKS: usize = 40;

pub struct Output {
    /// As the user gave it.
    pub path: PathBuf,
    route: Route,
}

enum Route {
    Stdout,
    /// A device, a pipe or an open descriptor: written to, never replaced.
    Stream,
    /// Where the links lead. A finished temporary file is renamed over it.
    Replace(PathBuf),
}

/// Content that is ready, while the earlier file is still in place.
pub struct Staged<'a> {
    output: &'a Output,
    content: Content<'a>,
}

enum Content<'a> {
    Stream(Box<dyn Write>, Vec<u8>),
    File(NamedTempFile, &'a Path),
}

impl Output {
    pub fn new(path: &Path, inputs: &[&Path]) -> Result<Self> {
        match inputs.iter().find(|input| is_same_file(path, input)) {
            Some(input) => Err(Failure::in_file(
                path,
                format!("will not overwrite the input file {}", show_path(input)),
            )),
            None => Ok(Self { path: path.to_owned(), route: route(path) }),
        }
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self.route, Route::Stdout)
    }

    /// Whether both would write one file, which need not exist yet.
    pub fn collides_with(&self, other: &Self) -> bool {
        let place = |output: &Self| match &output.route {
            Route::Replace(path) => {
                Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?))
            }
            _ => None,
        };
        is_same_file(&self.path, &other.path)
            || place(self).is_some_and(|own| Some(own) == place(other))
    }

    pub fn stage(&self, bytes: Vec<u8>) -> Result<Staged<'_>> {
        let content = match &self.route {
            Route::Stdout => Ok(Content::Stream(Box::new(io::stdout()), bytes)),
            Route::Stream => OpenOptions::new()
                .append(true)
                .open(&self.path)
                .map(|file| Content::Stream(Box::new(file), bytes)),
            Route::Replace(target) => {
                write_beside(target, &bytes).map(|file| Content::File(file, target))
            }
        };
        Ok(Staged { output: self, content: content.map_err(|error| self.failure(&error))? })
    }

    fn failure(&self, error: &io::Error) -> Failure {
        Failure::writing(show_path(&self.path), error)
    }
}

impl Staged<'_> {
    pub fn commit(self) -> Result<()> {
        let written = match self.content {
            Content::Stream(mut stream, bytes) => {
                stream.write_all(&bytes).and_then(|()| stream.flush())
            }
            Content::File(file, target) => file.persist(target).map(drop).map_err(io::Error::from),
        };
        written.map_err(|error| self.output.failure(&error))
    }
}

/// Only regular files are compared: to open a pipe could block, and a terminal can be both read
/// and written.
fn is_same_file(a: &Path, b: &Path) -> bool {
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Follows the links one by one, because the last may dangle, and because `/dev/stdout` leads
/// through a descriptor to a file that the shell has open.
fn route(path: &Path) -> Route {
    let descriptors = Path::new("/dev/fd").canonicalize().ok();
    let mut target = path.to_owned();
    for _ in 0..MAX_LINKS {
        let folder = folder_of(&target);
        if descriptors.is_some() && folder.canonicalize().ok() == descriptors {
            return if target.ends_with("1") { Route::Stdout } else { Route::Stream };
        }
        match fs::read_link(&target) {
            Ok(link) => target = folder.join(link),
            Err(_) if target.exists() && !target.is_file() => return Route::Stream,
            Err(_) => return Route::Replace(target),
        }
    }
    Route::Stream
}

fn write_beside(target: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // A rename would replace even a file that may not be written, so ask first.
    let permissions = match OpenOptions::new().write(true).open(target) {
        Ok(earlier) => Some(earlier.metadata()?.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(
            io::ErrorKind::PermissionDenied,
            "Permission denied (the file is read-only)",
        ));
    }

    // `create_new` gives ordinary permissions, where `tempfile` itself would give private ones.
    let mut temporary = tempfile::Builder::new()
        .prefix(".a_maze_ing-")
        .make_in(folder_of(target), |path| File::create_new(path))?;
    let file = temporary.as_file_mut();
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(temporary)
}

//! A workspace is a private copy of the project. It is deleted when it is dropped.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs, io};

use tempfile::TempDir;

use super::folder::{Folder, located};
use crate::io::{Failure, Input, Result};

/// A new process briefly shares the files that other threads have open, and Linux refuses to
/// run a script that is open for writing. So no program starts while a copy is being made.
pub fn copying_or_starting() -> MutexGuard<'static, ()> {
    static LOCK: Mutex<()> = Mutex::new(());
    LOCK.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Workspace<'a> {
    pub root: PathBuf,
    original: &'a Folder,
    /// The copy lies in this folder, beside the test's own Python files.
    outer: TempDir,
}

impl<'a> Workspace<'a> {
    pub fn new(original: &'a Folder) -> Result<Self> {
        let temporary = env::temp_dir().canonicalize().map_err(failure)?;
        let outer = tempfile::Builder::new()
            .prefix("a_maze_ing-")
            .tempdir_in(temporary)
            .map_err(failure)?;
        let name = original.root.file_name().unwrap_or("project".as_ref());
        let root = outer.path().join("copy").join(name);
        let workspace = Self { root, original, outer };
        workspace.copy().map_err(failure)?;
        workspace.write_beside("sitecustomize.py", include_str!("sitecustomize.py"))?;
        Ok(workspace)
    }

    fn copy(&self) -> io::Result<()> {
        let _lock = copying_or_starting();
        fs::create_dir_all(&self.root)?;
        for (name, about) in &self.original.entries {
            let copy = self.root.join(name);
            if about.is_dir() {
                fs::create_dir(copy)?;
                continue;
            }
            match fs::copy(self.original.root.join(name), &copy) {
                // An editor's temporary file can be gone by now.
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                copied => copied?,
            };
            fs::File::open(copy)?.set_modified(about.modified()?)?;
        }
        Ok(())
    }

    pub fn write(&self, name: &Path, text: &str) -> Result<()> {
        // The file that is there may be read-only.
        self.remove(name);
        fs::write(self.root.join(name), text).map_err(failure)
    }

    /// Writes a file outside the copy, and returns its path.
    pub fn write_beside(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.outer.path().join(name);
        fs::write(&path, text).map(|()| path).map_err(failure)
    }

    pub fn remove(&self, name: &Path) {
        let path = self.root.join(name);
        _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
    }

    /// A blank file counts as none. So does a FIFO, because opening it could block for ever.
    pub fn read(&self, name: &Path) -> Option<Vec<u8>> {
        let path = Some(self.root.join(name)).filter(|path| path.is_file())?;
        Input::File(path).read_bytes().ok().filter(|bytes| !bytes.trim_ascii().is_empty())
    }

    /// Lists the files that have been made or changed since the copy was made.
    pub fn changed_files(&self) -> Vec<PathBuf> {
        let (mut unopened, mut changed) = (vec![PathBuf::new()], Vec::new());
        while let Some(parent) = unopened.pop() {
            for entry in fs::read_dir(self.root.join(&parent)).into_iter().flatten().flatten() {
                let (name, Ok(now)) = (parent.join(entry.file_name()), entry.metadata()) else {
                    continue;
                };
                let before = self.original.entries.get(&name);
                if now.is_dir() {
                    unopened.push(name);
                } else if before.is_none_or(|it| it.modified().ok() != now.modified().ok()) {
                    changed.push(name);
                }
            }
        }
        changed.sort();
        changed
    }

    /// Moves the command's paths to the copy. A word with no slash may be no path at all, as in
    /// `uv run`, so it is left alone if the copy can do without the change.
    pub fn command(&self, words: &[OsString]) -> Vec<OsString> {
        let moved = |(index, word): (usize, &OsString)| {
            if let Some((option, path)) = word.to_str().and_then(|it| it.split_once("=/")) {
                return format!("{option}={}", self.moved(&Path::new("/").join(path)).display())
                    .into();
            }
            let path = Path::new(word);
            let is_bare = path.file_name() == Some(word);
            let stays = is_bare && (index == 0 || self.root.join(path).exists());
            if stays { word.clone() } else { self.moved(path).into() }
        };
        words.iter().enumerate().map(moved).collect()
    }

    /// A path to something that was not copied, such as an environment, is made absolute.
    fn moved(&self, path: &Path) -> PathBuf {
        let in_copy = self.original.name_of(path).map(|name| self.root.join(name));
        in_copy.or_else(|| located(path)).unwrap_or_else(|| path.to_owned())
    }

    /// Returns the variables that keep Python and its tools out of the student's folder.
    pub fn variables(&self) -> Vec<(&'static str, OsString)> {
        let moved_list = |name, first: Option<&Path>| {
            let list = env::var_os(name).filter(|list| !list.is_empty());
            let moved = list.iter().flat_map(env::split_paths).map(|path| self.moved(&path));
            let all = first.map(Path::to_owned).into_iter().chain(moved);
            (name, env::join_paths(all).unwrap_or_default())
        };
        let mut variables = vec![
            moved_list("PATH", None),
            moved_list("PYTHONPATH", Some(self.outer.path())),
            ("PWD", self.root.clone().into()),
            ("OLDPWD", self.root.clone().into()),
            ("A_MAZE_ING_PROJECT", self.original.root.clone().into()),
            ("A_MAZE_ING_COPY", self.root.clone().into()),
            ("PYTHONDONTWRITEBYTECODE", "1".into()),
            // Otherwise uv would reinstall the student's package, so that it points at the copy.
            ("UV_NO_SYNC", "1".into()),
            ("UV_OFFLINE", "1".into()),
            ("PIP_NO_INDEX", "1".into()),
            // Otherwise Poetry would leave a new environment in its cache for each copy.
            ("POETRY_VIRTUALENVS_CREATE", "false".into()),
        ];
        let chosen = env::var_os("UV_PROJECT_ENVIRONMENT");
        let of_uv = self.original.root.join(chosen.as_deref().unwrap_or(OsStr::new(".venv")));
        variables.extend(of_uv.is_dir().then(|| ("UV_PROJECT_ENVIRONMENT", of_uv.into())));
        variables
    }
}

fn failure(error: io::Error) -> Failure {
    Failure::Error(format!("cannot copy the project to a temporary folder: {error}"))
}

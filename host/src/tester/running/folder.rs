//! Lists the student's folder, which is only ever read.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use crate::io::{Failure, Input, Result};

const MOST_ENTRIES: usize = 3000;
const MOST_MEGABYTES: u64 = 200;
const CACHES: [&str; 4] = [".git", "__pycache__", "node_modules", ".tox"];
/// A virtual environment has the first of these entries, and one of conda has the second.
const ENVIRONMENT_SIGNS: [&str; 2] = ["pyvenv.cfg", "conda-meta"];

pub struct Folder {
    pub root: PathBuf,
    /// Each path is relative to the root. A folder comes before what is in it.
    pub entries: BTreeMap<PathBuf, fs::Metadata>,
    /// These Python environments are not among the entries.
    pub environments: Vec<PathBuf>,
}

impl Folder {
    /// The project is the current folder, or else the folder of the command's script: if that lies
    /// elsewhere, or is an `a_maze_ing.py` with the configuration beside it.
    pub fn of(command: &[OsString], config: &Path) -> Result<Self> {
        let here = env::current_dir().and_then(fs::canonicalize);
        let here = here.map_err(|error| Failure::in_file(Path::new("."), error))?;
        let script_folder = script_in(command).and_then(|script| {
            let folder = script.parent()?.to_owned();
            let has_config = located(config).is_some_and(|config| config.starts_with(&folder));
            let is_main = script.ends_with("a_maze_ing.py") && has_config;
            (is_main || !folder.starts_with(&here)).then_some(folder)
        });
        let root = script_folder.unwrap_or(here);
        if is_environment(&root) {
            return Err(Failure::in_file(
                &root,
                "is itself a Python environment; put that in a folder of its own",
            ));
        }
        let mut folder = Self { root, entries: BTreeMap::new(), environments: Vec::new() };
        folder.list().map_err(|error| Failure::in_file(&folder.root, error))?;
        folder.environments.sort();
        Ok(folder)
    }

    /// Links are followed, so that a copy has none that could lead back here.
    fn list(&mut self) -> io::Result<()> {
        let (mut unopened, mut bytes) = (vec![PathBuf::new()], 0);
        while let Some(parent) = unopened.pop() {
            let real_parent = self.root.join(&parent).canonicalize()?;
            for entry in fs::read_dir(&real_parent).into_iter().flatten().flatten() {
                let (path, name) = (entry.path(), parent.join(entry.file_name()));
                let Ok(about) = fs::metadata(&path) else { continue };
                if about.is_dir() {
                    if is_environment(&path) {
                        self.environments.push(path);
                        continue;
                    }
                    let is_cache = CACHES.iter().any(|cache| name.ends_with(cache))
                        || path.join("CACHEDIR.TAG").exists();
                    if is_cache || real_parent.starts_with(path.canonicalize()?) {
                        continue;
                    }
                    unopened.push(name.clone());
                } else if !about.is_file() || fs::File::open(&path).is_err() {
                    continue;
                }
                bytes += about.len();
                self.entries.insert(name, about);
                if self.entries.len() > MOST_ENTRIES || bytes > MOST_MEGABYTES << 20 {
                    return Err(io::Error::other(format!(
                        "has over {MOST_ENTRIES} files or {MOST_MEGABYTES} MB, which is too much \
                         to copy for each run; start the test in a folder with only your project"
                    )));
                }
            }
        }
        Ok(())
    }

    /// Returns the name that a path has among the entries. The root's own name is empty.
    pub fn name_of(&self, path: &Path) -> Option<PathBuf> {
        let name = located(path)?.strip_prefix(&self.root).ok()?.to_owned();
        (name.as_os_str().is_empty() || self.entries.contains_key(&name)).then_some(name)
    }

    /// Returns whether an error of Python's is about a file that only the copy lacks.
    pub fn has_file_missed_in(&self, error: &str) -> bool {
        let name = error.split_once("No such file").and_then(|(_, rest)| rest.split('\'').nth(1));
        name.is_some_and(|name| !name.is_empty() && self.root.join(name).exists())
    }

    /// Fails if a program has got round the copy, and deleted an environment.
    pub fn check_environments(&self) -> Result<()> {
        self.environments.iter().find(|it| !is_environment(it)).map_or(Ok(()), |lost| {
            Err(Failure::in_file(lost, "was deleted during the test; make it again"))
        })
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.entries.iter().filter(|(_, about)| about.is_file()).map(|(name, _)| name.as_path())
    }

    /// Compares the letter case too, which the file system may not.
    pub fn has(&self, name: &str) -> bool {
        self.entries.contains_key(Path::new(name))
    }

    /// A file that is not text gives no text.
    pub fn read(&self, name: impl AsRef<Path>) -> String {
        Input::File(self.root.join(name)).read_text().unwrap_or_default()
    }

    /// Returns whether any Python file has a line for which this holds.
    pub fn has_python_line(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        let mut sources = self.files().filter(|name| name.extension().is_some_and(|it| it == "py"));
        sources.any(|name| self.read(name).lines().map(str::trim).any(&is_wanted))
    }
}

fn is_environment(folder: &Path) -> bool {
    ENVIRONMENT_SIGNS.iter().any(|sign| folder.join(sign).exists())
}

/// The script is the last file that is named like one, or that follows the name of a Python.
fn script_in(command: &[OsString]) -> Option<PathBuf> {
    let is_script = |&index: &usize| {
        let path = Path::new(&command[index]);
        let before = command[..index].last().and_then(|word| Path::new(word).file_name());
        path.is_file()
            && (path.extension().is_some_and(|it| it == "py" || it == "sh")
                || before.is_some_and(|name| name.to_string_lossy().starts_with("python")))
    };
    located(command[(0..command.len()).rfind(is_script)?].as_ref())
}

/// Makes a path absolute. The link to a file is kept, because Python finds its virtual
/// environment by the link through which it was started.
pub fn located(path: &Path) -> Option<PathBuf> {
    if path.is_dir() {
        return path.canonicalize().ok();
    }
    let path = std::path::absolute(path).ok().filter(|path| path.exists())?;
    Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
}

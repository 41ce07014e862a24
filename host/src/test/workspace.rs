//! The files and the process of the case that is running, which must not outlive it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::terminal::Program;
use crate::io::Input;

/// Plain `.txt` names in the current folder, as some programs take no others.
#[derive(Clone)]
pub struct Names {
    pub config: String,
    pub maze: String,
    /// Never created.
    pub missing: String,
}

/// The name in the exercise's example, which programs fall back on.
const USUAL_MAZE: &str = "maze.txt";

pub struct Workspace {
    pub program: Option<Program>,
    /// The current folder and the script's, where a program may put files.
    folders: Vec<PathBuf>,
    own_mazes: Vec<PathBuf>,
    backups: Vec<Backup>,
    names: Option<Names>,
}

/// A maze file of the student's, which a program that ignores `OUTPUT_FILE` overwrites.
struct Backup {
    path: PathBuf,
    /// `None` if there was no such file.
    before: Option<(Vec<u8>, SystemTime)>,
}

impl Workspace {
    pub fn new(command: &[OsString], own_maze: Option<PathBuf>) -> Self {
        let scripts = command.iter().map(Path::new).filter(|path| path.is_file());
        let folders = scripts.filter_map(Path::parent).map(|folder| Path::new(".").join(folder));
        Self {
            program: None,
            folders: folders.chain([".".into()]).collect(),
            own_mazes: own_maze.into_iter().chain([USUAL_MAZE.into()]).collect(),
            backups: Vec::new(),
            names: None,
        }
    }

    /// Claims names that no file has, by creating the configuration. `text_for` gets the maze's.
    pub fn prepare(&mut self, text_for: impl Fn(&str) -> String) -> io::Result<Names> {
        self.backups = self.own_mazes.iter().filter_map(|path| Backup::of(path)).collect();
        for number in 1_u32.. {
            let [config, maze, missing] =
                ["config", "maze", "missing"].map(|word| format!("test{word}{number}.txt"));
            let is_taken = |name: &String| {
                !self.files_named_after(name).is_empty()
                    || self.own_mazes.iter().any(|own| own.ends_with(name))
            };
            if [&config, &maze, &missing].into_iter().any(is_taken) {
                continue;
            }
            let mut file = match File::create_new(&config) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                file => file?,
            };
            let names = self.names.insert(Names { config, maze, missing });
            return file.write_all(text_for(&names.maze).as_bytes()).map(|()| names.clone());
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }

    pub fn end_program(&mut self) {
        if let Some(program) = self.program.take() {
            program.end();
        }
    }

    pub fn changed_maze_file(&self) -> Option<PathBuf> {
        self.backups.iter().find(|backup| backup.has_changed()).map(|backup| backup.path.clone())
    }

    /// Leaves the folder as it was found.
    pub fn clear(&mut self) {
        self.end_program();
        for backup in self.backups.drain(..).filter(Backup::has_changed) {
            _ = backup.restore();
        }
        if let Some(Names { config, maze, missing }) = self.names.take() {
            // The configuration goes last, because it holds the names against another test.
            for name in [maze, missing, config] {
                self.files_named_after(&name).iter().for_each(|path| _ = fs::remove_file(path));
            }
        }
    }

    /// For `testmaze1.txt`, also `testmaze1.png` and `testmaze1.txt.svg`.
    fn files_named_after(&self, name: &str) -> Vec<PathBuf> {
        let stem = name.trim_end_matches("txt").as_bytes();
        let entries = self.folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let named = entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(stem));
        named.map(|entry| entry.path()).collect()
    }
}

impl Backup {
    /// `None` for a device, a folder, or a file that cannot be read whole.
    fn of(path: &Path) -> Option<Self> {
        let before = match fs::metadata(path) {
            Ok(file) if file.is_file() => {
                let bytes = Input::File(path.to_owned()).read_bytes().ok()?;
                Some((
                    Some(bytes).filter(|bytes| bytes.len() as u64 == file.len())?,
                    file.modified().ok()?,
                ))
            }
            Err(_) if fs::symlink_metadata(path).is_err() => None,
            _ => return None,
        };
        Some(Self { path: path.to_owned(), before })
    }

    fn has_changed(&self) -> bool {
        let modified = fs::metadata(&self.path).and_then(|file| file.modified()).ok();
        modified != self.before.as_ref().map(|&(_, modified)| modified)
    }

    fn restore(&self) -> io::Result<()> {
        let Some((bytes, modified)) = &self.before else { return fs::remove_file(&self.path) };
        let mut file = File::create(&self.path)?;
        file.write_all(bytes).and_then(|()| file.set_modified(*modified))
    }
}

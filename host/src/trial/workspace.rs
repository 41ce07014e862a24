//! The files and the process of the case that is running, which must not outlive it.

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

#[derive(Default)]
pub struct Workspace {
    pub program: Option<Program>,
    names: Option<Names>,
    own_maze: Option<Backup>,
}

/// The student's own maze file, which a program that falls back on defaults overwrites.
struct Backup {
    path: PathBuf,
    /// `None` if there was no such file.
    before: Option<(Vec<u8>, SystemTime)>,
}

impl Workspace {
    /// Claims names that no file has, by creating the configuration. `text_for` gets the maze's.
    pub fn prepare(
        &mut self,
        own_maze: Option<&Path>,
        text_for: impl Fn(&str) -> String,
    ) -> io::Result<Names> {
        self.own_maze = own_maze.and_then(Backup::of);
        for number in 1_u32.. {
            let [config, maze, missing] =
                ["config", "maze", "missing"].map(|word| format!("test{word}{number}.txt"));
            let is_taken = |name: &String| {
                fs::symlink_metadata(name).is_ok()
                    || own_maze.is_some_and(|own| own.ends_with(name))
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

    pub fn has_own_maze_changed(&self) -> bool {
        self.own_maze.as_ref().is_some_and(Backup::has_changed)
    }

    /// Leaves the folder as it was found.
    pub fn clear(&mut self) {
        self.end_program();
        if let Some(backup) = self.own_maze.take().filter(Backup::has_changed) {
            _ = backup.restore();
        }
        if let Some(Names { config, maze, missing }) = self.names.take() {
            // The configuration goes last, because it holds the names against another test.
            [maze, missing, config].iter().for_each(|name| _ = fs::remove_file(name));
        }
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

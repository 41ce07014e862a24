//! Makes sure that the files and the processes of a case do not outlive it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::folder::Listing;
use super::session::read_unless_blank;
use super::terminal::processes;
use crate::formats::maze_file::{Form, MazeFile};
use crate::io::Input;

/// The files have plain `.txt` names in the current folder, as some programs take no others.
#[derive(Clone)]
pub struct Names {
    pub config: String,
    pub maze: String,
    /// No file or folder has this name, with any extension.
    pub missing: String,
}

/// The exercise's example has this name, and programs fall back on it.
const USUAL_MAZE: &str = "maze.txt";

pub struct Workspace {
    pub program_id: Option<u32>,
    /// These files have changed, but were not removed or restored.
    pub changed_files: BTreeSet<PathBuf>,
    current_folder: PathBuf,
    /// A program may put files in the current folder, and in that of its script.
    folders: Vec<PathBuf>,
    own_mazes: Vec<PathBuf>,
    backups: Vec<Backup>,
    /// The running case's names are kept with the folders as they were before that case.
    claim: Option<(Names, Listing)>,
}

/// A program wrote this maze in a place other than its `OUTPUT_FILE`.
pub struct MisplacedMaze {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

/// A program that ignores `OUTPUT_FILE` overwrites the student's own maze, so a copy is kept.
struct Backup {
    path: PathBuf,
    /// `None` means that there was no such file.
    before: Option<(Vec<u8>, SystemTime)>,
    link: Option<PathBuf>,
}

impl Workspace {
    pub fn new(command: &[OsString], own_maze: Option<PathBuf>) -> Self {
        let current_folder = fs::canonicalize(".").unwrap_or_else(|_| ".".into());
        let script = command.iter().map(Path::new).rfind(|path| path.is_file());
        let its_folder =
            script.and_then(|path| current_folder.join(path).parent()?.canonicalize().ok());
        let own_mazes = own_maze.into_iter().chain([USUAL_MAZE.into()]);
        Self {
            program_id: None,
            changed_files: BTreeSet::new(),
            folders: [current_folder.clone()].into_iter().chain(its_folder).collect(),
            own_mazes: own_mazes.map(|path| current_folder.join(path)).collect(),
            current_folder,
            backups: Vec::new(),
            claim: None,
        }
    }

    /// Claims names that no file has, by creating the configuration.
    pub fn prepare(&mut self, text_for: impl Fn(&Names) -> String) -> io::Result<Names> {
        self.backups = self.own_mazes.iter().filter_map(|path| Backup::of(path)).collect();
        let before = Listing::of(&self.folders);
        for number in 1_u32.. {
            let names = Names {
                config: format!("testconfig{number}.txt"),
                maze: format!("testmaze{number}.txt"),
                missing: format!("testmissing{number}"),
            };
            if before.paths().chain(&self.own_mazes).any(|path| names.are_in(path)) {
                continue;
            }
            let mut file = match File::create_new(&names.config) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                file => file?,
            };
            self.claim = Some((names.clone(), before));
            return file.write_all(text_for(&names).as_bytes()).map(|()| names);
        }
        Err(io::ErrorKind::AlreadyExists.into())
    }

    pub fn end_program(&mut self) {
        if let Some(program) = self.program_id.take() {
            processes::end(program);
        }
    }

    /// Ends the program, restores the student's mazes, and removes new files with our names.
    pub fn clear(&mut self) -> Option<MisplacedMaze> {
        self.end_program();
        let (names, before) = self.claim.take()?;
        let [config, maze] = [&names.config, &names.maze].map(|it| self.current_folder.join(it));
        let mut misplaced = None;
        let relative =
            |path: &Path| path.strip_prefix(&self.current_folder).unwrap_or(path).to_owned();
        let read = |path: &Path| {
            let bytes =
                path.is_file().then(|| read_unless_blank(&Input::File(path.to_owned())))??;
            Some(MisplacedMaze { path: relative(path), bytes })
        };
        for backup in self.backups.iter().filter(|backup| backup.has_changed()) {
            misplaced = misplaced.or_else(|| read(&backup.path));
            if backup.restore().is_err() {
                self.changed_files.insert(relative(&backup.path));
            }
        }
        // The content of a folder comes before the folder, so that it is empty by its turn.
        for path in before.changes(&Listing::of(&self.folders)).into_iter().rev() {
            let is_of_other_test = has_test_name(&path) && !names.are_in(&path);
            if is_of_other_test
                || path == config
                || self.backups.iter().any(|backup| backup.path == path)
            {
                continue;
            }
            if misplaced.is_none() && path != maze {
                misplaced = read(&path).filter(|file| is_maze_file(&file.bytes));
            }
            let is_ours = names.are_in(&path) && before.lacked(&path);
            if !is_ours || fs::remove_file(&path).or_else(|_| fs::remove_dir(&path)).is_err() {
                self.changed_files.insert(relative(&path));
            }
        }
        // The configuration goes last, because it holds the names against another test.
        _ = fs::remove_file(config);
        misplaced
    }
}

impl Names {
    /// `testmaze1.txt` is in `testmaze1_solved.png`, but not in `testmaze12.txt` or `latestmaze1.txt`.
    fn are_in(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let ours = [&self.config, &self.maze, &self.missing].map(|it| it.trim_end_matches(".txt"));
        let words = name.split(|mark: char| !mark.is_alphanumeric());
        let mut endings = words.flat_map(|word| ours.map(|it| word.strip_prefix(it))).flatten();
        endings.any(|ending| !ending.starts_with(|mark: char| mark.is_ascii_digit()))
    }
}

/// Several tests can run in one folder, each with a number of its own.
fn has_test_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = name.strip_suffix(".txt").unwrap_or_default();
    ["testconfig", "testmaze"].contains(&stem.trim_end_matches(|mark: char| mark.is_ascii_digit()))
}

fn is_maze_file(bytes: &[u8]) -> bool {
    MazeFile::parse(bytes).is_ok_and(|file| file.form == Form::Hex && file.footer.entry.is_ok())
}

impl Backup {
    /// Returns `None` for a device, a folder, or a file that cannot be read whole.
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
        Some(Self { path: path.to_owned(), before, link: fs::read_link(path).ok() })
    }

    fn has_changed(&self) -> bool {
        let modified = fs::metadata(&self.path).and_then(|file| file.modified()).ok();
        modified != self.before.as_ref().map(|&(_, modified)| modified)
    }

    fn restore(&self) -> io::Result<()> {
        let Some((bytes, modified)) = &self.before else { return fs::remove_file(&self.path) };
        // Writing through a link that the program put here would destroy another file.
        if self.path.is_symlink() && fs::read_link(&self.path).ok() != self.link {
            fs::remove_file(&self.path)?;
        }
        let mut file = File::create(&self.path)?;
        file.write_all(bytes).and_then(|()| file.set_modified(*modified))
    }
}

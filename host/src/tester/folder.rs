//! Lists the files under some folders, to find out later which of them a program touched.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// No further folder is opened after this many entries, to keep a test in a home folder quick.
const MOST_ENTRIES: usize = 2000;

#[derive(Default)]
pub struct Listing {
    /// A file has its length and the time of its last change. A folder has `None`.
    entries: BTreeMap<PathBuf, Option<(u64, Option<SystemTime>)>>,
    opened: BTreeSet<PathBuf>,
}

impl Listing {
    /// Only the first root is listed with its subfolders. Links, hidden folders and Python's
    /// virtual environments are not followed.
    pub fn of(roots: &[PathBuf]) -> Self {
        let mut listing = Self::default();
        let mut queue = VecDeque::from(roots.to_vec());
        while let Some(folder) = queue.pop_front() {
            let is_over_limit = listing.entries.len() >= MOST_ENTRIES && !roots.contains(&folder);
            if is_over_limit || listing.opened.contains(&folder) {
                continue;
            }
            let Ok(entries) = fs::read_dir(&folder) else { continue };
            for entry in entries.flatten() {
                let (path, Ok(file)) = (entry.path(), entry.metadata()) else { continue };
                let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
                let is_wanted = file.is_dir() && !is_hidden && path.starts_with(&roots[0]);
                if is_wanted && !path.join("pyvenv.cfg").exists() {
                    queue.push_back(path.clone());
                }
                listing
                    .entries
                    .insert(path, (!file.is_dir()).then(|| (file.len(), file.modified().ok())));
            }
            listing.opened.insert(folder);
        }
        listing
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.entries.keys()
    }

    /// Returns whether the path is known not to have existed. It may only have been left unlisted.
    pub fn lacked(&self, path: &Path) -> bool {
        let is_known = |folder: &Path| self.opened.contains(folder) || self.lacked(folder);
        !self.entries.contains_key(path) && path.parent().is_some_and(is_known)
    }

    /// Returns what is new, changed or gone in a later listing, in order.
    pub fn changes(&self, later: &Self) -> BTreeSet<PathBuf> {
        let has_changed =
            |path: &&PathBuf| match (self.entries.get(*path), later.entries.get(*path)) {
                (Some(before), Some(after)) => before != after,
                (None, _) => self.lacked(path),
                (_, None) => later.lacked(path),
            };
        self.paths().chain(later.paths()).filter(has_changed).cloned().collect()
    }
}

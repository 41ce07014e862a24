//! A path to write to names stdout, another stream, or a file to replace.

use std::fs;
use std::path::{Path, PathBuf};

/// Linux follows this many links. On a longer chain the system reports the loop itself.
const MAX_LINKS: usize = 40;

#[derive(PartialEq)]
pub enum Target {
    Stdout,
    /// A device, a pipe or an open descriptor is written to, and never replaced.
    Stream,
    /// The links lead to this path, and a finished temporary file is renamed over it.
    Replace(PathBuf),
}

impl Target {
    /// Follows the links one by one, because the last may lead to a file that does not exist yet,
    /// and because `/dev/stdout` leads through a descriptor to a file that the shell has open.
    pub fn of(path: &Path) -> Self {
        if cfg!(windows) && is_windows_device(path) {
            return Self::Stream;
        }
        let descriptors = Path::new("/dev/fd").canonicalize().ok();
        let mut target = path.to_owned();
        for _ in 0..MAX_LINKS {
            let folder = folder_of(&target);
            if descriptors.is_some() && folder.canonicalize().ok() == descriptors {
                return if target.ends_with("1") { Self::Stdout } else { Self::Stream };
            }
            match fs::read_link(&target) {
                Ok(link) => target = folder.join(link),
                Err(_) if target.exists() && !target.is_file() => return Self::Stream,
                Err(_) => return Self::Replace(target),
            }
        }
        Self::Stream
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Windows gives no metadata for `NUL`, `CON` or a named pipe, but resolves each to `\\.\`.
fn is_windows_device(path: &Path) -> bool {
    std::path::absolute(path)
        .is_ok_and(|path| path.as_os_str().as_encoded_bytes().starts_with(br"\\.\"))
}

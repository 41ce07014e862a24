//! New content goes into a temporary file, which replaces the old file once it is whole.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

use super::target::folder_of;

/// This lists the temporary files that have been made since writing last began.
static STAGED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// While this lock is held, [`abandon_writing`] waits.
pub fn lock() -> MutexGuard<'static, Vec<PathBuf>> {
    STAGED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes the temporary files, and stops other threads from making or renaming any more. The
/// program must end after this.
pub fn abandon_writing() {
    let staged = lock();
    staged.iter().for_each(|path| _ = fs::remove_file(path));
    std::mem::forget(staged);
}

pub fn write_beside(target: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // A rename would replace even a file that may not be written, so opening it tests that first.
    let earlier = match OpenOptions::new().write(true).open(target) {
        Ok(earlier) => Some(earlier.metadata()?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    if earlier.as_ref().is_some_and(|earlier| earlier.permissions().readonly()) {
        return Err(io::Error::new(
            io::ErrorKind::PermissionDenied,
            "Permission denied (the file is read-only)",
        ));
    }

    let mut staged = lock();
    // `create_new` gives ordinary permissions, where `tempfile` itself would give private ones.
    let mut temporary = tempfile::Builder::new()
        .prefix(".a_maze_ing-")
        .make_in(folder_of(target), |path| File::create_new(path))?;
    staged.push(temporary.path().to_owned());
    drop(staged);

    let file = temporary.as_file_mut();
    if let Some(earlier) = earlier {
        #[cfg(unix)]
        copy_owner(&earlier, file);
        file.set_permissions(earlier.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(temporary)
}

/// Errors are ignored, because only root may change a file's owner, or choose any group.
#[cfg(unix)]
fn copy_owner(earlier: &fs::Metadata, file: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};
    _ = fchown(file, None, Some(earlier.gid()));
    _ = fchown(file, Some(earlier.uid()), None);
}

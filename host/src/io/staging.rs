//! New content goes into a temporary file, which replaces the old file once it is whole.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read};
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

pub fn write_beside(target: &Path, mut content: impl Read) -> io::Result<NamedTempFile> {
    let mut temporary = create_beside(target)?;
    io::copy(&mut content, temporary.as_file_mut())?;
    temporary.as_file().sync_all()?;
    Ok(temporary)
}

/// Copies a file to `NAME.bak`, or to `NAME.2.bak` and so on if that is taken.
pub fn copy_to_free_name(path: &Path) -> io::Result<PathBuf> {
    let mut copy = write_beside(path, File::open(path)?)?;
    let mut number = 1;
    loop {
        let mut name = path.as_os_str().to_owned();
        name.push(if number == 1 { ".bak".to_owned() } else { format!(".{number}.bak") });
        match copy.persist_noclobber(&name) {
            Ok(_) => return Ok(name.into()),
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => copy = taken.file,
            Err(other) => return Err(other.error),
        }
        number += 1;
    }
}

/// The new file is empty, and has the target's permissions.
pub fn create_beside(target: &Path) -> io::Result<NamedTempFile> {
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
    let temporary = tempfile::Builder::new()
        .prefix(".a_maze_ing-")
        .make_in(folder_of(target), |path| File::create_new(path))?;
    staged.push(temporary.path().to_owned());
    drop(staged);

    let file = temporary.as_file();
    if let Some(earlier) = earlier {
        #[cfg(unix)]
        copy_owner(&earlier, file);
        file.set_permissions(earlier.permissions())?;
    }
    Ok(temporary)
}

/// Errors are ignored, because only root may change a file's owner, or choose any group.
#[cfg(unix)]
fn copy_owner(earlier: &fs::Metadata, file: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};
    _ = fchown(file, None, Some(earlier.gid()));
    _ = fchown(file, Some(earlier.uid()), None);
}

//! Reads a crate's source, for the core's tests and the command's.

use std::fs;
use std::path::Path;

/// Returns how many paths it checked.
fn check_folder(folder: &Path, allowed: &[&str]) -> usize {
    let check_entry = |path: &Path| {
        if path.is_dir() {
            return check_folder(path, allowed);
        }
        let source = fs::read_to_string(path).unwrap();
        let lines = source.lines().take_while(|line| *line != "#[cfg(test)]");
        let code = lines.filter(|line| !line.trim_start().starts_with("//") && !line.contains('$'));
        let paths = code.flat_map(|line| line.split("crate::").skip(1));
        let is_allowed = |used: &str| allowed.iter().any(|layer| used.starts_with(layer));
        paths.inspect(|used| assert!(is_allowed(used), "{path:?} uses {used}")).count()
    };
    fs::read_dir(folder).unwrap().map(|entry| check_entry(&entry.unwrap().path())).sum()
}

/// Fails if a folder of `src` uses one that comes after it in `layers`.
pub fn check(layers: &[&str]) {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders =
        fs::read_dir(&source).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), layers.len());
    for (index, layer) in layers.iter().enumerate() {
        let checked = check_folder(&source.join(layer), &layers[..=index]);
        assert!(checked > 0 || index == 0, "{layer}");
    }
}

//! Checks a crate's layers, for the core's tests and the command's.

use std::fs;
use std::path::Path;

/// Returns the code of a file or of a whole folder, without comments and unit tests.
fn code_in(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code_in(&entry.unwrap().path())).collect();
    }
    // A layer is a folder or one file, and is named without an extension.
    let file = if path.exists() { path.to_owned() } else { path.with_extension("rs") };
    let source = fs::read_to_string(file).unwrap();
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    // `$crate::` in a macro names what the crate exports, and not a layer.
    let code = lines.filter(|line| !line.trim_start().starts_with("//") && !line.contains('$'));
    code.flat_map(|line| [line, "\n"]).collect()
}

fn names_after<'a>(code: &'a str, marker: &'a str) -> impl Iterator<Item = &'a str> {
    let ends_name = |mark: char| !mark.is_alphanumeric() && mark != '_';
    code.split(marker).skip(1).flat_map(move |rest| rest.split(ends_name).next())
}

/// Lists each `crate::` path that leads neither to its own layer nor to an earlier one.
fn violations(source: &Path, layers: &[&str]) -> Vec<String> {
    let mut found = Vec::new();
    for (index, layer) in layers.iter().enumerate() {
        let code = code_in(&source.join(layer));
        let used = names_after(&code, "crate::").filter(|used| !layers[..=index].contains(used));
        found.extend(used.map(|used| format!("{layer} uses crate::{used}")));
    }
    found
}

/// Fails if a folder of `src` uses one that `lib.rs` declares after it.
pub fn check() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = code_in(&source.join("lib.rs"));
    let mut layers: Vec<_> = names_after(&root, "mod ").collect();
    assert_eq!(violations(&source, &layers), [""; 0]);

    layers.reverse();
    assert!(!violations(&source, &layers).is_empty(), "the check saw no use of any layer");
}

//! Reads a crate's source, for the core's tests and the command's.
//!
//! Code reaches another layer by a path, or by a method which that layer adds to an earlier
//! layer's type, as `search` adds `solve` to `Maze`. Such a call needs no import, so it is found
//! by the method's name.

use std::fs;
use std::path::{Path, PathBuf};

/// A source file without its comments and unit tests.
pub struct File {
    /// From `src`. Its first folder is the file's layer.
    path: PathBuf,
    code: String,
}

impl File {
    pub fn new(path: impl Into<PathBuf>, source: &str) -> Self {
        let path = path.into();
        let lines = source.lines().take_while(|line| *line != "#[cfg(test)]");
        // `$crate::` in a macro names what the crate exports, and no layer.
        let code = lines.filter(|line| !line.trim_start().starts_with("//") && !line.contains('$'));
        let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
        let code = code.collect::<Vec<_>>().join("\n").replace(&"super::".repeat(depth), "crate::");
        Self { path, code }
    }

    fn is_in(&self, layers: &[&str]) -> bool {
        layers.iter().any(|layer| self.path.starts_with(layer))
    }

    fn declares(&self, name: &str) -> bool {
        ["struct ", "enum "]
            .iter()
            .any(|keyword| names_after(&self.code, keyword).any(|declared| declared == name))
    }

    /// The type and the name of each method that other modules can call.
    fn methods(&self) -> Vec<(&str, &str)> {
        let mut methods = Vec::new();
        for block in self.code.split("\n}") {
            let Some((_, block)) = block.split_once("\nimpl") else { continue };
            let owner = implemented_type(block);
            let public = block.lines().filter(|line| line.starts_with("    pub"));
            methods
                .extend(public.flat_map(|line| names_after(line, "fn ")).map(|name| (owner, name)));
        }
        methods
    }

    fn calls(&self, owner: &str, method: &str) -> bool {
        let has = |text: String| self.code.contains(&text);
        has(format!(".{method}("))
            || has(format!(".{method}::<"))
            || [owner, "Self", ">"].iter().any(|prefix| {
                names_after(&self.code, &format!("{prefix}::")).any(|name| name == method)
            })
    }
}

fn name_at(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

fn names_after<'a>(text: &'a str, marker: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(marker).skip(1).map(name_at)
}

/// `Maze`, from the `<C: Capacity> Maze<C> {` that follows an `impl`.
fn implemented_type(header: &str) -> &str {
    let mut depth = 0;
    let after_parameters = header.trim_start_matches(|c| {
        depth += i32::from(c == '<') - i32::from(c == '>');
        depth > 0 || c == '>' || c == ' '
    });
    name_at(after_parameters)
}

/// Each use of a layer by one that comes before it in `layers`.
pub fn faults(files: &[File], layers: &[&str]) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, layer) in layers.iter().enumerate() {
        let (allowed, later) = layers.split_at(index + 1);
        let is_known = |name| files.iter().any(|file| file.is_in(allowed) && file.declares(name));
        let later_methods = files.iter().filter(|file| file.is_in(later)).flat_map(File::methods);
        let forbidden: Vec<_> = later_methods.filter(|(owner, _)| is_known(owner)).collect();
        for file in files.iter().filter(|file| file.is_in(&[layer])) {
            let path = file.path.display();
            for used in names_after(&file.code, "crate::").filter(|used| !allowed.contains(used)) {
                faults.push(format!("{path} uses crate::{used}"));
            }
            for (owner, method) in forbidden.iter().filter(|(owner, name)| file.calls(owner, name))
            {
                faults.push(format!("{path} calls {owner}::{method}"));
            }
        }
    }
    faults
}

fn read_folder(source: &Path, folder: &Path) -> Vec<File> {
    let read_entry = |path: PathBuf| {
        if source.join(&path).is_dir() {
            return read_folder(source, &path);
        }
        vec![File::new(&path, &fs::read_to_string(source.join(&path)).unwrap())]
    };
    let entries = fs::read_dir(source.join(folder)).unwrap();
    entries.flat_map(|entry| read_entry(folder.join(entry.unwrap().file_name()))).collect()
}

/// Fails if a folder of `src` uses one that `lib.rs` declares after it.
pub fn check() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = File::new("lib.rs", &fs::read_to_string(source.join("lib.rs")).unwrap());
    let layers: &[&str] = &names_after(&root.code, "mod ").collect::<Vec<_>>();
    let files: Vec<_> =
        layers.iter().flat_map(|layer| read_folder(&source, layer.as_ref())).collect();
    assert_eq!(faults(&files, layers), [""; 0]);

    let reversed: Vec<_> = layers.iter().rev().copied().collect();
    assert!(!faults(&files, &reversed).is_empty(), "the check saw no use of any layer");
}

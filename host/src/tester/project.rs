//! Looks for the files that the exercise demands in a student's folder.

use std::fs;

use super::note::Note;

/// A folder without `a_maze_ing.py` is not taken for a project.
pub fn missing_files() -> Option<Note> {
    let entries = fs::read_dir(".").ok()?.flatten();
    let names: Vec<_> = entries.map(|it| it.file_name().to_string_lossy().into_owned()).collect();
    let has = |wanted: &str| names.iter().any(|name| name == wanted);
    let is_package = |name: &String| {
        name.starts_with("mazegen-") && (name.ends_with(".whl") || name.ends_with(".tar.gz"))
    };
    let demanded = [
        ("README.md", has("README.md")),
        ("Makefile", has("Makefile") || has("makefile")),
        (".gitignore", has(".gitignore")),
        ("a mazegen-* package (.whl or .tar.gz)", names.iter().any(is_package)),
        ("LICENSE.md (in version 2.2)", has("LICENSE.md")),
    ];
    let missing: Vec<_> =
        demanded.iter().filter(|(_, is_there)| !is_there).map(|it| it.0).collect();
    (has("a_maze_ing.py") && !missing.is_empty()).then_some(Note::MissingFiles(missing))
}

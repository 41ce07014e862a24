//! The source keeps to its layers.

use crate::layer_check::{File, check, faults};

#[test]
fn no_layer_uses_one_that_comes_after_it() {
    check();
}

#[test]
fn the_check_finds_paths_and_method_calls() {
    let search = "pub struct Path;
impl Path {
    pub fn len(&self) {}
}
impl<C: Into<u8>> Maze<C> {
    pub(crate) const fn solve(&self) {}
}";
    let faults_of = |code| {
        let files = [
            File::new("storage/mod.rs", "pub struct Maze<C>(C);"),
            File::new("storage/load.rs", code),
            File::new("search/mod.rs", search),
        ];
        faults(&files, &["storage", "search"]).join("\n").replace('\\', "/")
    };
    for code in ["use crate::search::Path;", "use super::super::search::Path;"] {
        assert_eq!(faults_of(code), "storage/load.rs uses crate::search");
    }
    for code in ["maze.solve()", "maze.solve::<C>()", "map(Maze::solve)", "Maze::<C>::solve(m)"] {
        assert_eq!(faults_of(code), "storage/load.rs calls Maze::solve");
    }
    for code in ["use super::Maze;", "bytes.len()", "// maze.solve()", "maze.solved()"] {
        assert_eq!(faults_of(code), "");
    }
}

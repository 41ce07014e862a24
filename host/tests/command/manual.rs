//! The manual's shell examples work as they are written.

use std::fs;
use std::path::Path;

use itertools::Itertools;

use crate::support::{BINARY, Folder, Run};
use crate::test::{search_path, sound_project};

/// A block that starts with one of these builds or installs something, which a test may not do.
const BUILD_TOOLS: [&str; 3] = ["cargo ", "rustup ", "sudo "];

/// Returns the files that the examples take to be the reader's own.
fn readers_folder() -> Folder {
    let folder = Folder::empty().with("config.txt", include_str!("../../../config.txt"));
    folder.run("--batch config.txt --set PERFECT=True").quiet();
    let is_inside = |x: u32, y: u32| x.abs_diff(60).pow(2) + 4 * y.abs_diff(40).pow(2) < 2500;
    let fish =
        image::GrayImage::from_fn(120, 80, |x, y| [if is_inside(x, y) { 0 } else { 255 }].into());
    fish.save(folder.path("fish.png")).unwrap();
    folder
}

/// Returns the shell blocks of each page.
fn pages() -> Vec<Vec<String>> {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let docs = fs::read_dir(top.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let blocks_of = |page| {
        let text = fs::read_to_string(page).unwrap();
        let blocks = text.split("```sh\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
        let blocks = blocks.filter(|block| !BUILD_TOOLS.iter().any(|tool| block.starts_with(tool)));
        blocks.map(str::to_owned).collect()
    };
    docs.chain(["README.md", "host/README.md"].map(|name| top.join(name))).map(blocks_of).collect()
}

#[track_caller]
fn assert_succeeds(script: &str, folder: &Folder) {
    let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), search_path());
    let mut shell = folder.command("sh");
    let output = shell.env("PATH", path).env("OURS", BINARY).args(["-ec", script]).output();
    let run = Run::from(output.unwrap());
    assert_eq!(run.code, Some(0), "{script}\n{run:?}");
}

fn needs_python(line: &&str) -> bool {
    line.contains("python3")
}

#[test]
fn every_example_without_python_succeeds() {
    let pages = pages();
    for blocks in &pages {
        let folder = readers_folder();
        for block in blocks {
            assert_succeeds(&block.lines().filter(|line| !needs_python(line)).join("\n"), &folder);
        }
    }
    assert!(pages.concat().len() >= 10, "too few examples were found");
}

#[test]
#[ignore = "it needs python3"]
fn every_example_with_python_succeeds() {
    let blocks = pages().concat();
    let lines = blocks.iter().flat_map(|block| block.lines()).filter(needs_python);
    let commands = lines.flat_map(|line| line.split(" #").next()).map(str::trim).unique();
    let folder = sound_project().with("config.txt", include_str!("../../../config.txt"));
    let ran = commands.inspect(|command| assert_succeeds(command, &folder)).count();
    assert!(ran > 0, "no example was found");
}

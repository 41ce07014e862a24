//! The manual's shell examples work as they are written.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use crate::support::{BINARY, Folder, Run};
use crate::test::{search_path, sound_project};

/// A block that starts with one of these builds or installs something, which a test may not do.
const BUILD_TOOLS: [&str; 3] = ["cargo ", "rustup ", "sudo "];

/// Returns the files that the examples take to be the reader's own.
fn readers_folder() -> Folder {
    let folder = sound_project().with("config.txt", include_str!("../../../config.txt"));
    folder.run("--batch config.txt --set PERFECT=True").quiet();
    let is_inside = |x: u32, y: u32| x.abs_diff(60).pow(2) + 4 * y.abs_diff(40).pow(2) < 2500;
    let fish =
        image::GrayImage::from_fn(120, 80, |x, y| [if is_inside(x, y) { 0 } else { 255 }].into());
    fish.save(folder.path("fish.png")).unwrap();
    folder
}

#[test]
fn every_example_succeeds() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let docs = fs::read_dir(top.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), search_path());
    let (mut examples, mut tests) = (0, HashSet::new());
    for page in docs.chain(["README.md", "host/README.md"].map(|name| top.join(name))) {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), readers_folder());
        let blocks = text.split("```sh\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
        for block in blocks.filter(|block| !BUILD_TOOLS.iter().any(|tool| block.starts_with(tool)))
        {
            // Several pages show the same `--test`, which is slow, and leaves no file for later blocks.
            if block.lines().all(|line| line.contains(" --test "))
                && !tests.insert(block.to_owned())
            {
                continue;
            }
            let mut shell = folder.command("sh");
            let run = Run::from(
                shell.env("PATH", &path).env("OURS", BINARY).args(["-ec", block]).output().unwrap(),
            );
            assert_eq!(run.code, Some(0), "{}:\n{block}{run:?}", page.display());
            examples += 1;
        }
    }
    assert!(examples >= 10, "only {examples} examples were found");
}

//! Ends on the border, and `--difficulty`.

use a_maze_ing::formats::maze_file::MazeFile;
use mazegen::{Cell, Scratch};

use crate::shape_files::HEART;
use crate::support::{Folder, assert_mentions};

const PUZZLE: &str = "PERFECT=True\nPATTERN=none\nENTRY=border\nEXIT=Border";

/// The steps of a file's path, and the cells on it with three or four open sides.
fn steps_and_forks(file: &str) -> [usize; 2] {
    let MazeFile { maze, footer, .. } = MazeFile::parse(file.as_bytes()).unwrap();
    let mut scratch = Scratch::new();
    let path =
        maze.solve(footer.entry.unwrap().cell, footer.exit.unwrap().cell, &mut scratch).unwrap();
    [path.len(), path.cells().filter(|&cell| maze.exits(cell).count() > 2).count()]
}

/// Never change this file: users have stored their seeds.
#[test]
fn seeds_give_the_files_that_they_always_gave() {
    let mut files = String::new();
    for (lines, options) in [
        ("", ""),
        ("PERFECT=False\nENTRY=random", ""),
        ("BOARD=arcade\nPERFECT=False\nEXIT=farthest", ""),
        ("SHAPE_FILE=heart.txt", ""),
        ("SHAPE_FILE=heart.txt\nWIDTH=5\nHEIGHT=9", ""),
        ("SHAPE_FILE=heart.txt\nHEIGHT=20\nPATTERN=42", "--difficulty hard"),
        ("", "--difficulty easy"),
        ("", "--difficulty medium"),
        ("", "--difficulty hard"),
    ] {
        let folder = Folder::configured(&format!("{PUZZLE}\n{lines}")).with("heart.txt", HEART);
        folder.run(&format!("--batch config.txt {options}")).quiet();
        files +=
            &format!("# [{}] [{options}]\n{}", lines.replace('\n', " "), folder.read("maze.txt"));
    }
    assert!(files.lines().eq(include_str!("puzzles_42.txt").lines()), "{files}");
}

#[test]
fn border_ends_are_far_apart_along_the_path_and_on_the_page() {
    for seed in 0..20 {
        let file = Folder::configured(&format!("{PUZZLE}\nWIDTH=8\nHEIGHT=6\nSEED={seed}")).maze();
        let MazeFile { maze, footer, .. } = MazeFile::parse(file.as_bytes()).unwrap();
        let border: Vec<Cell> =
            maze.cells().filter(|cell| cell.x % 7 == 0 || cell.y % 5 == 0).collect();
        let (entry, exit) = (footer.entry.unwrap().cell, footer.exit.unwrap().cell);
        assert!(border.contains(&entry) && border.contains(&exit));
        assert!(entry.x.abs_diff(exit.x) + entry.y.abs_diff(exit.y) >= 4, "{entry} {exit}");
        let pairs = border.iter().flat_map(|&a| border.iter().map(move |&b| (a, b)));
        let longest =
            pairs.map(|(a, b)| maze.solve(a, b, &mut Scratch::new()).unwrap().len()).max();
        assert!(Some(steps_and_forks(&file)[0] * 2) > longest, "{file}");
    }
}

#[test]
fn a_pattern_that_closes_the_border_is_told_so() {
    let folder = Folder::configured(&format!("{PUZZLE}\nWIDTH=4\nHEIGHT=3\nPATTERN_FILE=box"))
        .with("box", "####\n#..#\n####");
    assert_mentions(&folder.batch().error(), &["no room on the border", "SHAPE_FILE"]);
}

#[test]
fn over_100_seeds_the_difficulties_do_not_overlap_in_steps_or_in_forks() {
    let [easy, medium, hard] = ["easy", "medium", "hard"].map(|level| {
        let folder = Folder::configured(PUZZLE);
        folder.run(&format!("config.txt --count 100 --output {{n}} --difficulty {level}")).quiet();
        Vec::from_iter(
            (1..=100).map(|number| steps_and_forks(&folder.read(&format!("{number:03}")))),
        )
    });
    for (lower, higher) in [(&easy, &medium), (&medium, &hard)] {
        for by in 0..2 {
            let most = lower.iter().map(|measures| measures[by]).max();
            assert!(most < higher.iter().map(|measures| measures[by]).min(), "{most:?}");
        }
    }
}

#[test]
fn difficulties_that_hardly_differ_get_one_warning() {
    let folder = Folder::configured(&format!("{PUZZLE}\nPERFECT=False\nBOARD=arcade"));
    let remark = folder.run("config.txt --difficulty hard --count 3 --output {n}").remark();
    assert_mentions(&remark, &["hardly differ", "33 steps when easy and 34 when hard"]);
    folder.batch().quiet();
}

#[test]
fn the_difficulty_is_named_beside_the_seed_that_gives_the_maze_again() {
    let folder = Folder::configured(PUZZLE);
    let menu = folder
        .answer("config.txt --difficulty hard --print --image a.svg --export a.json", "1\n")
        .quiet();
    assert_mentions(&menu, &["backtracker, hard, seed 1083814273"]);
    assert_mentions(&folder.read("a.svg"), &[">20x15, hard, seed 1083814273<"]);
    assert_mentions(&folder.read("a.json"), &[r#""difficulty":"hard""#]);
    folder.run("config.txt --batch --difficulty hard --seed 1083814273 --output again").quiet();
    assert_eq!(folder.read("again"), folder.read("maze.txt"));
}

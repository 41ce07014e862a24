//! Arcade boards, chosen ends and words.

use a_maze_ing::formats::maze_file::MazeFile;
use mazegen::{Arcade, Cell, Maze, Pattern, Scratch, SeedRng};

use crate::support::{Folder, assert_mentions, closed_cells, seed_in};

fn read(lines: &str) -> (Maze, Cell, Cell) {
    let folder = Folder::configured(lines)
        .with("even.txt", "\n#..#\n....\n....\n....")
        .with("odd.txt", "#...\n....\n....\n....");
    let MazeFile { maze, footer, .. } = MazeFile::parse(folder.maze().as_bytes()).unwrap();
    folder.run("--check maze.txt").quiet();
    (maze, footer.entry.unwrap().cell, footer.exit.unwrap().cell)
}

#[test]
fn seeds_give_the_files_that_they_always_gave() {
    let cases = [
        "BOARD=arcade",
        "BOARD=arcade\nPATTERN=42",
        "PATTERN_TEXT=Zoë\nWIDTH=24",
        "PATTERN_TEXT=I\nBOARD=arcade",
        "PATTERN_TEXT=B8\nPERFECT=True\nENTRY=farthest\nEXIT=farthest",
        "ENTRY=random\nEXIT=random",
        "ENTRY=farthest\nEXIT=random",
    ];
    let files: String = cases
        .iter()
        .map(|lines| {
            format!("# {}\n{}", lines.replace('\n', " "), Folder::configured(lines).maze())
        })
        .collect();
    assert!(files.lines().eq(include_str!("shapes_42.txt").lines()), "{files}");
}

#[test]
fn an_arcade_board_has_a_house_or_the_pattern_that_a_key_asks_for() {
    let (even, odd) = (
        Pattern::new(4, 4, &[0x90, 0, 0, 0]).unwrap(),
        Pattern::new(4, 4, &[0x80, 0, 0, 0]).unwrap(),
    );
    let (plain, bare) = (Arcade::new(20, 15), Arcade::new(20, 15).with_house(false));
    for (lines, arcade) in [
        ("", plain),
        ("PATTERN=none", plain),
        ("PATTERN=42", bare.with_mirror(false).with_pattern(Pattern::FORTY_TWO)),
        ("PATTERN_FILE=even.txt", bare.with_pattern(even)),
        ("PATTERN_FILE=odd.txt", bare.with_mirror(false).with_pattern(odd)),
    ] {
        let mut expected = Maze::new();
        expected.generate_arcade_with(arcade, SeedRng::new(42), &mut Scratch::new()).unwrap();
        assert_eq!(read(&format!("BOARD=Arcade\n{lines}")).0, expected, "{lines}");
    }
}

#[test]
fn board_warns_of_what_it_ignores_and_refuses_what_it_cannot_do() {
    let arcade = Folder::configured("BOARD=arcade").maze();
    for (lines, words, expected) in [
        ("BOARD=arcade\nALGORITHM=prim", "ALGORITHM is not used", &arcade),
        ("BOARD=arcade\nPATTERN=star", "using none", &arcade),
        ("BOARD=round", "braided, arcade", &Folder::configured("BOARD=braided").maze()),
    ] {
        let folder = Folder::configured(lines);
        assert_mentions(&folder.batch().remark(), &["Warning: ", words]);
        assert_eq!(&folder.read("maze.txt"), expected);
    }
    assert_mentions(
        &Folder::configured("BOARD=arcade\nPERFECT=True").batch().error(),
        &["BOARD", "PERFECT"],
    );
    assert_mentions(
        &Folder::configured("BOARD=arcade\nHEIGHT=8\nEXIT=1,0").batch().error(),
        &["20x8", "20x9"],
    );
}

#[test]
fn chosen_ends_are_as_far_as_they_say_and_leave_the_walls_alone() {
    let mut random_entries = std::collections::HashSet::new();
    for seed in 0..6 {
        let read = |ends: &str| read(&format!("PERFECT=True\nSEED={seed}\n{ends}"));
        let (maze, mut scratch) = (read("").0, Scratch::new());
        let mut reach = |cell| {
            maze.distances_to(cell, &mut scratch)
                .ok()
                .and_then(|found| found.distance(found.farthest()))
        };
        let longest = maze.cells().map(&mut reach).max().unwrap();
        for ends in
            ["ENTRY=farthest\nEXIT=Farthest", "ENTRY=farthest", "ENTRY=random\nEXIT=farthest"]
        {
            let (walls, entry, exit) = read(ends);
            let length = maze.solve(entry, exit, &mut Scratch::new()).unwrap().len() as u16;
            let expected = if ends.ends_with("Farthest") {
                longest
            } else {
                reach(if ends.contains("random") { entry } else { exit })
            };
            assert_eq!((&walls, Some(length)), (&maze, expected), "{ends}");
        }
        random_entries.insert(read("ENTRY=random").1);
    }
    assert!(random_entries.len() >= 5);
    for seed in 0..8 {
        let (_, entry, exit) = read(&format!(
            "WIDTH=2\nHEIGHT=1\nPERFECT=1\nPATTERN=none\nENTRY=random\nEXIT=random\nSEED={seed}"
        ));
        assert_ne!(entry, exit);
    }
}

#[test]
fn a_fixed_end_is_still_checked_beside_a_chosen_one() {
    for (lines, words) in [
        ("ENTRY=random\nEXIT=7,5", "EXIT 7,5 is a closed"),
        ("ENTRY=20,0\nEXIT=farthest", "ENTRY must be inside"),
        ("ENTRY=random\nEXIT=0,15", "EXIT must be inside"),
    ] {
        assert_mentions(&Folder::configured(lines).batch().error(), &[words]);
    }
}

#[test]
fn text_is_trimmed_and_filled_and_keeps_a_boards_centre_open() {
    let closed = |lines: &str| {
        closed_cells(&Folder::configured(&format!("WIDTH=9\nHEIGHT=9\nEXIT=1,0\n{lines}")).maze())
    };
    let disc = [
        ".........",
        "....#....",
        "...###...",
        "..#####..",
        "..#####..",
        "..#####..",
        "...###...",
        "....#....",
        ".........",
    ];
    assert_eq!(closed("PATTERN_TEXT=' 0 '\nPERFECT=True"), disc);
    assert_eq!(
        (&closed("PATTERN_TEXT=I\nPERFECT=True")[4][..], &closed("PATTERN_TEXT=I")[4][..]),
        ("....#....", "...#.....")
    );
    assert_eq!(
        Folder::configured("PATTERN_TEXT=e\u{308}").maze(),
        Folder::configured("PATTERN_TEXT=ë").maze()
    );
}

#[test]
fn text_may_be_latin_greek_or_cyrillic() {
    let closed = |text: &str| {
        closed_cells(&Folder::configured(&format!("WIDTH=40\nPATTERN_TEXT={text}")).maze())
    };
    // These capitals look alike in the three alphabets.
    assert_eq!([closed("ΤΟΗ"), closed("ТОН")], [closed("TOH"), closed("TOH")]);
    for (name, other) in
        [("Łucja", "Lucja"), ("Şeyma", "Seyma"), ("Ελένη", "Ελενη"), ("Маша", "Ма?а")]
    {
        assert_ne!(closed(name), closed(other));
    }
}

#[test]
fn text_that_cannot_be_carved_says_why() {
    for (lines, words) in [
        ("PATTERN_TEXT=Hello", "at least 31x16"),
        (
            "PATTERN_TEXT=WWWWWWWWWWWWWWWWW",
            "103 cells across, and no maze is over 100 wide; shorten it",
        ),
        ("PATTERN_TEXT=Supercalifragilistic", "no maze is over 100"),
        ("PATTERN_TEXT=日本", "'日', which the font lacks"),
        ("PATTERN_TEXT=' '", "no visible letter"),
        ("PATTERN_TEXT=a\nPATTERN_FILE=b", "not both"),
    ] {
        assert_mentions(&Folder::configured(lines).batch().error(), &["PATTERN_TEXT", words]);
    }
}

#[test]
fn the_size_that_an_error_advises_works() {
    for lines in [
        "WIDTH=9\nHEIGHT=9\nEXIT=8,8\nBOARD=arcade\nPATTERN_TEXT=E",
        "WIDTH=5\nHEIGHT=5\nEXIT=4,4\nBOARD=arcade\nPATTERN_TEXT=Hi",
        "WIDTH=5\nHEIGHT=5\nEXIT=4,4\nBOARD=arcade\nPATTERN_FILE=wide.txt",
        "WIDTH=5\nHEIGHT=5\nEXIT=4,4\nBOARD=arcade\nPATTERN=42",
        "WIDTH=2\nHEIGHT=2\nEXIT=1,1",
        "WIDTH=2\nHEIGHT=2\nEXIT=1,1\nPATTERN_TEXT=0",
        "WIDTH=9\nHEIGHT=9\nEXIT=1,0\nPATTERN_TEXT=0",
        "PATTERN_TEXT=Hello",
        "PATTERN_TEXT=WWWWWWWWWWWWWWWW",
    ] {
        let folder = Folder::configured(lines).with("wide.txt", ".#........#.");
        let error = folder.batch().error();
        let mut sizes = error.split([' ', ',']).filter_map(|word| word.split_once('x'));
        let (width, height) = sizes.next_back().expect(&error);
        let run =
            folder.run(&format!("--batch config.txt --set WIDTH={width} --set HEIGHT={height}"));
        assert_eq!(run.code, Some(0), "{error}: {run:?}");
    }
}

#[test]
fn no_end_is_chosen_in_the_ghost_house() {
    let house = Arcade::new(9, 9).house().unwrap();
    for ends in ["random\nEXIT=random", "random\nEXIT=farthest", "farthest\nEXIT=0,0"] {
        for options in ["--count 60", "--count 4 --difficulty easy"] {
            let folder =
                Folder::configured(&format!("BOARD=arcade\nWIDTH=9\nHEIGHT=9\nENTRY={ends}"));
            let lines = folder.run(&format!("config.txt --output {{seed}} {options}")).stdout;
            assert!(lines.lines().count() >= 4);
            for seed in lines.lines().map(seed_in) {
                let footer = MazeFile::parse(folder.read(seed).as_bytes()).unwrap().footer;
                let ends = [footer.entry, footer.exit].map(|end| end.unwrap().cell);
                assert!(!ends.iter().any(|&end| house.contains(end)), "seed {seed}");
            }
        }
    }
    // The user may still name a cell there.
    Folder::configured("BOARD=arcade\nEXIT=10,7").maze();
}

#[test]
fn a_pattern_file_that_cuts_cells_off_is_told_where() {
    let folder = Folder::configured("PERFECT=True\nPATTERN_FILE=logo.txt")
        .with("logo.txt", "\n\n#####\n##..#\n#.###\n###");
    assert_mentions(&folder.batch().error(), &["logo.txt, line 4, column 3: ", "3 cells"]);
}

#[test]
fn a_graded_board_keeps_its_walls_when_an_end_leaves_the_ghost_house() {
    let lines = "BOARD=arcade\nWIDTH=11\nHEIGHT=11\nENTRY=random\nEXIT=random\nSEED=70837908";
    let folder = Folder::configured(lines);
    folder.run("--batch config.txt --difficulty easy").quiet();
    let rows = Vec::from_iter(folder.read("maze.txt").lines().take(3).map(str::to_owned));
    assert_eq!(rows, ["95515551553", "c3945154396", "94015051043"]);
}

#[test]
fn a_fault_of_the_ends_comes_before_a_text_that_does_not_fit() {
    for (lines, words) in
        [("HEIGHT=8", "EXIT must be inside the maze"), ("EXIT=0,0", "ENTRY and EXIT must differ")]
    {
        let folder = Folder::configured(&format!("WIDTH=10\nPATTERN_TEXT=HI\n{lines}"));
        assert_mentions(&folder.batch().error(), &[words]);
    }
}

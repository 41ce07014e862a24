//! The usual bugs of a maze program are named, and damage is not taken for one.

use a_maze_ing::check::{Demands, Judgement, Note, Rules};
use a_maze_ing::formats::maze_file::MazeFile;
use a_maze_ing::model::Rule;
use mazegen::rand_core::Rng;
use mazegen::{Cell, Direction, Kind, Maze, Scratch, SeedRng, Settings};

use crate::support::{Folder, assert_mentions};

#[derive(Clone)]
struct File {
    rows: Vec<Vec<u8>>,
    ends: [Cell; 2],
    path: Vec<Direction>,
}

fn below(rng: &mut SeedRng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

impl File {
    /// Makes a right file with random ends, whose sides are from `least` to `most`.
    fn random(rng: &mut SeedRng, least: usize, most: usize) -> Self {
        let (mut maze, mut scratch) = (Maze::new(), Scratch::new());
        loop {
            let [width, height] = [(); 2].map(|()| least + below(rng, most + 1 - least));
            let kind = [Kind::Perfect, Kind::PacMan][below(rng, 2)];
            let settings = Settings::new(width as u8, height as u8).with_kind(kind);
            let ends =
                [(); 2].map(|()| Cell::new(below(rng, width) as u8, below(rng, height) as u8));
            if ends[0] != ends[1] && maze.generate(settings, rng.next_u64(), &mut scratch).is_ok() {
                let digits: Vec<_> = maze.cells().map(|cell| maze.walls(cell)).collect();
                let path = maze.solve(ends[0], ends[1], &mut scratch).unwrap().collect();
                return Self { rows: digits.chunks(width).map(Vec::from).collect(), ends, path };
            }
        }
    }

    fn map_digits(&mut self, change: fn(u8) -> u8) {
        self.rows.iter_mut().flatten().for_each(|digit| *digit = change(*digit));
    }

    fn transpose(&mut self) {
        let column = |x| self.rows.iter().map(|row: &Vec<u8>| row[x]).collect();
        self.rows = (0..self.rows[0].len()).map(column).collect();
    }

    fn flip_letters(&mut self) {
        self.path.iter_mut().for_each(|step| *step = step.opposite());
    }

    /// Changes one digit, one wall of both its cells, one letter, or one number of an end.
    fn damage(&mut self, rng: &mut SeedRng) {
        let (width, height) = (self.rows[0].len(), self.rows.len());
        let (x, y, step) = (below(rng, width), below(rng, height), below(rng, self.path.len()));
        match below(rng, 8) {
            0 => self.rows[y][x] = below(rng, 16) as u8,
            1 => self.rows[y][x] ^= 1 << below(rng, 4),
            2 if x > 0 => {
                self.rows[y][x] ^= 8;
                self.rows[y][x - 1] ^= 2;
            }
            3 if y > 0 => {
                self.rows[y][x] ^= 1;
                self.rows[y - 1][x] ^= 4;
            }
            4 => self.path[step] = Direction::ALL[below(rng, 4)],
            5 => self.path.insert(step, Direction::ALL[below(rng, 4)]),
            6 => self.ends[below(rng, 2)].x = below(rng, width + 1) as u8,
            _ => self.ends[below(rng, 2)].y = below(rng, height + 1) as u8,
        }
    }

    fn text(&self) -> String {
        let digit = |&digit: &u8| char::from_digit(digit.into(), 16).unwrap();
        let grid =
            String::from_iter(self.rows.iter().flat_map(|row| row.iter().map(digit).chain(['\n'])));
        let path = String::from_iter(self.path.iter().map(|step| step.letter()));
        format!("{grid}\n{}\n{}\n{path}\n", self.ends[0], self.ends[1])
    }
}

fn judge(file: &str) -> Judgement {
    let demands = Demands { rules: Rules::Classic, ..Demands::default() };
    Judgement::of(&MazeFile::parse(file.as_bytes()).unwrap(), &demands)
}

fn mistake(file: &str) -> String {
    judge(file).mistake.map(|mistake| mistake.to_string()).unwrap_or_default()
}

type Bug = fn(&mut File);

/// Each bug has the words that name it.
const BUGS: [(&str, Bug); 13] = [
    ("stand for west, south, east and north", |file| {
        file.map_digits(|digit| digit.reverse_bits() >> 4)
    }),
    ("stand for north, south, east and west", |file| {
        file.map_digits(|digit| digit & 9 | (digit & 2) << 1 | (digit & 4) >> 1)
    }),
    ("1 is written for an open side", |file| file.map_digits(|digit| digit ^ 15)),
    ("and 1 must mean a wall", |file| file.map_digits(|digit| !digit.reverse_bits() >> 4)),
    ("transposed", File::transpose),
    ("transposed", |file| {
        file.transpose();
        file.map_digits(|digit| digit.reverse_bits() >> 4);
    }),
    ("x and y swapped", |file| file.ends = file.ends.map(|end| Cell::new(end.y, end.x))),
    ("count from 1", |file| file.ends = file.ends.map(|end| Cell::new(end.x + 1, end.y + 1))),
    ("from the exit to the entry", |file| {
        file.flip_letters();
        file.path.reverse();
    }),
    ("opposite", File::flip_letters),
    ("reverse order", |file| file.path.reverse()),
    ("first step", |file| _ = file.path.remove(0)),
    ("last step", |file| _ = file.path.pop()),
];

#[test]
fn each_usual_bug_is_named_and_explains_its_faults() {
    let mut rng = SeedRng::new(1);
    for (words, bug) in BUGS {
        let mut named = 0;
        for _ in 0..100 {
            let mut file = File::random(&mut rng, 10, 20);
            bug(&mut file);
            let Judgement { mistake: Some(mistake), faults, .. } = judge(&file.text()) else {
                continue;
            };
            assert_mentions(&mistake.to_string(), &[words]);
            assert!(faults.iter().all(|fault| mistake.explains(fault.rule())), "{}", file.text());
            named += 1;
        }
        // The others have paths that are too short to prove anything.
        assert!(named >= 90, "{words}: {named} of 100");
    }
}

/// An end that moves by one cell gives the very file that a missing step gives.
fn is_same_as_missing_step(right: &File, damaged: &File, mistake: &str) -> bool {
    right.ends != damaged.ends && mistake.starts_with("the path lacks")
}

/// Damages `runs` files in one to three places each, and returns those that get a mistake.
fn false_alarms(runs: usize, least: usize, most: usize) -> Vec<String> {
    let mut rng = SeedRng::new(2);
    let alarm = |run| {
        let right = File::random(&mut rng, least, most);
        let mut file = right.clone();
        (0..=run % 3).for_each(|_| file.damage(&mut rng));
        let mistake = judge(&file.text()).mistake?.to_string();
        (!is_same_as_missing_step(&right, &file, &mistake)).then(|| file.text() + &mistake)
    };
    (0..runs).filter_map(alarm).collect()
}

#[test]
fn damage_is_not_taken_for_a_bug() {
    for (least, most) in [(1, 4), (4, 8), (8, 20)] {
        assert_eq!(false_alarms(1000, least, most), [""; 0]);
    }
}

/// In a tiny maze, two or three changes sometimes add up to the very file that a bug gives.
#[test]
#[ignore = "it measures a rate on 90,000 files, and is slow"]
fn false_alarms_are_rare() {
    for (least, most, allowed) in [(1, 4, 30), (4, 8, 3), (8, 20, 0)] {
        let alarms = false_alarms(30_000, least, most);
        println!("sides {least} to {most}: {} alarms {alarms:#?}", alarms.len());
        assert!(alarms.len() <= allowed);
    }
}

#[test]
fn a_small_file_gets_only_what_it_proves() {
    for (file, expected) in [
        ("d53\nd56\n\n0,0\n2,1\nWWN", "each letter of the path is the opposite of the right one"),
        ("d53\nd56\n\n0,0\n2,1\nNWW", "the path runs from the exit to the entry"),
        ("d53\nd56\n\n0,0\n2,1\nES", "the path lacks its first step"),
        (
            "d53\nd56\n\n1,1\n3,2\nEES",
            "the entry and the exit count from 1, but the first cell is 0,0",
        ),
        (
            "dd\n55\n36\n\n0,0\n2,1\nEES",
            "the grid is transposed: each line holds a column, not a row",
        ),
        (
            "d557\n\n0,0\n3,0\nEE",
            "the path lacks its last step; or else the path lacks its first step",
        ),
        (
            "bd13b\nc56c6\n\n1,0\n0,1\nEENW",
            "the path only works with x and y swapped; a cell is column,row",
        ),
        (
            "bd3\nc52\n93a\nec6\n\n1,0\n2,1\nEESSWN",
            "the path only works with x and y swapped; a cell is column,row",
        ),
        (
            "d53\nd46\n\n0,0\n1,2\nEES",
            "the path only works with x and y swapped; a cell is column,row",
        ),
        (
            "d53\nd56\n\n0,0\n1,2\nEWEWEWEWEES",
            "the path only works with x and y swapped; a cell is column,row",
        ),
        // A usual bug gives each of the other files, but so does slight damage.
        ("d5397\n97ac3\nc5456\n\n0,1\n2,1\nSWWN", ""),
        ("bb\nc2\nba\nc6\n\n1,0\n0,0\nSEN", ""),
        ("bd3\nc52\nd56\n\n2,2\n1,0\nNWW", ""),
        ("d3\nd6\n\n0,1\n0,0\nWSE", ""),
        ("b93913\nc6c46e\n\n2,1\n0,1\nENES", ""),
        ("d53\n956\nc57\n\n0,0\n1,1\nWWNE", ""),
        ("d57\n\n0,0\n2,0\nE", ""),
        ("2aa8\n\n0,0\n3,0\nEEE", ""),
        ("d7\n\n0,0\n1,0\nW", ""),
        ("7d\n\n0,0\n1,0\nE", ""),
    ] {
        assert_eq!(mistake(file), expected, "{file}");
    }
}

#[test]
fn a_grid_that_only_lacks_its_border_is_not_called_inverted() {
    let mut file = File::random(&mut SeedRng::new(3), 10, 10);
    for index in 0..10 {
        file.rows[0][index] &= !1;
        file.rows[index][9] &= !2;
        file.rows[9][index] &= !4;
        file.rows[index][0] &= !8;
    }
    assert_eq!(mistake(&file.text()), "");
    file.path.clear();
    assert_eq!(mistake(&file.text()), "");
}

#[test]
fn a_transposed_grid_with_no_path_gets_both_readings_unless_its_size_is_configured() {
    let mut file = File::random(&mut SeedRng::new(4), 10, 20);
    file.transpose();
    file.path.clear();
    assert_mentions(&mistake(&file.text()), &["transposed", "; or else the wall bits"]);

    let (width, height) = (file.rows.len(), file.rows[0].len());
    let folder =
        Folder::configured(&format!("WIDTH={width}\nHEIGHT={height}")).with("a", file.text());
    let report = folder.run("--check --against config.txt a").stdout;
    assert_mentions(&report, &["each line holds a column, not a row\n"]);
}

#[test]
fn the_configuration_proves_ends_that_count_from_1() {
    let folder = Folder::configured("WIDTH=4\nHEIGHT=2\nEXIT=1,0\nPERFECT=True")
        .with("a", "d553\nd556\n\n1,1\n2,1\nE\n");
    assert_mentions(&folder.run("--check --against config.txt a").stdout, &["count from 1"]);
}

#[test]
fn the_cause_is_said_first_and_once_and_the_verdict_stays() {
    for (footer, words) in [("2,1\nWWN", "each letter"), ("1,2\nEES", "the path only works")] {
        let folder = Folder::empty().with("a", format!("d53\nd56\n\n0,0\n{footer}\n"));
        let report = folder.run("--check a").stdout;
        let (before, after) = report.split_once("problem:").unwrap();
        assert_mentions(before, &[&format!("cause: {words}")]);
        assert!(!after.contains(words) && after.ends_with("verdict: invalid\n"), "{report}");
        assert_mentions(&folder.run("--check --json a").stdout, &[words]);
        assert_eq!(folder.run("--show --batch a").stderr.matches(words).count(), 1);
    }
}

#[test]
fn one_configured_end_does_not_prove_that_the_ends_count_from_1() {
    let folder = Folder::configured("WIDTH=4\nHEIGHT=2\nEXIT=3,0\nPERFECT=True")
        .with("a", "d553\nd556\n\n1,1\n2,1\nE\n");
    let report = folder.run("--check --against config.txt a").stdout;
    assert!(report.contains("problem: the entry") && !report.contains("cause"), "{report}");
}

#[test]
fn a_mistake_explains_only_the_rules_that_it_touches() {
    let [of_grid, of_ends, of_path] =
        ["dd\n55\n36\n\n0,0\n2,1\nEES", "d53\nd56\n\n1,1\n3,2\nEES", "d53\nd56\n\n0,0\n2,1\nWWN"]
            .map(|file| judge(file).mistake.unwrap());
    for (rule, expected) in [
        (Rule::Format, [false, false, false]),
        (Rule::OpenBorder, [true, false, false]),
        (Rule::Entry, [true, true, false]),
        (Rule::Path, [true, true, true]),
    ] {
        assert_eq!([&of_grid, &of_ends, &of_path].map(|mistake| mistake.explains(rule)), expected);
    }
    assert!(of_path.overlaps(&of_path) && !of_path.overlaps(&of_ends));
}

#[test]
fn json_has_swapped_coordinates_once_as_a_note() {
    // Swapping x and y exchanges the second file's ends, so its path may also run from the exit.
    for file in ["d53\nd56\n\n0,0\n1,2\nEES\n", "d53\nd52\nd56\n\n2,0\n0,2\nEENN\n"] {
        let (_, report) = super::check(file, "");
        assert_mentions(&report["notes"][0].to_string(), &["x and y swapped"]);
        assert_eq!(report.to_string().matches("x and y swapped").count(), 1, "{file}");
    }
    // This path works either way, so only the configuration shows the mistake.
    let folder = Folder::configured("WIDTH=3\nHEIGHT=3\nENTRY=0,1\nEXIT=1,2\nPERFECT=True")
        .with("a", "d13\nd2a\nd6e\n\n1,0\n2,1\nES\n");
    let report = folder.run("--check --json --against config.txt a").stdout;
    assert_mentions(&report, &[r#""notes":["the path only works with x and y swapped"#]);
}

#[test]
fn misread_walls_get_no_note_on_the_42() {
    let mut file = File::random(&mut SeedRng::new(5), 10, 10);
    assert_eq!(judge(&file.text()).notes, [Note::NoFortyTwo]);
    file.map_digits(|digit| digit ^ 15);
    assert!(matches!(judge(&file.text()).notes[..], [Note::Mistake(_)]));
}

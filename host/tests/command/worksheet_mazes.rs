//! These tests cover the mazes that a worksheet chooses.

use a_maze_ing::formats::built_in_shape::BuiltInShape::{Cat, Circle, Heart, House, Star};
use a_maze_ing::formats::config::EXAMPLE;
use a_maze_ing::formats::maze_file::MazeFile;
use mazegen::{Cell, Maze, Scratch};

use crate::pdf::pages;
use crate::support::{Folder, assert_mentions};
use crate::worksheets::{SHAPES, succeed};

const GRADES: [&str; 3] = ["easy", "medium", "hard"];

/// Returns the maze files of a set that has so many mazes of each grade.
fn maze_files(options: &str, each: usize) -> Vec<String> {
    let folder = Folder::empty().with("bat", BAT);
    let set = format!("--worksheet a.pdf --difficulty {} --count {}", GRADES.join(","), 3 * each);
    succeed(&folder, &format!("{set} --output m{{n}} {options}"));
    folder.names()[2..].iter().map(|name| folder.read(name)).collect()
}

/// Counts the cells of the longest way into a branch of a perfect maze.
fn depth(maze: &Maze, from: Cell, cell: Cell) -> usize {
    let onward = maze.exits(cell).map(|side| cell.neighbor(side)).filter(|&next| next != from);
    1 + onward.map(|next| depth(maze, cell, next)).max().unwrap_or(0)
}

fn steps_and_deep_wrong_turns(file: &str) -> [usize; 2] {
    let MazeFile { maze, footer, .. } = MazeFile::parse(file.as_bytes()).unwrap();
    let (entry, exit) = (footer.entry.unwrap().cell, footer.exit.unwrap().cell);
    let mut answer = vec![entry];
    for step in maze.solve(entry, exit, &mut Scratch::new()).unwrap() {
        answer.push(answer[answer.len() - 1].neighbor(step));
    }
    let turns = answer
        .iter()
        .flat_map(|&cell| maze.exits(cell).map(move |side| (cell, cell.neighbor(side))));
    let deep =
        turns.filter(|&(cell, next)| !answer.contains(&next) && depth(&maze, cell, next) >= 6);
    [answer.len() - 1, deep.count()]
}

/// Returns the least, the median and the most of both measures, for each grade.
fn figures(options: &str, each: usize) -> Vec<[[usize; 3]; 2]> {
    let files = maze_files(&format!("--seed 1 {options}"), each);
    let measures: Vec<_> = files.iter().map(|file| steps_and_deep_wrong_turns(file)).collect();
    let spread = |grade: &[[usize; 2]], measure: usize| {
        let mut values: Vec<_> = grade.iter().map(|pair| pair[measure]).collect();
        values.sort();
        [values[0], values[each / 2], values[each - 1]]
    };
    measures.chunks(each).map(|grade| [spread(grade, 0), spread(grade, 1)]).collect()
}

fn checksum(text: &str) -> u32 {
    text.bytes().fold(0, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

/// Never change these checksums: users have stored their seeds.
#[test]
fn seeds_give_the_worksheet_mazes_that_they_always_gave() {
    for (options, sum) in [
        ("--shape heart", 3298625876),
        ("--shape star", 1284650273),
        ("--shape circle", 995987238),
        ("--shape house", 745213239),
        ("--shape cat", 1118877280),
        ("", 4078925574),
        ("--set PATTERN_TEXT=Emma", 2917094287),
        ("--shape circle --set PATTERN_TEXT=Emma", 4286213102),
        ("--shape cat --set PATTERN_TEXT=Sarah", 2329770906),
        ("--set PATTERN_TEXT=Ελένη-Маша", 2351221147),
        ("--set PERFECT=False", 2526189185),
        ("--set SHAPE_FILE=bat", 146538171),
        ("--set WIDTH=9 --set HEIGHT=9 --set ENTRY=random --set EXIT=farthest", 1683197830),
        ("--set WIDTH=9 --set HEIGHT=9 --set PERFECT=False", 217475431),
    ] {
        assert_eq!(
            checksum(&maze_files(&format!("--seed 42 {options}"), 1).concat()),
            sum,
            "{options}"
        );
    }
}

/// Never change these checksums. They pin every pixel, so a shape is the same at every size.
#[test]
fn the_built_in_shapes_are_drawn_as_they_always_were() {
    let sums = [Heart, Star, Circle, House, Cat].map(|shape| checksum(&shape.to_text()));
    assert_eq!(sums, [1816866656, 3241245344, 643447040, 2568868250, 3916543008]);
}

#[test]
fn the_manual_has_the_figures_of_the_grades() {
    let rows = GRADES.iter().zip(figures("", 99)).map(|(grade, measures)| {
        let [steps, turns] =
            measures.map(|[least, median, most]| format!("{least}, {median}, {most}"));
        format!("| `{grade}` | {steps} | {turns} |")
    });
    rows.for_each(|row| assert_mentions(include_str!("../../../docs/performance.md"), &[&row]));
}

#[test]
fn a_harder_sheet_has_a_longer_answer_and_more_deep_wrong_turns() {
    let others = ["", "--set WIDTH=20 --set HEIGHT=15", "--set PATTERN_TEXT=Emma"];
    for options in SHAPES.into_iter().chain(others) {
        let grades = figures(options, 3);
        for measure in [0, 1] {
            assert!(
                grades.is_sorted_by(|a, b| a[measure][1] < b[measure][1]),
                "{options} {grades:?}"
            );
        }
    }
}

#[test]
fn the_start_is_the_higher_end_unless_a_cell_is_named() {
    let ends = |file: &String| {
        let footer = MazeFile::parse(file.as_bytes()).unwrap().footer;
        (footer.entry.unwrap().cell, footer.exit.unwrap().cell)
    };
    let chosen = maze_files("--seed 1 --set ENTRY=random --set EXIT=farthest", 4);
    assert!(chosen.iter().map(ends).all(|(start, finish)| start.y <= finish.y));
    let named = maze_files("--set HEIGHT=15 --set ENTRY=0,14 --set EXIT=3,0", 1);
    assert_eq!(ends(&named[0]), (Cell::new(0, 14), Cell::new(3, 0)));
}

const BAT: &str = "\
##.........................##
.#######......#......#######.
..#########################..
....####...#######...####....";

/// Returns the printed grade and the steps of each sheet.
fn grades_and_steps(options: &str, count: usize) -> Vec<(String, usize)> {
    let folder = Folder::empty().with("bat", BAT).with("init", EXAMPLE);
    succeed(
        &folder,
        &format!("--worksheet a.pdf --seed 1 --count {count} --output m{{n}} {options}"),
    );
    let steps = (1..=count).map(|n| folder.read(&format!("m{n}")).lines().last().unwrap().len());
    pages(&folder, "a.pdf").iter().map(|page| page.words()[1].to_owned()).zip(steps).collect()
}

#[test]
fn a_sheet_is_in_the_range_of_the_grade_that_was_asked_for() {
    for options in [
        "--shape heart --set PATTERN_TEXT=Charlotte",
        "--shape cat --set PATTERN_TEXT=Sarah",
        "--set 'PATTERN_TEXT=Maximilian Alexander'",
        "--set SHAPE_FILE=bat",
        "--set PERFECT=False",
        "--set ALGORITHM=prim",
    ] {
        let sheets = grades_and_steps(&format!("--difficulty easy,medium,hard {options}"), 3);
        let ranges = [0..=110, 70..=220, 150..=10_000];
        for (((grade, steps), asked), range) in sheets.iter().zip(GRADES).zip(ranges) {
            assert!(grade == asked && range.contains(steps), "{options}: {sheets:?}");
        }
    }
}

#[test]
fn with_a_chosen_size_or_no_grade_the_measured_grade_is_printed() {
    let mut seen = std::collections::BTreeSet::new();
    for options in [
        "init --difficulty hard",
        "--set WIDTH=40 --set HEIGHT=50 --difficulty easy",
        "--set ENTRY=0,0 --set EXIT=1,0",
        "--set SHAPE_FILE=bat",
        "--set PATTERN_TEXT=Emma",
    ] {
        for (grade, steps) in grades_and_steps(options, 3) {
            assert_eq!(grade, GRADES[usize::from(steps >= 90) + usize::from(steps >= 200)]);
            seen.insert(grade);
        }
    }
    assert_eq!(seen.len(), 3);
    let run = Folder::empty().with("init", EXAMPLE).run("init --worksheet a.pdf --difficulty hard");
    assert_mentions(&run.remark(), &["1 maze of another grade", "without WIDTH and HEIGHT"]);
}

#[test]
fn what_cannot_be_made_says_what_to_change() {
    for (options, advice) in [
        (
            "--difficulty easy --shape star --set PATTERN_TEXT=Konstantinopel",
            "shorten PATTERN_TEXT",
        ),
        (
            "--difficulty hard --set PERFECT=0 --set ENTRY=0,0 --set EXIT=1,0",
            "set PERFECT=True, or leave out ENTRY and EXIT, or ask for an easier",
        ),
        ("--set SHAPE_FILE=bat --set PATTERN_TEXT=Wolfeschlegelsteinhausen", "use a shorter text"),
    ] {
        let folder = Folder::empty().with("bat", BAT);
        let error = folder.run(&format!("--worksheet a.pdf --seed 1 {options}")).error();
        assert!(error.contains(advice) && !error.contains("enlarge"), "{error}");
        assert_eq!(folder.names(), ["bat"]);
    }
}
